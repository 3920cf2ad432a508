package kit

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
)

// Rows describes things down a column.
type Rows func(c Canvas, col *Column)

// HeightOf returns how high rows are at some width. It describes them once more, unseen and with
// no input, so they must change nothing unless a control is used, and hold no scroll area.
func (c Canvas) HeightOf(width, gap float64, rows Rows) float64 {
	c.UI = &UI{Art: c.Art, Input: input.Frame{Fingers: c.Input.Fingers, Device: c.Input.Device}, Now: c.Now, root: c.root, size: c.size, fitted: c.fitted}
	c.root.UI, c.clip, c.root.clip = c.UI, gmath.Rect{}, gmath.Rect{}
	col := NewColumn(Box(0, 0, width, 0), gap)
	rows(c, col)
	return col.Used()
}

// Measuring reports whether this is such a pass.
func (c Canvas) Measuring() bool { return c.root.clip.IsEmpty() }

// Dialog draws rows on the panel "panel", in the middle of the screen. It is as wide as width and as
// high as they are, as far as the screen allows, and then they scroll. They are measured by HeightOf.
func (c Canvas) Dialog(width, gap float64, s *Scroll, rows Rows) {
	const margin, rim = 20, 6
	room := Inset(gmath.Rect{Max: c.Size()}, rim)
	width = min(width, room.Width())
	s.height = c.HeightOf(width-2*margin, gap, rows) + margin
	panel := Middle(room, width, min(s.height+margin, room.Height()))
	c.Panel("panel", panel)
	// Half of the margin lies on the page, to hold the outline of the focus.
	c.Page("page", Pad(panel, margin, margin/2), gap, s, func(c Canvas, col *Column) {
		col.Skip(margin / 2)
		rows(c, col)
		col.Skip(margin / 2)
	})
}
