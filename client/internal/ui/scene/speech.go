package scene

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
)

// In logical pixels.
const (
	speechSize    = 13
	speechLine    = 17
	speechPadding = 6
	tailLength    = 9
)

var speechSides = []view.Side{view.Above, view.AboveRight, view.AboveLeft, view.Right, view.Left, view.Below, view.BelowRight, view.BelowLeft}

type speech struct {
	lines []string
	until float64
	yell  bool
	emote bool
	perch view.Perch
}

// drawSpeech leaves out a bubble that has no room. The chat has its words.
func (s *Scene) drawSpeech() {
	for _, a := range s.shown {
		if a.speech.until > s.clock && !a.fallen {
			s.drawBubble(a, &a.speech)
		}
	}
}

func (s *Scene) drawBubble(a *actor, said *speech) {
	face, tint := art.Face(speechSize*s.scale, said.yell), cream
	if said.yell {
		tint = rgb(0xffab3d)
	} else if said.emote {
		tint = green
	}
	size := xy(0, float64(len(said.lines))*speechLine*s.scale)
	for _, line := range said.lines {
		size.X = max(size.X, art.LabelOf(line, face).Width)
	}
	margin := 2 * (speechPadding + tailLength) * s.scale
	area, ok := s.room.Place(&said.perch, speechSides, a.crest, size.Add(xy(margin, margin)), s.dt)
	if !ok {
		return
	}
	box := view.Grow(area, -tailLength*s.scale)
	alpha, edge := min(4*(said.until-s.clock), arrival(said.perch)), 1.5*s.scale

	tail, angle := xy(gmath.Clamp(a.feet.X, box.Min.X+14*s.scale, box.Max.X-14*s.scale), box.Max.Y), 0.0
	switch side := said.perch.Side; {
	case side.IsBelow():
		tail.Y, angle = box.Min.Y, math.Pi
	case side == view.Right:
		tail, angle = xy(box.Min.X, box.Center().Y), math.Pi/2
	case side == view.Left:
		tail, angle = xy(box.Max.X, box.Center().Y), -math.Pi/2
	}
	s.stamp(markTail, tail.Add(polar(angle+math.Pi/2, 3*s.scale)), xy(20, 20).Mulf(s.scale), angle, shade(tint, alpha))
	s.panel(view.Grow(box, edge), 9*s.scale, shade(tint, alpha))
	s.panel(box, 9*s.scale-edge, shade(ink, alpha))
	for i, line := range said.lines {
		top := xy(box.Center().X, box.Min.Y+(speechPadding+float64(i)*speechLine+1)*s.scale)
		s.write(art.LabelOf(line, face), top, 1, shade(tint, alpha))
	}
}
