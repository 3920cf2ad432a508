package order

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// shown is a PetBar in a form that does not change while the cooldown runs.
type shown struct {
	bar   game.PetBar
	ready world.Moment
}

func (o *Orders) panel(player *world.Entity) feature.Panel {
	var sent shown
	return feature.Panel{Live: func(screen *feature.Screen) {
		now := o.show(player)
		if now == sent {
			return
		}
		sent = now
		bar := now.bar
		if now.ready != 0 {
			tick := world.Moment(motion.Tick.Milliseconds())
			bar.Ready = uint32(o.world.Tick) + uint32((now.ready-o.world.Now+tick-1)/tick)
		}
		screen.Frame.Add(&bar)
	}}
}

func (o *Orders) show(player *world.Entity) (s shown) {
	out, _ := o.pets.Out(player)
	if out == nil {
		return s
	}
	bidding, h, a := o.pets.Bidden(out), o.handlers.Get(player), o.combat.Signature(out)
	s.bar = game.PetBar{Pet: out.ID, Sent: bidding.Quarry != nil, Heeling: bidding.Heel, RallyEnds: uint32(o.combat.RallyEnds(out))}
	if a == nil {
		return s
	}
	s.bar.Ability, s.bar.TooYoung, s.bar.Drained, s.bar.Saving = a.ID, a.Level > out.Level, drained(out, a), h != nil
	if ready := out.Cooldowns[a.ID]; ready > o.world.Now {
		s.ready = ready
		return s
	}
	foe := o.mark(out)
	if !foe.Alive() || !o.combat.Fighting(foe) || s.bar.TooYoung || s.bar.Drained || combat.Stunned(out) || o.underWay(out, h, a) {
		return s
	}
	s.bar.Foe, s.bar.Open, s.bar.Opens, s.bar.Hasty = foe.ID, o.opening(h, foe), uint32(o.combat.NextBlow(foe)), o.hasty(h)
	return s
}
