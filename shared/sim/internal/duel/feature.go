package duel

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/chat"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/invite"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// Feature is pet duels.
var Feature = feature.New(func(h *feature.Host) *Duels {
	d := &Duels{
		world: h.World, selection: feature.Get[selection.Selection](h), chat: feature.Get[chat.Chat](h), invites: feature.Get[invite.Invites](h),
		combat: feature.Get[combat.Combat](h), pets: feature.Get[pet.Pets](h), mobs: feature.Get[mob.Manager](h),
	}
	d.invites.Offer(game.ActivityDuel, invite.Terms{Check: d.check, Start: d.begin})
	world.On(h.World, func(death combat.Died) {
		if b, _ := d.underWay(death.Victim); b != nil {
			d.end(b, nil, notice.DuelCalledOff(notice.HasFallen(death.Victim.Name)))
		}
	})
	world.On(h.World, func(world.Reloaded) {
		for _, b := range d.bouts {
			if b.result == nil {
				d.end(b, nil, notice.DuelCalledOff(notice.WorldChanged))
			}
		}
	})
	h.Step(feature.Think, d.drive)
	h.Step(feature.Resolve, d.referee)
	h.Panel(d.panel)
	feature.Intent(h, func(player *world.Entity, _ *game.YieldDuel) error { return d.yield(player) })
	h.Command("/duel", d.command)
	return d
})

func (d *Duels) command(player *world.Entity, args string) error {
	first, rest := words.Cut(args)
	b, _ := d.underWay(player)
	switch verb := strings.ToLower(first); {
	case b == nil && rest == "" && d.invites.Near(player, first):
		// Players may be named like verbs.
		return d.invites.Ask(player, game.ActivityDuel, first)
	case verb == "accept" || verb == "decline":
		return d.invites.Reply(player, game.ActivityDuel, rest, verb == "accept")
	case verb == "" || rest != "":
		return command.ErrUsage
	case verb == "yield" || verb == "cancel":
		return d.yield(player)
	default:
		return d.invites.Ask(player, game.ActivityDuel, words.Join(first))
	}
}

func (d *Duels) panel(player *world.Entity) feature.Panel {
	var sent game.Duel
	return feature.Panel{Stored: func(screen *feature.Screen) {
		if now := d.shownTo(player); now != sent {
			sent = now
			screen.Frame.Add(&sent)
		}
	}}
}

// shownTo returns the player's latest duel, or else that of the pet which they have selected.
func (d *Duels) shownTo(player *world.Entity) game.Duel {
	if len(d.bouts) == 0 {
		return game.Duel{}
	}
	for _, party := range [...]*world.Entity{player, d.selection.Of(player)} {
		for _, b := range slices.Backward(d.bouts) {
			if slices.ContainsFunc(b.sides[:], func(s *side) bool { return s.pet == party || party == player && s.owner == player }) {
				return b.shown()
			}
		}
	}
	return game.Duel{}
}

func (b *bout) shown() game.Duel {
	if b.result != nil {
		return *b.result
	}
	return game.Duel{Left: b.sides[0].shown(), Right: b.sides[1].shown(), Level: uint8(b.level), Starts: uint32(b.starts), Ends: uint32(b.ends)}
}

func (s *side) shown() game.Duellist {
	return game.Duellist{
		ID: s.pet.ID, Name: s.pet.Name, Owner: s.owner.Name, Entity: s.pet.Template.ID, HP: int32(s.pet.HP), MaxHP: int32(s.pet.Stats.Health),
		Shimmering: s.pet.Nature.Shimmering,
	}
}
