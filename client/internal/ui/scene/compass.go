package scene

import (
	"image/color"
	"math"
	"slices"

	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// In blocks.
const (
	needleOrbit = 1.45
	// Within arrived of its goal the needle is gone.
	arrived = 2.5
)

// drawCompass points from the player to what their quest wants, and marks that if it is a creature.
func (s *Scene) drawCompass(world *replica.Snapshot) {
	goal, ok := s.compass.Next(world)
	you := s.actors[s.you]
	if !ok || you == nil || world.Status.Attacking != 0 || world.Channel.Total > 0 {
		return
	}
	beat, way := math.Sin(s.drift()*5), goal.Pos.Sub(world.You.Pos)
	near := arrived
	if goal.Portal {
		near = 0.5 // it has to be walked into
	}
	if alpha := way.Len() - near; alpha > 0 {
		angle := float64(way.Angle())
		centre, orbit := you.chest(), needleOrbit
		if m := you.mount; m != nil {
			centre, orbit = m.chest(), orbit+(m.width()-you.width())/2
		}
		at := centre.Add(polar(angle, (orbit+0.07*beat)*s.block))
		s.stamp(markNeedle, at, xy(0.6, 0.6).Mulf(s.block), angle+math.Pi/2, shade(gold, alpha))
	}
	a := s.actors[goal.Mob]
	if a == nil || a.ID == world.Target.ID || !slices.Contains(s.shown, a) || world.MarkerOver(a.Appear) != 0 {
		return
	}
	const side = 0.8 * markerSide
	if area, ok := s.room.Place(&a.marker, []view.Side{view.Above}, a.crest, xy(side, side+2*markerBob).Mulf(s.scale), s.dt); ok {
		s.stamp(markNeedle, area.Center().Add(xy(0, markerBob*beat*s.scale)), xy(side, side).Mulf(s.scale), math.Pi, shade(gold, arrival(a.marker)))
	}
}

// drawSparkles twinkles around a wild creature that the field guide calls rare.
func (s *Scene) drawSparkles(a *actor) {
	rare := func(e content.GuideEntry) bool { return e.Rare && e.Mob == a.Appear.Entity }
	if a.fallen || !a.Shimmering && (a.Kind != protocol.KindMob || !slices.ContainsFunc(s.catalog.Guide, rare)) {
		return
	}
	const sparks = 5
	for i := range sparks {
		life, t := math.Modf(s.drift()*0.7 + (float64(i)+0.5)/sparks)
		// Each life starts a golden angle further round, so no two are in one place.
		offset := polar((life*sparks+float64(i))*2.4+float64(a.ID), 0.62).Mul(a.bounds.Size())
		glow, tint := math.Sin(math.Pi*t), white
		if a.Shimmering {
			tint = [sparks]color.RGBA{pink, white, teal, violet, gold}[i]
		} else if i%2 == 0 {
			tint = gold
		}
		s.spot(markSpark, a.chest().Add(offset).Sub(xy(0, 0.2*t*s.block)), 0.12+0.32*glow, shade(tint, 1.6*glow))
	}
}
