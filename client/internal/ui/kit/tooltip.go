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

// Tooltip shows text by the cursor once it has rested on a control.
func (c Canvas) Tooltip(on Response, tip string) {
	c.StyledTooltip(on, func() []TipLine { return []TipLine{{Text: tip}} })
}

// StyledTooltip is a Tooltip of several paragraphs, which are asked for only when it shows.
func (c Canvas) StyledTooltip(on Response, lines func() []TipLine) {
	if on.Hovered && !c.Input.Left.Down && c.Now.Sub(c.hotSince) >= tooltipDelay {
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
	at := c.Cursor().Add(gmath.Vec{X: 12, Y: 20})
	at.X = max(0, min(at.X, u.size.X-size.X))
	if at.Y+size.Y > u.size.Y {
		at.Y = max(0, c.Cursor().Y-8-size.Y)
	}
	c.Plate(Box(at.X, at.Y, size.X, size.Y))
	at = at.Add(gmath.Vec{X: padding, Y: padding})
	for _, tip := range u.tip {
		at.Y += c.Paragraph(tip.Text, at, maxWidth, tip.Style)
	}
}
