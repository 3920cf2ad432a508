package scene

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

// In logical pixels.
const (
	hintHeight  = 26
	hintPadding = 5
)

// flat reports whether it lies on the ground, under everybody and with no shadow.
func (a *actor) flat() bool { return a.Thing == content.ThingTrail }

// drawHints says what can be done with the thing at hand, and the one under the cursor.
func (s *Scene) drawHints(world *replica.Snapshot, key, click string) {
	atHand, _ := lead.AtHand(world)
	for _, a := range s.shown {
		switch {
		case !a.Scenery || a.speech.until > s.clock || a.ID == world.Dialog.Mob:
		case a.ID == atHand.ID && key != "":
			s.drawHint(a, key)
		case a.ID == atHand.ID || a.ID == s.hovered:
			s.drawHint(a, click)
		}
	}
}

func (s *Scene) drawHint(a *actor, key string) {
	word, usable := lead.Verb(&a.Entity)
	face, pad := art.Face(nameSize*s.scale, true), hintPadding*s.scale
	text, keycap, keyWidth := typeset.Isolate(a.Name)+" · "+word, art.LabelOf(key, face), 0.0
	if usable {
		text, keyWidth = word+" "+typeset.Isolate(a.Name), keycap.Width+2*pad
	}
	label := art.LabelOf(text, face)
	area, ok := s.room.Place(&a.plate.perch, plateSides, a.crest, xy(keyWidth+label.Width+3.5*pad, hintHeight*s.scale), s.dt)
	if !ok {
		return
	}
	a.crown(a.plate.perch.Side, area)
	alpha, top := arrival(a.plate.perch), area.Min.Y+pad
	s.panel(area, 8*s.scale, shade(ink, 0.85*alpha))
	if usable {
		box := gmath.Rect{Min: area.Min.Add(xy(0.7*pad, 0.7*pad)), Max: xy(area.Min.X+0.7*pad+keyWidth, area.Max.Y-0.7*pad)}
		s.panel(box, 5*s.scale, shade(rgb(0x55506b), alpha))
		s.write(keycap, xy(box.Center().X, top).Rounded(), 1, shade(gold, alpha))
	}
	s.write(label, xy(area.Max.X-1.6*pad-label.Width/2, top).Rounded(), 1, shade(cream, alpha))
}
