package scene

import (
	"image/color"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/shared/protocol"
)

type effectKind uint8

const (
	effectNumber effectKind = iota // text that floats up
	effectBurst                    // marks thrown outwards
	effectRise                     // marks drifting upwards
	effectPuff                     // a cloud
	effectSlash                    // the arc of a blow
	effectBolt                     // a missile
	effectWave                     // a ring around the feet
	effectArea                     // a ring as wide as an ability's reach
	effectFall                     // keeps a fallen body, which is drawn with the living
)

// effect is something short-lived. Its look is a function of its age, so it needs no stepping.
type effect struct {
	kind          effectKind
	mark          mark
	tint          color.RGBA
	start, length float64 // seconds
	// It follows target for as long as that is in view.
	target protocol.ID
	// at is the target's chest, floor the ground below, and reach a radius, all in blocks.
	at, floor, from gmath.Vec
	reach           float64

	text string
	// size and row are the text's height and its rise to clear later text, in logical pixels.
	size, row float64
	body      *actor
}

func (e effect) as(kind effectKind, m mark, tint color.RGBA, seconds float64) effect {
	e.kind, e.mark, e.tint, e.length = kind, m, tint, seconds
	return e
}

func (e effect) reaching(blocks float64) effect {
	e.reach = blocks
	return e
}

// drawEffects draws either the effects that lie on the ground or the rest.
func (s *Scene) drawEffects(onGround bool) {
	for i := range s.effects {
		e := &s.effects[i]
		t := (s.clock - e.start) / e.length
		if t < 0 || onGround != (e.kind == effectWave || e.kind == effectArea) {
			continue
		}
		// A player who dies is already elsewhere, and the last blow stays behind.
		if a := s.actors[e.target]; a != nil && a.Pos.DistanceTo(e.floor) < 4 {
			e.at, e.floor = s.chestOf(&a.Entity), a.Pos
		}
		// With reduced motion an effect holds one pose and only fades.
		spread := 1 - (1-t)*(1-t)*(1-t)
		if s.calm {
			spread = 0.7
		}
		s.drawEffect(e, t, spread)
	}
}

func (s *Scene) drawEffect(e *effect, t, spread float64) {
	at, tint := s.camera.Moving(e.at), shade(e.tint, 2.5*(1-t))
	switch e.kind {
	case effectNumber:
		zoom := 1.0
		if !s.calm {
			zoom += 0.5 * max(0, 1-t*8)
		}
		rise := (0.6+0.5*spread)*s.block + (nameHeight+barHeight+e.size+e.row)*s.scale
		s.write(art.LabelOf(e.text, art.Face(e.size*s.scale, true)), at.Sub(xy(0, rise)), zoom, shade(e.tint, 4*(1-t)))
	case effectBurst:
		for i := range 10 {
			far := 1 - 0.4*float64(i%2)
			offset := polar(float64(i)*math.Pi/5+e.start, e.reach*far*spread).Sub(xy(0, 0.2*e.reach*spread*spread))
			s.spot(e.mark, at.Add(offset.Mulf(s.block)), 0.2+0.24*far*math.Sqrt(spread), tint)
		}
	case effectRise:
		for i := range 6 {
			offset := xy(float64(i)*0.2-0.5, 0.45-0.25*float64(i*2%3)-0.7*spread)
			s.spot(e.mark, at.Add(offset.Mulf(s.block)), 0.34, tint)
		}
	case effectPuff:
		s.spot(e.mark, at, 0.8*(1-spread), tint)
		for i := range 8 {
			offset := polar(float64(i)*math.Pi/4, 0.15+0.5*spread)
			s.spot(e.mark, at.Add(offset.Mulf(s.block)), (0.7-0.15*float64(i%2))*(1-0.5*spread), shade(e.tint, 1.4*(1-t)))
		}
	case effectSlash:
		size := xy(1, 1).Mulf(s.block)
		angle := spread*1.1 - 0.5
		if e.from.X > e.at.X {
			size.X, angle = -size.X, -angle
		}
		s.stamp(e.mark, at, size, angle, tint)
	case effectBolt:
		s.drawBolt(e, s.camera.Moving(e.from), at, t)
	case effectWave:
		s.lay(e.mark, s.camera.Moving(e.floor), 2*e.reach*spread, tint)
	case effectArea:
		if s.calm {
			spread = 1
		}
		s.spot(e.mark, s.camera.Moving(e.floor), 2*e.reach*spread, tint)
	}
}

func (s *Scene) drawBolt(e *effect, from, to gmath.Vec, t float64) {
	if s.calm {
		for i := range 8 {
			s.spot(markDot, from.LinearInterpolate(to, float64(i+1)/9), 0.16, shade(e.tint, 2*(1-t)))
		}
		return
	}
	head := from.LinearInterpolate(to, t)
	for i := range 6 {
		behind := head.MoveTowards(from, float64(i)*0.17*s.block)
		s.spot(markDisc, behind, 0.44-0.06*float64(i), shade(e.tint, 1-0.13*float64(i)))
	}
	s.spot(markDisc, head, 0.75, shade(e.tint, 0.3))
	s.spot(markDot, head, 0.22, shade(white, 0.9))
}
