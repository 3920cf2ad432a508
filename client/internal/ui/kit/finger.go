package kit

import (
	"math"
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
)

const (
	// TouchTarget is the least side of what a finger must hit, in logical pixels.
	TouchTarget = 44
	// fingerSlack is how far a finger may slip and still tap, in logical pixels.
	fingerSlack = 10
)

type fingerRole uint8

const (
	// pointing is the role of the one finger that stands in for the mouse.
	pointing fingerRole = iota
	// pressing fingers hold only the control that they came down on.
	pressing
	scrolling
)

// finger is a touch, from its press to its end.
type finger struct {
	input.Touch
	role  fingerRole
	on    Control
	from  gmath.Vec
	since time.Time
	// wandered is set once it has moved too far for a tap, and peeked once it has rested too long for one.
	wandered, peeked bool
}

// Grip is a finger on a control of its own. Its places are on the control's canvas.
type Grip struct {
	input.Button
	From, At gmath.Vec
	// Tapped is a release soon after the press, and near it.
	Tapped bool
}

// Target returns the side that a control should have: length, or more if a finger must hit it.
func (u *UI) Target(length float64) float64 {
	if u.Input.Fingers {
		return max(length, TouchTarget)
	}
	return length
}

// Grips is a Region that keeps the fingers which come down on it, and returns them, oldest first.
// They neither scroll nor point, so other fingers are free to. The mouse grips it too.
func (c Canvas) Grips(name string, r gmath.Rect) (grips []Grip) {
	c.Region(name, r)
	control := &c.controls[len(c.controls)-1]
	control.gripped = true
	local := func(p gmath.Vec) gmath.Vec { return p.Sub(c.origin).Divf(c.scale) }
	for _, f := range c.fingers {
		if f.on.identity() == control.identity() {
			grips = append(grips, Grip{f.Button, local(f.from), local(f.At), f.tapped()})
		}
	}
	if c.pressed == control.identity() {
		grips = append(grips, Grip{Button: c.Input.Left, From: local(c.lastClick.at), At: c.Cursor()})
	}
	return grips
}

// Tapped reports whether the finger that stands in for the mouse has just tapped.
func (u *UI) Tapped() bool { return u.pointer() != nil && u.pointer().tapped() && !u.filtered }

// Peeking reports whether that finger is resting in a long press.
func (u *UI) Peeking() bool {
	f := u.pointer()
	return f != nil && f.Down && f.peeked && !f.wandered
}

// Hovering reports whether the player is asking about what lies under the cursor: by having the mouse there, or by a long press.
func (u *UI) Hovering() bool { return !u.touched && u.Input.Device != input.Gamepad || u.Peeking() }

func (f *finger) tapped() bool { return f.Released && !f.wandered && !f.peeked }

func (u *UI) pointer() *finger {
	if i := slices.IndexFunc(u.fingers, func(f finger) bool { return f.role == pointing }); i >= 0 {
		return &u.fingers[i]
	}
	return nil
}

// followFingers begins a frame. It puts the pointing finger in the mouse's place in Input.
func (u *UI) followFingers(scale float64, elapsed time.Duration) {
	in := &u.Input
	u.fingers = slices.DeleteFunc(u.fingers, func(f finger) bool {
		return !f.Down || !slices.ContainsFunc(in.Touches, func(t input.Touch) bool { return t.ID == f.ID })
	})
	u.touched = len(in.Touches) > 0 || u.touched && in.Cursor == u.mouse && !in.Left.Pressed && !in.Right.Pressed
	u.mouse = in.Cursor
	for _, t := range in.Touches {
		if t.Pressed {
			u.fingers = append(u.fingers, u.land(t))
		} else if i := slices.IndexFunc(u.fingers, func(f finger) bool { return f.ID == t.ID }); i >= 0 {
			u.follow(&u.fingers[i], t, scale, elapsed)
		}
	}
	if f := u.pointer(); f != nil {
		u.lastTouch, in.Left = f.At, f.Button
	}
	if u.touched {
		in.Cursor = u.lastTouch
	}
}

func (u *UI) land(t input.Touch) finger {
	f := finger{Touch: t, on: u.controlAt(t.At), from: t.At, since: u.Now}
	switch {
	case f.on.gripped || u.pointer() != nil:
		f.role = pressing
	case f.on.scroll != nil && f.on.scroll.stop(): // catching a list in flight chooses nothing in it
		f.role = scrolling
	}
	return f
}

func (u *UI) follow(f *finger, t input.Touch, scale float64, elapsed time.Duration) {
	step, moved := t.At.Sub(f.At), t.At.Sub(f.from)
	f.Touch = t
	strays := !f.wandered && moved.Len() > fingerSlack*scale
	if t.Brisk && (strays || t.Released) { // only the frames were slow
		f.peeked = false
	}
	if strays {
		f.wandered = true
		// Sideways, or after a long press, it drags what it is on instead.
		if f.on.scroll != nil && !f.on.gripped && !f.peeked && math.Abs(moved.Y) > math.Abs(moved.X) {
			f.role, step = scrolling, moved
		}
	}
	f.peeked = f.peeked || f.Down && !f.wandered && u.Now.Sub(f.since) >= input.LongPress
	if f.role == scrolling {
		f.on.scroll.pull(step.Y, elapsed, f.Button)
	}
}

// respondToFingers adds what fingers do to a control, other than as the mouse.
func (u *UI) respondToFingers(control *Control, r *Response) {
	for i := range u.fingers {
		switch f := &u.fingers[i]; {
		case f.role == pointing:
			r.Clicked = r.Clicked && !f.peeked
		case f.role == pressing && f.on.identity() == control.identity():
			over := control.Area.Contains(f.At)
			r.Held, r.Hovered, r.Clicked = true, r.Hovered || over, r.Clicked || over && f.Released
		}
	}
}
