package reaction

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// maxHops is how many teleports may follow one another while their player does nothing.
	maxHops = 4
	// earshotBlocks is how far a sound carries that is for nobody in particular.
	earshotBlocks = 14
)

// Record is what is saved.
type Record struct {
	// Hops counts teleports in a row. It is saved because a loop can span maps.
	Hops int `json:"teleports,omitempty"`
}

type travel struct {
	Record
	arrival terrain.Point
}

// player returns a run's actor if that is a player who is up and is staying on the map, or nil.
func (x *run) player() *world.Entity {
	if x.actor.Alive() && x.actor.IsPlayer() && x.actor.Destination == "" {
		return x.actor
	}
	return nil
}

func amount(c content.Command, e *world.Entity) int {
	if c.Share > 0 {
		return max(1, formula.ShareOf(e.Stats.Health, float64(c.Share)))
	}
	return c.Count
}

func (r *Reactions) heal(x *run, c content.Command) {
	if e := r.whom(x, c.Who); e.Alive() && e.HP < e.Stats.Health {
		mended := min(amount(c, e), e.Stats.Health-e.HP)
		e.HP += mended
		r.world.Show(game.Happening{Deed: game.DeedHeal, Amount: int32(mended)}, nil, e)
		r.world.TellNow(e, notice.ScriptHeals(x.Name, mended))
	}
}

func (r *Reactions) hurt(x *run, c content.Command) {
	if e := x.player(); e != nil {
		lost := min(amount(c, e), e.HP)
		r.world.Show(game.Happening{Deed: game.DeedHit, Amount: int32(lost)}, nil, e)
		r.world.TellNow(e, notice.ScriptHurts(x.Name, lost))
		r.combat.SetHealth(e, e.HP-lost)
	}
}

func isTeleport(c content.Command) bool { return c.Verb == content.VerbTeleport }

// looping reports, and warns, if a run's player may not be teleported again.
func (r *Reactions) looping(x *run) bool {
	if r.travels.Get(x.actor).Hops < maxHops {
		return false
	}
	r.warn(x.Source, notice.TeleportLoop(maxHops))
	return true
}

func (r *Reactions) checkTravel(player *world.Entity, to content.RoomID) error {
	switch {
	case !player.Alive():
		return notice.YouAreFallen
	case player.Destination != "":
		return notice.AlreadyTravelling
	}
	return r.movement.CheckTravel(player, to)
}

// teleport reports whether the player has gone.
func (r *Reactions) teleport(x *run, to content.RoomID) bool {
	player := x.player()
	if player == nil || r.looping(x) {
		return false
	}
	if err := r.movement.CheckTravel(player, to); err != nil {
		r.world.TellNow(player, notice.NoDeal(notice.Of(err)))
		return false
	}
	_ = r.movement.SendTo(player, to) // the room has been found
	t := r.travels.Get(player)
	t.Hops, t.arrival = t.Hops+1, player.Body.At
	return true
}

func (r *Reactions) noteSteps(player *world.Entity) {
	if t := r.travels.Get(player); t.Hops > 0 && player.Body.At.WithZ(0) != t.arrival.WithZ(0) {
		t.Hops = 0
	}
}

// play is for a run's player, or if it has none for those near its mob.
func (r *Reactions) play(x *run, id content.SoundID) {
	if x.actor != nil && x.actor.IsPlayer() {
		r.world.Send(x.actor, &game.Sound{ID: id})
		return
	}
	for e := range r.world.Near(x.Mob.Body.At, earshotBlocks) {
		r.world.Send(e, &game.Sound{ID: id})
	}
}
