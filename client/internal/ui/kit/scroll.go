package kit

import (
	"strings"

	"github.com/quasilyte/gmath"
)

const (
	// ScrollbarWidth is what a scroll area's contents leave free on their right.
	ScrollbarWidth = 10
	wheelStep      = 54
	minThumb       = 18
)

// Scroll is the state of a scroll area.
type Scroll struct {
	// Offset is how far the view is from the top. ScrollArea keeps it in range.
	Offset float64
	// AtEnd is set while the bottom is in view.
	AtEnd bool
}

// ScrollArea shows part of contents of some height in r, and returns the canvas
// to draw them on, from its origin.
func (c Canvas) ScrollArea(name string, r gmath.Rect, height float64, s *Scroll) Canvas {
	inside := c.Named(name)
	if c.Region(name, r).Hovered || strings.HasPrefix(c.hot, inside.prefix) {
		s.Offset -= c.Input.Wheel * wheelStep
	}
	hidden := max(0, height-r.Height())
	s.Offset = gmath.Clamp(s.Offset, 0, hidden)
	if hidden > 0 {
		inside.scrollbar(Box(r.Max.X-ScrollbarWidth, r.Min.Y, ScrollbarWidth, r.Height()), hidden, s)
	}
	s.AtEnd = s.Offset >= hidden-0.5
	return inside.Clipped(r).At(r.Min.Sub(gmath.Vec{Y: s.Offset}), 1)
}

func (c Canvas) scrollbar(track gmath.Rect, hidden float64, s *Scroll) {
	thumb := max(minThumb, track.Height()*track.Height()/(track.Height()+hidden))
	travel := max(1, track.Height()-thumb)
	response, tint := c.Region("scrollbar", track), Edge
	if response.Held {
		s.Offset = hidden * gmath.Clamp((c.Cursor().Y-track.Min.Y-thumb/2)/travel, 0, 1)
	}
	if response.Held || response.Hovered {
		tint = Muted
	}
	c.Fill(Box(track.Max.X-5, track.Min.Y+travel*s.Offset/hidden, 4, thumb), 2, tint)
}
