package kit

import (
	"time"

	"github.com/quasilyte/gmath"
)

const (
	// doubleClickTime is the default of Windows and macOS.
	doubleClickTime = 500 * time.Millisecond
	// doubleClickSlack is how far the hand may slip between two clicks, in logical pixels.
	doubleClickSlack = 5
)

// identity is what a click is aimed at. The zero identity is the world.
type identity struct{ name, subject string }

// click is the last press that counted, with the time of its release once there is one.
type click struct {
	on   identity
	at   gmath.Vec
	when time.Time
}

// About returns a canvas whose controls act on subject, such as the item in a
// row. A control with the same name and another subject is another control, so
// neither a click that began on the first nor the rest of a double click reaches it.
func (c Canvas) About(subject string) Canvas {
	c.subject += subject + "\n"
	return c
}

// filterDoubleClick hides the second press of a double click if the first has
// put something else under the cursor: the next row, a question, or the world
// behind a window. Clicks on a control that stays as it is all count.
//
// A press is only known to have come after the last frame, so it is timed from
// that. However slow frames are, a double click is then still one.
func (u *UI) filterDoubleClick(under identity, lastFrame time.Time, scale float64) {
	in, last := &u.Input, &u.lastClick
	if in.Left.Pressed || in.Right.Pressed {
		slack := doubleClickSlack * scale
		if u.touched {
			slack = fingerSlack * scale
		}
		double := !last.when.IsZero() && lastFrame.Sub(last.when) < doubleClickTime && in.Cursor.DistanceTo(last.at) <= slack
		if u.filtered = double && under != last.on; u.filtered {
			in.Left.Pressed, in.Right.Pressed = false, false
		} else {
			*last = click{under, in.Cursor, u.Now}
		}
	}
	if in.Left.Released && !u.filtered {
		last.when = u.Now
	}
}
