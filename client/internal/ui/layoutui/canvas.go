package layoutui

import (
	"fmt"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// preview is another device's screen. The zero preview is this one.
type preview struct {
	size gmath.Vec
	kind editor.Kind
}

var desktopSizes = []gmath.Vec{{X: 800, Y: 600}, {X: 1024, Y: 768}, {X: 1280, Y: 720}, {X: 1366, Y: 768}, {X: 1920, Y: 1080}, {X: 2560, Y: 1440}, {X: 3440, Y: 1440}, {X: 3840, Y: 2160}}

var handhelds = []struct {
	name, label string
	preview
}{
	{"phone", "Phone upright", preview{gmath.Vec{X: 390, Y: 844}, editor.Phone}},
	{"sideways", "Phone sideways", preview{gmath.Vec{X: 667, Y: 375}, editor.Phone}},
	{"tablet", "Tablet", preview{gmath.Vec{X: 1024, Y: 768}, editor.Tablet}},
}

func sizeLabel(size gmath.Vec) string { return fmt.Sprintf("%.0f×%.0f", size.X, size.Y) }

func (v *View) drawCanvas(c kit.Canvas, col *kit.Column) {
	snap := &v.editor.Draft.Snap
	c.Label("Snap to", col.Next(18), heading)
	c.Checkbox("snap.widgets", "Other widgets", col.Next(c.Target(20)), &snap.Widgets)
	c.Checkbox("snap.screen", "The screen's edges and centre", col.Next(c.Target(20)), &snap.Screen)
	row := col.Row(c.Target(22), gap)
	c.Checkbox("snap.grid", "A grid of", row.Next(90), &snap.Grid)
	for i, cell := range row.Even(4) {
		size := 4 << i
		if label := strconv.Itoa(size); choice(c, "grid."+label, label, cell, snap.GridSize == float64(size)) {
			snap.Grid, snap.GridSize = true, float64(size)
		}
	}
	c.Label("Preview on another screen", col.Next(18), heading)
	v.drawPreviews(c, col)
	v.footnote(c, col, "You can edit in a preview. Fitting a small screen never changes the layout.")
}

func (v *View) drawPreviews(c kit.Canvas, col *kit.Column) {
	offer := func(name, label string, r gmath.Rect, p preview) {
		if choice(c, "preview."+name, label, r, v.preview == p) {
			v.preview = p
		}
	}
	cells := col.Grid(1+len(desktopSizes), col.Width()/3.5, c.Target(22), gap)
	offer("This screen", "This screen", cells[0], preview{})
	for i, size := range desktopSizes {
		offer(sizeLabel(size), sizeLabel(size), cells[1+i], preview{size, editor.Desktop})
	}
	for i, cell := range col.Row(c.Target(22), gap).Split(9, 10, 5) {
		offer(handhelds[i].name, handhelds[i].label, cell, handhelds[i].preview)
	}
	if kind := v.preview.kind; kind == editor.Phone || kind == editor.Tablet {
		name := v.editor.FirstOn(kind).Name
		if name != v.editor.Draft.Layout().Name && c.Button("useFirst", fmt.Sprintf("Open the layout that a %s starts with", kind), col.Next(c.Target(22)), kit.Main) {
			v.leaveDraft(func() { v.editor.Visit(name) })
		}
	}
}
