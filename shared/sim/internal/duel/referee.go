package duel

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

const (
	// resultTime is how long a duel is still shown after its end.
	resultTime = 8 * motion.TicksPerSecond
	// cheerTime is how long the winner stays in the ring.
	cheerTime = 2 * motion.TicksPerSecond
	// lookoutInterval is the ticks between two searches for a mob that is after an owner.
	lookoutInterval = 5
)

// referee ends the duels that are decided or cannot go on, and forgets old ones.
func (d *Duels) referee() {
	d.bouts = slices.DeleteFunc(d.bouts, func(b *bout) bool { return b.result != nil && d.world.Tick >= b.ended+resultTime })
	for _, b := range d.bouts {
		if b.result == nil && !d.interrupt(b) {
			d.judge(b)
		}
	}
}

// interrupt ends a duel that either owner has left in some way, and reports whether it did.
func (d *Duels) interrupt(b *bout) bool {
	for _, s := range b.sides {
		switch owner := s.owner; {
		case !owner.Present() || owner.Destination != "":
			d.forfeit(b, s, notice.HasLeft(owner.Name))
		case !s.pet.Present():
			d.forfeit(b, s, notice.PetWithdrawn(s.name()))
		case owner.Body.At.GroundDistance(b.ring) > d.world.Tuning().Duels.Range:
			d.forfeit(b, s, notice.WalkedOff(owner.Name))
		case d.combat.Fighting(owner) || d.world.Due(owner, lookoutInterval) && d.combat.Embattled(owner):
			d.end(b, nil, notice.DuelCalledOff(notice.InARealFight(owner.Name)))
		default:
			continue
		}
		return true
	}
	return false
}

// judge ends a duel with a knock-out, or at its time limit by the share of health that is left.
func (d *Duels) judge(b *bout) {
	loser, winner := b.sides[0], b.sides[1]
	if loser.pet.Alive() && winner.pet.Alive() && d.world.Tick < b.ends {
		return
	}
	lead := winner.pet.HP*loser.pet.Stats.Health - loser.pet.HP*winner.pet.Stats.Health
	if lead < 0 {
		loser, winner = winner, loser
	}
	switch {
	case lead == 0:
		d.end(b, nil, notice.DuelDrawn)
	case loser.pet.Alive():
		d.end(b, winner, notice.DuelWon(winner.name(), notice.TimeIsUp(loser.name())))
	default:
		d.end(b, winner, notice.DuelWon(winner.name(), notice.KnockedOut(loser.name())))
	}
}

// yield gives up a player's duel, or withdraws their challenges.
func (d *Duels) yield(player *world.Entity) error {
	switch b, s := d.underWay(player); {
	case b != nil:
		d.forfeit(b, s, notice.Yields(player.Name))
	case d.invites.Cancel(player, game.ActivityDuel):
		d.world.TellNow(player, notice.ChallengeEnded)
	default:
		return notice.NotDuelling
	}
	return nil
}

// forfeit ends a duel against one side. During the countdown nobody wins.
func (d *Duels) forfeit(b *bout, loser *side, cause *notice.Notice) {
	if d.world.Tick < b.starts {
		d.end(b, nil, notice.DuelCalledOff(cause))
	} else {
		d.end(b, loser.rival, notice.DuelWon(loser.rival.name(), cause))
	}
}

// end gives both pets back as they were, and tells the result. winner may be nil.
func (d *Duels) end(b *bout, winner *side, result *notice.Notice) {
	shown := b.shown()
	shown.Result, shown.Left.Won, shown.Right.Won = result.Text(), winner == b.sides[0], winner == b.sides[1]
	b.result, b.ended = &shown, d.world.Tick
	for _, s := range b.sides {
		knockedOut := s.pet.Present() && !s.pet.Alive()
		d.pets.EndSparring(s.pet)
		if knockedOut {
			d.pets.Recall(s.owner) // it has been seen to fall where it stood
		}
		d.world.TellNow(s.owner, result)
	}
	if winner != nil {
		d.announce(b, winner, result)
	}
}

// announce shows who has won, and tells the onlookers. The line has pets' names in it,
// so it is kept from those who ignore an owner.
func (d *Duels) announce(b *bout, winner *side, result *notice.Notice) {
	if winner.pet.Present() {
		d.world.Show(game.Happening{Deed: game.DeedWon}, nil, winner.pet)
		d.pets.Linger(winner.pet, cheerTime)
	}
	owners := [...]*world.Entity{winner.owner, winner.rival.owner}
	for e := range d.world.Near(b.ring, game.ViewDistance) {
		if !e.IsPlayer() || slices.ContainsFunc(owners[:], func(owner *world.Entity) bool { return e == owner || d.chat.Ignores(e, owner.Name) }) {
			continue
		}
		if watched := d.selection.Of(e); watched == winner.pet || watched == winner.rival.pet || e.Body.At.GroundDistance(b.ring) <= d.world.Tuning().Duels.Range {
			d.world.TellNow(e, result)
		}
	}
}
