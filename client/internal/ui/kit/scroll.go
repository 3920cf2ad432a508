package kit

import (
	"math"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
)

const (
	// ScrollbarWidth is what a scroll area's contents leave free on their right.
	ScrollbarWidth = 10
	wheelStep      = 54
	minThumb       = 18
	// coasting is the time in which a flung list loses about two thirds of its speed.
	coasting = 300 * time.Millisecond
	// restingSpeed, in device pixels a second, is too slow to coast on.
	restingSpeed = 60
)

// Scroll is the state of a scroll area.
type Scroll struct {
	// Offset is how far the view is from the top. ScrollArea keeps it in range.
	Offset float64
	// AtEnd is set while the bottom is in view.
	AtEnd bool

	// pulled is how far a finger has drawn the contents down in this frame, and speed how fast, in device pixels.
	pulled, speed float64
	flung         bool
	// view is where the area lay in the last frame, in device pixels.
	view gmath.Rect
	// height is that of a Page's contents in the last frame.
	height float64
}

// Near reports whether a row of the contents is in a view of some height, or next to it. A long
// list need describe no others: the arrows can step on to these.
func (s *Scroll) Near(row gmath.Rect, viewHeight float64) bool {
	return row.Max.Y+row.Height() > s.Offset && row.Min.Y-row.Height() < s.Offset+viewHeight
}

func (s *Scroll) pull(by float64, elapsed time.Duration, finger input.Button) {
	s.pulled, s.flung = s.pulled+by, finger.Released
	if elapsed > 0 && (finger.Down || by != 0) {
		s.speed += (by/elapsed.Seconds() - s.speed) * min(1, elapsed.Seconds()*30)
	}
}

// stop reports whether the contents were coasting.
func (s *Scroll) stop() bool {
	was := s.flung
	s.flung, s.speed = false, 0
	return was
}

func (s *Scroll) coast(elapsed time.Duration) {
	if s.flung = s.flung && math.Abs(s.speed) > restingSpeed; s.flung {
		kept := math.Exp(-float64(elapsed) / float64(coasting))
		s.pulled, s.speed = s.pulled+s.speed*coasting.Seconds()*(1-kept), s.speed*kept
	}
}

// ScrollArea shows part of contents of some height in r, and returns the canvas
// to draw them on, from its origin. The wheel and a finger scroll it.
func (c Canvas) ScrollArea(name string, r gmath.Rect, height float64, s *Scroll) Canvas {
	hidden := max(0, math.Floor(height-r.Height()))
	if hidden > 0 {
		c.scroll = s
	}
	inside := c.Named(name)
	if c.Region(name, r); c.hotScroll == s {
		s.Offset -= c.Input.Wheel * wheelStep
	}
	s.coast(c.elapsed)
	wanted := s.Offset - s.pulled/c.scale
	s.Offset, s.pulled = gmath.Clamp(wanted, 0, hidden), 0
	s.flung = s.flung && s.Offset == wanted
	if hidden > 0 {
		inside.scrollbar(NewRow(r, 0).Last(ScrollbarWidth), hidden, s)
	}
	s.AtEnd, s.view = s.Offset >= hidden-0.5, c.device(r)
	inside = inside.Clipped(r).At(r.Min.Sub(gmath.Vec{Y: s.Offset}), 1)
	if hidden > 0 {
		inside.reach = inside.device(Box(0, 0, r.Width(), height))
	}
	return inside
}

// Page is a ScrollArea that is as high as the rows which draw takes from the top of its column.
// The rows are as wide as r, and the scrollbar lies just beyond it. Until they outgrow r, the
// column's Rest and Last reach to r's bottom.
func (c Canvas) Page(name string, r gmath.Rect, gap float64, s *Scroll, draw Rows) {
	const ring = 4 // room for the focus's outline
	area := Box(r.Min.X-ring, r.Min.Y, r.Width()+ring+ScrollbarWidth, r.Height())
	col := NewColumn(Box(ring, 0, r.Width(), max(r.Height(), s.height)), gap)
	page := c.ScrollArea(name, area, s.height, s)
	// A control keeps its name whether or not it is on a page.
	page.prefix = c.prefix
	draw(page, col)
	s.height = col.Used()
}

// Reveal scrolls a control of the last frame into view, if it lies in a scroll area. name is its full name.
func (u *UI) Reveal(name string) {
	i := indexOf(u.controls, name)
	if i < 0 || u.controls[i].scroll == nil {
		return
	}
	whole, s := u.controls[i].whole, u.controls[i].scroll
	if s.stop(); s.pullToShow(whole) != 0 { // and a little of what lies beyond
		s.pulled = s.pullToShow(Inset(whole, -min(24*u.root.scale, (s.view.Height()-whole.Height())/2)))
	}
}

func (s *Scroll) pullToShow(r gmath.Rect) float64 {
	return max(s.view.Min.Y-r.Min.Y, min(0, s.view.Max.Y-r.Max.Y))
}

// Scrolled reports whether scrolling would show more of a control. It returns all of it, and its scroll area, in device pixels.
func (c *Control) Scrolled() (whole, view gmath.Rect, hidden bool) {
	if c.scroll == nil {
		return c.whole, view, false
	}
	return c.whole, c.scroll.view, c.Area.Height() < min(c.whole.Height(), c.scroll.view.Height())-2
}

func (c Canvas) scrollbar(track gmath.Rect, hidden float64, s *Scroll) {
	thumb := max(minThumb, track.Height()*track.Height()/(track.Height()+hidden))
	travel, tint := max(1, track.Height()-thumb), Edge
	if !c.Input.Fingers {
		response := c.Region("scrollbar", track)
		if response.Held {
			s.Offset = hidden * gmath.Clamp((c.Cursor().Y-track.Min.Y-thumb/2)/travel, 0, 1)
		}
		if response.Held || response.Hovered {
			tint = Muted
		}
	}
	c.Fill(Box(track.Max.X-5, track.Min.Y+travel*s.Offset/hidden, 4, thumb), 2, tint)
}
