// Package warning owns the marks that a mob's ability puts on the ground before
// it strikes, and who is caught in them.
package warning

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// graceTicks is how long the blow waits for steps that are on their way, which
	// allows for a round trip of 250 ms.
	graceTicks = 6
	// afterTicks is how long a mark that has struck is still sent, for its burst.
	afterTicks = 14
)

// Feature is ground warnings.
var Feature = feature.New(func(h *feature.Host) *Warnings {
	w := &Warnings{world: h.World, combat: feature.Get[combat.Combat](h)}
	world.On(h.World, w.begin)
	h.Step(feature.Fight, w.step)
	h.Panel(w.panel)
	return w
})

// Warnings holds the warned attacks on a map.
type Warnings struct {
	world   *world.World
	combat  *combat.Combat
	attacks []*attack
	// edition grows on every tick that has had an attack.
	edition int
}

// attack is one use of an ability. However many of its areas cover somebody, it hits them once.
type attack struct {
	mob   *world.Entity
	cast  combat.Cast
	areas []game.Area
	// struck is 0 until the blow has landed.
	ends, struck world.Tick
	// caught have been inside on every tick since ends.
	caught []*world.Entity
}

func (w *Warnings) begin(e combat.Warned) {
	cast := w.combat.Casting(e.Mob)
	if cast.Ability != e.Ability {
		return // it was broken at once
	}
	a := &attack{mob: e.Mob, cast: cast, areas: w.aim(e), ends: w.world.Tick + max(1, world.Ticks(e.Ability.Warning.Seconds))}
	w.attacks, w.edition = append(w.attacks, a), w.edition+1
	w.announce(a)
}

func (w *Warnings) step() {
	w.edition += len(w.attacks)
	now := w.world.Tick
	w.attacks = slices.DeleteFunc(w.attacks, func(a *attack) bool {
		if a.struck != 0 {
			return now > a.struck+afterTicks
		}
		return !a.mob.Alive() || w.combat.Casting(a.mob) != a.cast
	})
	for _, a := range w.attacks {
		if a.struck != 0 || now < a.ends {
			continue
		}
		if now == a.ends {
			a.caught = slices.Collect(w.world.Near(a.mob.Body.At, 2*game.ViewDistance))
		}
		a.caught = slices.DeleteFunc(a.caught, func(e *world.Entity) bool { return !w.catches(a, e) })
		// An earlier blow of this tick may have broken the cast.
		if now == a.ends+graceTicks && a.mob.Alive() && w.combat.Casting(a.mob) == a.cast {
			a.struck = now
			w.combat.Unleash(a.mob, a.caught)
		}
	}
}

// catches spares fliers, and the mobs that the caster is not fighting.
func (w *Warnings) catches(a *attack, e *world.Entity) bool {
	if !e.Alive() || e.Airborne() || !slices.ContainsFunc(a.areas, func(area game.Area) bool { return area.Covers(e.Body.At) }) {
		return false
	}
	if e.IsMob() {
		return w.combat.Resents(a.mob, e) || w.combat.Resents(e, a.mob)
	}
	return w.combat.Resents(a.mob, e.Master()) || w.combat.CheckProtection(e.Master(), a.mob) == nil
}

// panel sends the marks as state, so that no crowd drops one and a late arrival sees it.
func (w *Warnings) panel(player *world.Entity) feature.Panel {
	var sent feature.SentList[game.Warning]
	return feature.Panel{Edition: &w.edition, Live: func(screen *feature.Screen) {
		for _, a := range w.attacks {
			for _, area := range a.areas {
				if world.Within(player.Body.At, area.At, game.ViewDistance+terrain.Blocks(area.Radius)) {
					sent.Add(a.mark(area))
				}
			}
		}
		if sent.Finish() {
			screen.Frame.Add(&game.Warnings{Marks: sent.Last})
		}
	}}
}

func (a *attack) ability() *content.Ability { return a.cast.Ability }

func (a *attack) mark(area game.Area) game.Warning {
	mark := game.Warning{Ability: a.ability().ID, Area: area, Starts: uint32(a.cast.Starts), Ends: uint32(a.ends), Struck: uint32(a.struck)}
	if !a.mob.Invisible() {
		mark.Source = a.mob.ID
	}
	return mark
}
