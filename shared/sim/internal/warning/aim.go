package warning

import (
	"cmp"
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// maxAreas bounds the marks of one attack on everyone.
	maxAreas = 12
	// heedBlocks is how far outside an area's reach a player is still told of it.
	heedBlocks = 6
)

// aim returns the areas of an attack. With nobody to aim at, the mob aims at itself.
func (w *Warnings) aim(e combat.Warned) (areas []game.Area) {
	def := e.Ability.Warning
	target := cmp.Or(e.Target, w.combat.Foe(e.Mob))
	if !target.Alive() || !world.Within(e.Mob.Body.At, target.Body.At, game.ViewDistance) {
		target = e.Mob
	}
	e.Mob.Face(target)
	aims := []*world.Entity{target}
	switch def.At {
	case content.AtSelf:
		aims[0] = e.Mob
	case content.AtEveryone:
		if foes := w.foesOf(e.Mob); len(foes) > 0 {
			aims = foes
		}
	}
	for _, aim := range aims {
		areas = append(areas, areaOf(def, e.Mob.Body, aim.Body.At.WithZ(0)))
	}
	return areas
}

// foesOf returns the nearest of those whom a mob is fighting, and of their parties.
func (w *Warnings) foesOf(mob *world.Entity) (foes []*world.Entity) {
	resented := func(e *world.Entity) bool { return w.combat.Resents(mob, e) }
	sight := w.world.Tuning().Combat.SightRange
	for e := range w.world.Near(mob.Body.At, game.ViewDistance) {
		helps := e.IsPlayer() && e.Distance(mob) <= 2*sight && slices.ContainsFunc(w.world.Party(e), resented)
		if (helps || resented(e)) && w.combat.CanHurt(mob, e) {
			foes = append(foes, e)
		}
	}
	slices.SortStableFunc(foes, func(a, b *world.Entity) int { return cmp.Compare(mob.Distance(a), mob.Distance(b)) })
	return foes[:min(len(foes), maxAreas)]
}

func areaOf(def content.Warning, mob motion.Body, aim terrain.Point) game.Area {
	area := game.Area{Shape: def.Shape, At: aim, Radius: terrain.Units(def.Radius)}
	switch def.Shape {
	case content.WarnCircle:
		return area
	case content.WarnRing:
		area.InnerRadius = terrain.Units(def.InnerRadius)
		return area
	case content.WarnCone:
		area.Degrees = uint16(math.Round(def.Degrees))
	case content.WarnLine:
		area.Width = terrain.Units(def.Width)
	}
	area.At, area.Heading = mob.At.WithZ(0), mob.Facing
	if aim != area.At {
		area.Heading = motion.HeadingOf(aim.Sub(area.At).Vec())
	}
	return area
}

// announce says what to do, for clients that do not draw the marks.
func (w *Warnings) announce(a *attack) {
	name := a.mob.Name
	if a.mob.Invisible() {
		name = notice.Somebody.Text()
	}
	news := notice.Prepares(name, a.ability().Name, advice(a.ability().Warning))
	for _, player := range w.world.Players() {
		if slices.ContainsFunc(a.areas, func(area game.Area) bool {
			return area.At.GroundDistance(player.Body.At) <= terrain.Blocks(area.Radius)+heedBlocks
		}) {
			w.world.TellNow(player, news)
		}
	}
}

func advice(def content.Warning) *notice.Notice {
	switch onMob := def.At == content.AtSelf; {
	case def.Shape == content.WarnCone:
		return notice.LeaveCone
	case def.Shape == content.WarnLine:
		return notice.LeaveLine
	case def.Shape == content.WarnRing && onMob:
		return notice.LeaveRingOnMob(def.InnerRadius)
	case def.Shape == content.WarnRing:
		return notice.LeaveRingOnFoe
	case onMob:
		return notice.LeaveCircleOnMob(def.Radius)
	case def.At == content.AtTarget:
		return notice.LeaveCircleOnTarget(def.Radius)
	default:
		return notice.LeaveCircleOnAll(def.Radius)
	}
}
