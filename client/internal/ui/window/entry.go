package window

import (
	"cmp"
	"image/color"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// entryGap lies between the rows of a list.
const entryGap = 4

// entry is a row of a list: a picture, a title over a note, and cells for controls.
type entry struct {
	pictured              bool
	title, note           string
	titleColor, noteColor color.NRGBA
	// aside is a few words on the right, which have a cell after the others.
	aside      string
	asideColor color.NRGBA
	// cells are widths, from the right.
	cells []float64
}

// entryPlaces is where the caller draws the rest of an entry.
type entryPlaces struct {
	whole, picture gmath.Rect
	cells          []gmath.Rect
}

// draw takes a row as high as the wrapped text. The cells go under the text if they would leave it too narrow.
func (e entry) draw(c kit.Canvas, col *kit.Column) (at entryPlaces) {
	const padding, gap, leastText = 4, 6, 170
	title, note := kit.Style{Bold: true, Color: e.titleColor}, kit.Style{Size: kit.SmallSize, Color: cmp.Or(e.noteColor, kit.Muted)}
	aside := kit.Style{Bold: true, Color: e.asideColor, Align: kit.Right}
	indent, least, cellHeight, taken := 8.0, 22.0, title.LineHeight(), 0.0
	if len(e.cells) > 0 {
		cellHeight = c.Target(28)
	}
	if c.Measure(e.aside, aside) > col.Width()/2 {
		e.note, e.aside, note.Color = strings.TrimSpace(e.aside+"\n"+e.note), "", e.asideColor
	} else if e.aside != "" {
		e.cells = append(e.cells, c.Measure(e.aside, aside)+6)
	}
	for _, width := range e.cells {
		taken += width + gap
	}
	if e.pictured {
		least = c.Target(40)
		indent = least + 10
	}
	width, under := col.Width()-3*padding-indent, 0.0
	if width-taken >= min(leastText, max(c.Measure(e.title, title), c.Measure(e.note, note))+2) && (!e.pictured || width-taken >= leastText) {
		width, least = width-taken, max(least, cellHeight)
	} else {
		under = cellHeight + padding
	}
	text := c.ParagraphHeight(e.title, width, title) + c.ParagraphHeight(e.note, width, note)
	at.whole = col.Next(max(least, text+2) + under + 2*padding)
	desk.DrawWell(c, at.whole)

	rows := kit.NewColumn(kit.Inset(at.whole, padding), padding)
	top := rows.Row(max(least, text+2), 0)
	at.picture = kit.NewRow(kit.NewColumn(top.Next(indent), 0).Next(least), 0).Next(least)
	lines := kit.NewColumn(kit.Middle(top.Next(width), width, text), 0)
	c.Text(lines, e.title, title)
	c.Text(lines, e.note, note)
	strip := top.Rest()
	if under > 0 {
		strip = rows.Rest()
	}
	cells := kit.NewRow(kit.Pad(strip, padding, (strip.Height()-cellHeight)/2), gap)
	for _, width := range e.cells {
		at.cells = append(at.cells, cells.Last(width))
	}
	if e.aside != "" {
		c.Label(e.aside, kit.Pad(at.cells[len(at.cells)-1], 2, 0), aside)
	}
	return at
}

// besideScrollbar returns r less the room for a Page's scrollbar, which a phone has in the window's margin.
func besideScrollbar(c kit.Canvas, r gmath.Rect) gmath.Rect {
	if !c.Compact() {
		r.Max.X -= kit.ScrollbarWidth
	}
	return r
}

// lowAndWide reports whether a window, as on a phone held sideways, should put its heading beside its list.
func lowAndWide(size gmath.Vec) bool { return size.Y < 340 && size.X > 540 }
