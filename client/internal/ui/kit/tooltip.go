package kit

import (
	"time"

	"github.com/quasilyte/gmath"
)

const tooltipDelay = 350 * time.Millisecond

// TipLine is a paragraph of a tooltip. One with no text is left out.
type TipLine struct {
	Text  string
	Style Style
}

// Tooltip shows text by the cursor once it has rested on a control, or above a long press.
func (c Canvas) Tooltip(on Response, tip string) {
	c.StyledTooltip(on, func() []TipLine { return []TipLine{{Text: tip}} })
}

// StyledTooltip is a Tooltip of several paragraphs, which are asked for only when it shows.
func (c Canvas) StyledTooltip(on Response, lines func() []TipLine) {
	if on.index > 0 && on.index <= len(c.controls) { // so that keys can ask for it too
		c.controls[on.index-1].stop = true
	}
	if on.Hovered && (c.Peeking() || (!c.touched || c.atFocus) && !c.Input.Left.Down && c.Now.Sub(c.hotSince) >= tooltipDelay) {
		c.tip = lines()
	}
}

func (u *UI) drawTooltip() {
	const maxWidth, padding = 260, 9
	c := u.root
	var size gmath.Vec
	for _, tip := range u.tip {
		for _, line := range c.Wrap(tip.Text, maxWidth, tip.Style) {
			size = gmath.Vec{X: max(size.X, c.Measure(line, tip.Style)), Y: size.Y + tip.Style.LineHeight()}
		}
	}
	if size.IsZero() {
		return
	}
	size = size.Add(gmath.Vec{X: 2 * padding, Y: 2 * padding})
	at := c.Beside(size)
	c.Plate(Box(at.X, at.Y, size.X, size.Y))
	at = at.Add(gmath.Vec{X: padding, Y: padding})
	for _, tip := range u.tip {
		at.Y += c.Paragraph(tip.Text, at, maxWidth, tip.Style)
	}
}

// Beside returns where on the root canvas something of a size goes to be read beside the cursor, and not under the hand.
func (u *UI) Beside(size gmath.Vec) gmath.Vec {
	const fingertip = 32
	cursor := u.root.Cursor()
	at := cursor.Add(gmath.Vec{X: 12, Y: 20})
	switch {
	case u.atFocus: // clear of the control itself
		i := indexOf(u.lastControls, u.hot)
		around := Inset(u.root.Logical(u.lastControls[i].inView()), -6)
		if at = (gmath.Vec{X: cursor.X, Y: around.Max.Y}); at.Y+size.Y > u.size.Y {
			at.Y = max(0, around.Min.Y-size.Y)
		}
	case u.touched && cursor.Y >= size.Y+fingertip:
		at = cursor.Sub(gmath.Vec{X: size.X / 2, Y: size.Y + fingertip})
	case u.touched && cursor.X > u.size.X/2:
		at = gmath.Vec{X: cursor.X - fingertip - size.X}
	case u.touched:
		at = gmath.Vec{X: cursor.X + fingertip}
	case at.Y+size.Y > u.size.Y:
		at.Y = max(0, cursor.Y-8-size.Y)
	}
	at.X = max(0, min(at.X, u.size.X-size.X))
	return at
}
