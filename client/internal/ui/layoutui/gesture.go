package layoutui

import (
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

const (
	// fingerSlack is how far a finger slips before it drags, in logical pixels. By then a page has taken one that scrolls.
	fingerSlack = 11
	// The speeds of a stick at full tilt, in logical pixels a second.
	movingSpeed, growingSpeed = 520, 240
)

// means is what works the stage.
type means uint8

const (
	byNothing means = iota
	byPointer
	byPinch
	bySticks
)

// gesture is one press of the mouse or a finger, or one push of a gamepad's sticks.
type gesture struct {
	by means
	// grabbed is set if the press was on a widget or a handle.
	grabbed bool
	// decided is set once the press is known to be no tap. The mouse's is at once.
	decided bool
	// at is where the press began, or where the left stick has led.
	at gmath.Vec
	// spread is how far apart a pinch began.
	spread float64
	// began is the time of the press, and repeated that of what it or a stick last did.
	began, repeated time.Time
}

// grabBy starts a drag if a part of a widget has just been pressed.
func (v *View) grabBy(s stage, part kit.Response, id hudlayout.WidgetID, handle editor.Handle) {
	if part.Held && s.Input.Left.Pressed && !v.gesture.grabbed {
		v.selected, v.panel.tab = id, widgetsTab
		v.gesture.by, v.gesture.grabbed = byPointer, true
		v.editor.Draft.Grab(id, handle, s.mouse())
	}
}

// followGesture comes before the stage is drawn. The sticks count only if they are free.
func (v *View) followGesture(s stage, sticksAreFree bool) {
	g, left := &v.gesture, s.Input.Left
	switch pad := s.Input.Pad; {
	case left.Pressed:
		*g = gesture{decided: !s.Input.Fingers, at: s.Cursor(), began: s.Now}
	case left.Down || left.Released:
		g.decided = g.decided || s.Cursor().DistanceTo(g.at) > fingerSlack
		v.followPointer(s)
	case sticksAreFree && v.selected != "" && (!pad.Left.IsZero() || !pad.Right.IsZero()):
		v.followSticks(s, pad)
	default:
		*g = gesture{}
	}
}

func (v *View) followPointer(s stage) {
	g, draft := &v.gesture, v.editor.Draft
	down := slices.DeleteFunc(slices.Clone(s.Input.Touches), func(t input.Touch) bool { return !t.Down })
	switch {
	case len(down) == 2 && g.by == byPointer && v.selected != "":
		g.by, g.spread = byPinch, max(1, down[0].At.DistanceTo(down[1].At))
		draft.Grab(v.selected, editor.Handle{}, s.mouse())
	case len(down) == 2 && g.by == byPinch:
		draft.Pinch(down[0].At.DistanceTo(down[1].At) / g.spread)
	case g.by == byPointer && g.decided:
		draft.DragTo(s.mouse(), slices.ContainsFunc(s.Input.Held, isShift))
	}
}

// followSticks drags the selected widget with the left stick, so that it snaps, and resizes it with the right one.
func (v *View) followSticks(s stage, pad input.Pad) {
	g, draft := &v.gesture, v.editor.Draft
	if g.by != bySticks {
		draft.Release()
		*g = gesture{by: bySticks, repeated: s.Now}
	}
	// A slight tilt is for fine work.
	seconds := min(s.Now.Sub(g.repeated).Seconds(), 0.1)
	travel := func(tilt gmath.Vec, speed float64) gmath.Vec { return tilt.Mulf(tilt.Len() * speed * seconds) }
	if pad.Left.IsZero() {
		if g.grabbed {
			draft.Release()
		}
		// Sizes stay whole numbers, so the time adds up until it is worth a pixel.
		if by := travel(pad.Right, growingSpeed).Rounded(); !by.IsZero() {
			g.grabbed, g.repeated = false, s.Now
			draft.Hold()
			draft.Grow(v.selected, by)
		}
		return
	}
	if !g.grabbed || !draft.Grabbed() {
		g.grabbed, g.at = true, draft.Spots()[v.selected].Area.Min
		draft.Grab(v.selected, editor.Handle{}, g.at)
	}
	room := gmath.Rect{Max: draft.Screen.Sub(draft.Spots()[v.selected].Area.Size())}
	g.at, g.repeated = clamped(g.at.Add(travel(pad.Left, movingSpeed)), room), s.Now
	draft.DragTo(g.at, pad.SecondSet)
}
