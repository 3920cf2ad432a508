package layoutui

import (
	"fmt"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

func (v *View) drawLayouts(c kit.Canvas, col column) {
	const pitch, buttonHeight = 46, 24
	e, entries, current := v.editor, v.editor.Entries(), v.editor.Draft.Layout().Name
	r := col.row(col.Height() - buttonHeight - 2*gap)
	list := c.ScrollArea("layouts", r, float64(len(entries))*pitch, &v.panel.stored)
	for i, entry := range entries {
		if v.drawEntry(list, kit.Box(0, float64(i)*pitch, r.Width()-kit.ScrollbarWidth, pitch-4), entry, entry.Name == current) {
			v.leaveDraft(func() { e.Use(entry.Name) })
		}
	}
	row, free := col.row(buttonHeight), !e.Busy()
	if button(c, "new", "New", cell(row, 0, 4), free) {
		v.leaveDraft(func() { v.askName("New layout", e.FreeName("My layout"), "", e.Create) })
	}
	if button(c, "copy", "Copy", cell(row, 1, 4), free) {
		v.askName("Save a copy", e.FreeName(current), "", e.Copy)
	}
	if button(c, "rename", "Rename", cell(row, 2, 4), free && e.Own()) {
		v.askName("Rename the layout", current, current, e.Rename)
	}
	if button(c, "delete", "Delete", cell(row, 3, 4), free && e.Own()) {
		v.confirm("Delete this layout?", fmt.Sprintf("%q goes from all your devices, for good.", current), "Delete", e.Delete)
	}
}

// drawEntry draws a layout with a thumbnail, and reports whether it was chosen.
func (v *View) drawEntry(c kit.Canvas, r gmath.Rect, entry editor.Entry, current bool) bool {
	response, fill, note := c.Clickable("use."+entry.Name, r), kit.Alpha(kit.Night, 0.6), "Yours"
	if response.Hovered || current {
		fill = kit.Plum
	}
	if entry.Preset {
		note = "Preset: changes are saved as a copy"
	}
	c.Fill(r, 6, fill)
	if current {
		c.Outline(r, 6, 1.5, kit.Teal)
	}
	screen := gmath.Vec{X: 1280, Y: 720}
	thumb := stage{c, kit.Box(r.Min.X+5, r.Min.Y+5, 57, 32), 32 / screen.Y}
	c.Fill(thumb.area, 2, kit.Alpha(kit.Jade, 0.55))
	spots := entry.Place(screen)
	for _, id := range v.widgets {
		if p := entry.Widgets[id]; !p.Hidden && p.Show == hudlayout.Always {
			c.Fill(thumb.rect(spots[id].Area), 0, kit.Alpha(kit.Paper, 0.8))
		}
	}
	text := kit.Box(thumb.area.Max.X+8, r.Min.Y+4, r.Max.X-thumb.area.Max.X-14, 18)
	c.Label(entry.Name, text, kit.Style{Bold: true})
	c.Label(note, text.Add(gmath.Vec{Y: 16}), kit.Style{Size: 11, Color: kit.Muted})
	return response.Clicked && !current
}

var previews = []gmath.Vec{{}, {X: 800, Y: 600}, {X: 1024, Y: 768}, {X: 1280, Y: 720}, {X: 1366, Y: 768}, {X: 1920, Y: 1080}, {X: 2560, Y: 1440}, {X: 3440, Y: 1440}, {X: 3840, Y: 2160}}

func sizeLabel(size gmath.Vec) string {
	if size.IsZero() {
		return "This screen"
	}
	return fmt.Sprintf("%.0f×%.0f", size.X, size.Y)
}

func (v *View) drawCanvas(c kit.Canvas, col column) {
	snap := &v.editor.Draft.Snap
	c.Label("Snap to", col.row(22), heading)
	c.Checkbox("snap.widgets", "Other widgets", col.row(20), &snap.Widgets)
	c.Checkbox("snap.screen", "The screen's edges and centre", col.row(20), &snap.Screen)
	row := col.row(22)
	c.Checkbox("snap.grid", "A grid of", cell(row, 0, 3), &snap.Grid)
	row.Min.X = cell(row, 1, 3).Min.X
	for i, size := range []int{4, 8, 16, 32} {
		if label := strconv.Itoa(size); choice(c, "grid."+label, label, cell(row, i, 4), snap.GridSize == float64(size)) {
			snap.Grid, snap.GridSize = true, float64(size)
		}
	}
	col.row(4)
	c.Label("Preview on another screen", col.row(22), heading)
	for i, size := range previews {
		if i%3 == 0 {
			row = col.row(26)
		}
		if choice(c, "preview."+sizeLabel(size), sizeLabel(size), cell(row, i%3, 3), v.preview == size) {
			v.preview = size
		}
	}
	col.footnote(c, "A preview has your UI scale, and you can edit in it. Fitting a small screen never changes the layout.")
}
