package scene

import (
	"cmp"
	"image/color"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/ground"
	"github.com/wildbond/wildbond/shared/content"
)

func (c *canvas) drawRipples(m *content.Map) {
	for tile := range cells(cellsUnder(c.camera.Visible(1), 1)) {
		if at, phase, ok := ground.Ripple(m, tile.X, tile.Y); ok {
			t := math.Mod(c.drift()/4+phase, 1)
			at := c.camera.Fixed(at).Add(xy((t-0.5)*0.5*c.block, 0))
			c.spot(markRipple, at, 0.7, lit(shade(rgb(0xdff6fb), 1.2*math.Sin(math.Pi*t)), c.lightAt(at)))
		}
	}
}

func (c *canvas) drawPortals(m *content.Map) {
	for portal := range m.PortalsShown(c.camera.Visible(3)) {
		centre := c.camera.Fixed(portal.Area.Min.Add(portal.Area.Max).Mulf(0.5))
		size := portal.Area.Size().Mulf(c.block)
		c.stamp(markDisc, centre, size.Mulf(2.1), 0, shade(teal, 0.2))
		c.stamp(markDisc, centre, size.Mulf(1.1), 0, shade(teal, 0.45+0.1*math.Sin(c.drift()*2.5)))
		for i := range 2 {
			t := math.Mod(c.drift()/2+0.3+float64(i)/2, 1)
			c.stamp(markRing, centre, size.Mulf(0.5+1.6*t), 0, shade(white, math.Sin(math.Pi*t)*0.8))
		}
		for i := range 7 {
			t := math.Mod(c.drift()/2.6+float64(i)*0.43, 1)
			at := centre.Add(xy(1.8*size.X*(float64(i)/7-0.43), (0.7-t*1.6)*c.block))
			c.spot(markSpark, at, 0.28, shade(rgb(0xe2fff6), math.Sin(math.Pi*t)))
		}
	}
}

// A creature's shadow on the ground, as shares of its canvas's width, and its opacity.
var shadowSize = xy(0.72, 0.26)

const shadowAlpha = 0.26

// drawFootings draws what lies under creatures: shadows, rings and the player's goal.
func (s *Scene) drawFootings(world *replica.Snapshot) {
	for _, a := range s.shown {
		alpha, girth := shadowAlpha*a.presence()*(1-a.rig.Seat), cmp.Or(a.mount, a).width()
		if a.fallen {
			alpha *= min(1, 2.2*(1-(s.clock-a.fellAt)/fallTime))
		}
		if a.still == nil && a.rig.Flight < 0.98 && !a.flat() { // a still has its own
			s.stamp(markDisc, a.shadow, shadowSize.Mulf(a.width()*s.block), 0, shade(ink, alpha*(1-a.rig.Flight)))
		}
		if a.rig.Flight > 0.02 {
			s.drawFlyingShadow(a, 1.25*alpha*a.rig.Flight)
		}
		switch {
		case a.fallen:
		case a.ID == world.Target.ID:
			width := girth * (1.1 + 0.03*math.Sin(s.drift()*5))
			s.lay(markRing, a.shadow.Add(xy(0, 0.025*s.block)), width, shade(ink, 0.35))
			s.lay(markRing, a.shadow, width, shade(a.color(), 1))
		case a.ID == s.hovered && a.ID != s.you && !a.Scenery:
			s.lay(markRing, a.shadow, girth*1.05, shade(white, 0.55))
		}
	}
	if world.HasGoal {
		at, t := s.camera.Fixed(world.Goal), math.Mod(s.drift()*1.4, 1)
		s.lay(markRing, at, 0.7+0.4*t, shade(cream, 1-t))
		s.lay(markDisc, at, 0.3, shade(cream, 0.8))
		s.stamp(markArrow, at.Sub(xy(0, (0.32+0.12*math.Sin(math.Pi*t))*s.block)), xy(0.36, 0.36).Mulf(s.block), math.Pi, shade(cream, 1))
	}
}

// drawConditions marks each lasting effect on a creature with a shape of its own.
func (s *Scene) drawConditions(a *actor) {
	for _, e := range a.Effects {
		switch e.Type {
		case content.EffectStun:
			for i := range 3 {
				orbit := polar(s.drift()*4+float64(i)*2*math.Pi/3, 0.36*s.block)
				s.spot(markStar, xy(a.feet.X+orbit.X, a.bounds.Min.Y+0.14*s.block+orbit.Y*0.3), 0.27, shade(gold, 1))
			}
		case content.EffectShield:
			s.spot(markBubble, a.chest(), a.drawnWidth()*(1.15+0.02*math.Sin(s.drift()*4)), shade(sky, 0.95))
		case content.EffectTaunt:
			s.spot(markHostile, xy(a.bounds.Max.X, a.bounds.Min.Y+0.15*s.block), 0.34+0.04*math.Sin(s.drift()*9), shade(red, 1))
		case content.EffectOverTime:
			s.drawStream(a, markDrop, 0, 1, s.colorOf(e.Ability, green))
		case content.EffectHealOverTime:
			s.drawStream(a, markSpark, 0, -1, green)
		case content.EffectBuff:
			s.drawStream(a, markArrow, 0, -1, gold)
		case content.EffectDebuff:
			s.drawStream(a, markArrow, math.Pi, 1, violet)
		}
	}
}

// drawStream runs small marks past a creature, down for a direction of 1 and up for −1.
func (s *Scene) drawStream(a *actor, m mark, angle, direction float64, tint color.RGBA) {
	for i := range 3 {
		t := math.Mod(s.drift()*0.8+0.2+float64(i)*0.31+float64(m)*0.17, 1)
		at := a.chest().Add(xy(float64(i-1)*0.4, direction*(t-0.5)*0.7).Mul(a.bounds.Size()))
		s.stamp(m, at, xy(0.24, 0.24).Mulf(s.block), angle, shade(tint, 2*math.Sin(math.Pi*t)))
	}
}

// drawTethers runs a string of beads from each tamer to the creature held.
func (s *Scene) drawTethers() {
	for _, a := range s.shown {
		tamer := s.actors[a.Tamer]
		if tamer == nil || a.fallen {
			continue
		}
		from, to := tamer.chest(), a.chest()
		length := from.DistanceTo(to) / s.block
		along := func(t float64) gmath.Vec {
			return from.LinearInterpolate(to, t).Sub(xy(0, (0.4+0.12*length)*4*t*(1-t)*s.block))
		}
		beads := 5 + math.Round(length*3.5)
		for i := range int(beads) {
			t := (float64(i) + math.Mod(s.drift()*3, 1)) / beads
			alpha := 7*min(t, 1-t) - 0.3
			s.spot(markDot, along(t), 0.15, shade(rgb(0x1f7f70), alpha*0.8))
			s.spot(markDot, along(t), 0.1, shade(teal, alpha))
		}
		s.spot(markHeart, along(0.5), 0.36+0.04*math.Sin(s.drift()*7), shade(pink, 1))
	}
}
