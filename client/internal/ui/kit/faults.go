package kit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"
)

// leastText is the smallest type that is easily read on a phone, in logical pixels.
const leastText = 10.5

// placed is where a control or a line of text lies, in device pixels.
type placed struct {
	// whole includes what is clipped away, and reach is all that scrolling can bring into view.
	whole, reach gmath.Rect
	// scroll is the innermost area that scrolls it, if any.
	scroll *Scroll
}

// line is a line of text, as Faults needs it.
type line struct {
	placed
	shown        gmath.Rect
	prefix, text string
	size         float64
	shortened    bool
}

func (c Canvas) place(r gmath.Rect) placed { return placed{c.device(r), c.reach, c.scroll} }

// noteLine takes the height of a line as that of its small letters, since lines may lie close.
func (c Canvas) noteLine(text string, r gmath.Rect, width float64, s Style, shortened bool) {
	if text != "" {
		size := s.size()
		ink := Box(r.Min.X+(r.Width()-width)*float64(s.Align), r.Center().Y-size*0.35, width, size*0.7)
		c.lines = append(c.lines, line{c.place(ink), c.visible(ink), c.prefix, text, size * c.scale / c.root.scale, shortened})
	}
}

// Faults lists what is wrong with the last frame, among the things whose names start with prefix:
// controls that are off the screen or their panel, covered, or too small for a finger, and text
// that is cut off, shortened, tiny, or runs into other text or a control.
func (u *UI) Faults(prefix string) (faults []string) {
	slack, panel := 1.5*u.root.scale, gmath.Rect{}
	panelAt := indexOf(u.controls, prefix+"panel")
	if panelAt >= 0 {
		panel = u.controls[panelAt].whole
	}
	within := func(inner, outer gmath.Rect) bool { return Inset(outer, -slack).ContainsRect(inner) }
	lost := func(p placed) bool {
		return !within(p.whole, p.reach) || p.scroll == nil && !panel.IsEmpty() && !within(p.whole, panel)
	}
	// Things that scroll together are compared out of view too.
	meet := func(a, b placed, aShown, bShown gmath.Rect) bool {
		if a.scroll == b.scroll {
			aShown, bShown = a.whole, b.whole
		}
		return min(aShown.Max.X, bShown.Max.X)-max(aShown.Min.X, bShown.Min.X) > slack && min(aShown.Max.Y, bShown.Max.Y)-max(aShown.Min.Y, bShown.Min.Y) > slack
	}
	add := func(is bool, format string, args ...any) {
		if is {
			faults = append(faults, fmt.Sprintf(format, args...))
		}
	}
	var targets []Control
	for i, c := range u.controls {
		// A bare region under the panel, such as the layout editor's stage, is no part of it.
		if !strings.HasPrefix(c.Name, prefix) || i < panelAt && !c.focusable && !c.gripped && !c.disabled {
			continue
		}
		if add(lost(c.placed), "%s is out of reach", c.Name); !c.focusable && !c.gripped && !c.disabled {
			continue
		}
		size := c.whole.Size().Divf(u.root.scale)
		add(u.Input.Fingers && min(size.X, size.Y) < TouchTarget-1, "%s is only %.0f × %.0f", c.Name, size.X, size.Y)
		for _, above := range u.controls[i+1:] {
			part := within(above.whole, c.whole) && !within(c.whole, above.whole)
			add(!part && meet(c.placed, above.placed, c.Area, above.Area), "%s is covered by %s", c.Name, above.Name)
		}
		targets = append(targets, c)
	}
	lines := slices.DeleteFunc(slices.Clone(u.lines), func(l line) bool { return !strings.HasPrefix(l.prefix, prefix) })
	for i, l := range lines {
		add(l.shortened, "%q is shortened", l.text)
		add(lost(l.placed), "%q is cut off", l.text)
		add(u.Input.Fingers && l.size < leastText, "%q is only %.1f px high", l.text, l.size)
		for _, other := range lines[i+1:] {
			add(meet(l.placed, other.placed, l.shown, other.shown), "%q runs into %q", l.text, other.text)
		}
		for _, c := range targets {
			add(!within(l.whole, c.whole) && meet(l.placed, c.placed, l.shown, c.Area), "%q runs into %s", l.text, c.Name)
		}
	}
	return faults
}
