package scene

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/ground"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Every warning has the same colours, whatever its ability's, so that danger reads alike on any ground.
var (
	peril    = rgb(0xf5302e)
	perilRim = rgb(0xff7a45)
	perilHot = rgb(0xffe2a8)
)

const (
	// The times of a warning's fading in and of its burst, in ticks.
	appearTicks, burstTicks = 3, 13
	// maxSparks bounds the sparks of one burst.
	maxSparks = 48
)

// drawWarnings draws the marked ground, which fills from the inside out as its time runs down.
func (s *Scene) drawWarnings(world *replica.Snapshot) {
	for _, mark := range world.Warnings {
		patch := view.Patch(mark.Area)
		if mark.Struck != 0 {
			s.drawFlash(patch, mark.Ability, burstAge(mark, world))
			continue
		}
		age := world.Tick - float64(mark.Starts)
		full := gmath.Clamp(age/float64(mark.Ends-mark.Starts), 0, 1)
		alpha := gmath.Clamp(0.3+age/appearTicks, 0, 1)
		glow := max(0, 1-0.7/patch.Length())
		s.fillPatch(patch, 0, glow, shade(peril, 0.42*alpha), shade(peril, 0.42*alpha))
		s.fillPatch(patch, glow, 1, shade(peril, 0.42*alpha), shade(peril, 0.68*alpha))
		s.drawBands(patch, shade(peril, 0.3*alpha))
		s.fillPatch(patch, 0, full, shade(peril, 0.3*alpha), shade(perilRim, 0.7*alpha))
		s.drawChevrons(patch, alpha)
		rim := perilRim
		if full == 1 {
			rim = perilHot
			s.fillPatch(patch, 0, 1, shade(perilHot, 0.25), shade(perilHot, 0.25))
		} else if full > 0 {
			s.row = patch.AppendRow(s.row[:0], full)
			s.stroke(s.row, 2, shade(perilHot, 0.9*alpha))
		}
		s.outline(patch, 6, shade(ink, 0.6*alpha))
		s.outline(patch, 3, shade(rim, alpha))
	}
}

func burstAge(mark game.Warning, world *replica.Snapshot) float64 {
	return gmath.Clamp((world.Tick-float64(mark.Struck))/burstTicks, 0, 1)
}

// fillPatch shades a patch between two depths.
func (s *Scene) fillPatch(patch view.Patch, from, to float64, inner, outer ebiten.ColorScale) {
	s.row = patch.AppendRow(patch.AppendRow(s.row[:0], from), to)
	length := len(s.row) / 2
	for i, place := range s.row {
		if i == length {
			inner = outer
		}
		s.pin(s.camera.Exact(place), inner)
	}
	s.drawSheet(length)
}

// drawBands stripes a patch, so that one whose edge is off the screen is not taken for a change of light.
func (s *Scene) drawBands(patch view.Patch, tint ebiten.ColorScale) {
	const pitch, width = 0.9, 0.22 // blocks
	for from := pitch * (math.Mod(s.drift()/2, 1) - 1); from < patch.Length(); from += pitch {
		s.fillPatch(patch, max(0, from/patch.Length()), gmath.Clamp((from+width)/patch.Length(), 0, 1), tint, tint)
	}
}

func (s *Scene) outline(patch view.Patch, width float64, tint ebiten.ColorScale) {
	s.row = patch.AppendRow(s.row[:0], 1)
	if !patch.Round() {
		if s.row = append(s.row, patch.Point(0, 1)); patch.Span(0) > 0 {
			s.row = append(s.row, patch.Point(0, 0))
		}
		s.row = append(s.row, s.row[0])
	}
	s.stroke(s.row, width, tint)
	if patch.Shape == content.WarnRing {
		s.row = patch.AppendRow(s.row[:0], 0)
		s.stroke(s.row, width, tint)
	}
}

// drawChevrons points the way out, so that colour is not the only sign.
func (s *Scene) drawChevrons(patch view.Patch, alpha float64) {
	inset := min(0.4, (0.55+0.12*math.Sin(s.drift()*7))/patch.Length())
	point := func(at, towards gmath.Vec) {
		way := towards.Sub(at).Normalized().Mulf(0.13)
		aside := xy(-way.Y, way.X).Mulf(1.5)
		s.stroke([]gmath.Vec{at.Sub(way).Add(aside), at.Add(way), at.Sub(way).Sub(aside)}, 3, shade(perilHot, 0.85*alpha))
	}
	switch patch.Shape {
	case content.WarnCircle, content.WarnRing:
		depth, edge := 1-inset, 1.0
		if patch.Shape == content.WarnRing {
			depth, edge = inset, 0
		}
		count := max(4, math.Round(patch.Span(depth)/2))
		for i := range int(count) {
			point(patch.Point(depth, float64(i)/count), patch.Point(edge, float64(i)/count))
		}
	default:
		count := max(2, math.Round(patch.Length()/1.8))
		for i := range int(count) {
			depth := (float64(i) + 0.6) / count
			if breadth := inset * patch.Length() * 0.8 / patch.Span(depth); breadth < 0.4 {
				point(patch.Point(depth, breadth), patch.Point(depth, breadth-0.001))
				point(patch.Point(depth, 1-breadth), patch.Point(depth, 1.001-breadth))
			}
		}
	}
}

// drawFlash is the part of a burst that lies on the ground. age runs from 0 to 1.
func (s *Scene) drawFlash(patch view.Patch, ability content.AbilityID, age float64) {
	tint, left := s.colorOf(ability, perilRim), 1-age
	s.fillPatch(patch, 0, 1, shade(tint, 0.7*left*left), shade(tint, 0.85*left))
	if !s.calm {
		s.fillPatch(patch, 0, 1, shade(white, 0.8-3*age), shade(white, 0.5-2*age))
		s.row = patch.AppendRow(s.row[:0], max(0.05, 1-left*left*left))
		s.stroke(s.row, 2+9*left, shade(white, left))
	}
	s.outline(patch, 3, shade(tint, left))
}

// drawBursts throws sparks and dust up from the ground that has just been struck.
func (s *Scene) drawBursts(world *replica.Snapshot) {
	for _, mark := range world.Warnings {
		if mark.Struck == 0 {
			continue
		}
		patch, age := view.Patch(mark.Area), burstAge(mark, world)
		tint, rise := s.colorOf(mark.Ability, perilRim), 1-(1-age)*(1-age)
		if s.calm {
			rise = 0.5
		}
		for i := range min(maxSparks, 6+int(patch.Length()*patch.Span(0.5)/1.5)) {
			dice := ground.DiceAt(i, int(mark.Starts), 0)
			depth := dice.Roll()
			if patch.Span(0) == 0 {
				depth = math.Sqrt(depth) // there is more ground further out
			}
			at, height := s.camera.Exact(patch.Point(depth, dice.Roll())), (0.5+1.1*dice.Roll())*rise*s.block
			s.spot(markDisc, at.Sub(xy(0, 0.3*height)), 0.35+0.5*rise, shade(tint, 0.7*(1-age)))
			s.spot(markSpark, at.Sub(xy(0, height)), 0.3+0.25*dice.Roll(), shade(white, 2*(1-age)))
		}
	}
}

// drawPeril marks a player who is standing on warned ground.
func (s *Scene) drawPeril(world *replica.Snapshot) {
	you, at := s.actors[s.you], terrain.PointAt(world.You.Pos)
	if you == nil || you.Altitude > 1 || !slices.ContainsFunc(world.Warnings, func(w game.Warning) bool { return w.Struck == 0 && w.Area.Covers(at) }) {
		return
	}
	side := (markerSide + 3*math.Sin(s.drift()*14)) * s.scale
	s.stamp(markExclamation, xy(you.feet.X, you.crest.Min.Y-0.6*markerSide*s.scale), xy(side, side), 0, shade(perilRim, 1))
}
