package layoutui

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

func (v *View) drawLayouts(c kit.Canvas, r gmath.Rect) {
	e, current, col := v.editor, v.editor.Draft.Layout().Name, kit.NewColumn(r, gap)
	cells, free := kit.NewRow(col.Last(c.Target(24)), gap).Split(4, 4, 5.5, 5), !e.Busy()
	c.Named("layouts").Page("page", col.Rest(), 4, &v.panel.page, func(c kit.Canvas, col *kit.Column) {
		for _, entry := range e.Entries() {
			if v.drawEntry(c, col.Next(c.Target(42)), entry, entry.Name == current) {
				v.leaveDraft(func() { e.Use(entry.Name) })
			}
		}
	})
	// A page knows its height, and so can scroll, only once it has been drawn.
	if p := &v.panel; p.drawn == current && p.revealed != current {
		p.revealed = current
		c.Reveal("layout.layouts.use." + current)
	}
	v.panel.drawn = current
	naming := func(name, label string, r gmath.Rect, enabled, asksAtOnce bool) bool {
		clicked := button(c, name, label, r, enabled)
		if enabled && asksAtOnce {
			c.OpensKeyboard(r, false)
		}
		return clicked
	}
	if naming("new", "New", cells[0], free, !e.Dirty()) {
		v.leaveDraft(func() { v.askName("New layout", e.FreeName("My layout"), "", e.Create) })
	}
	if naming("copy", "Copy", cells[1], free, true) {
		v.askName("Save a copy", e.FreeName(current), "", e.Copy)
	}
	if naming("rename", "Rename", cells[2], free && e.Own(), true) {
		v.askName("Rename the layout", current, current, e.Rename)
	}
	if button(c, "delete", "Delete", cells[3], free && e.Own()) {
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
	row := kit.NewRow(kit.Middle(r, r.Width()-10, 32), 8)
	v.drawThumbnail(c, row.Next(57), entry.Layout)
	lines := kit.NewColumn(row.Rest(), 0)
	c.Label(entry.Name, lines.Next(17), kit.Style{Bold: true})
	c.Label(note, lines.Rest(), kit.Style{Size: 11, Color: kit.Muted})
	return response.Clicked && !current
}

// drawThumbnail shows a layout on a wide screen, which is a small one if the layout is for handhelds.
func (v *View) drawThumbnail(c kit.Canvas, r gmath.Rect, layout hudlayout.Layout) {
	screen := gmath.Vec{X: 1280, Y: 720}
	if layout.Handheld() {
		screen = screen.Mulf(0.65)
	}
	thumb, spots := stage{Canvas: c, area: r, zoom: r.Height() / screen.Y}, layout.Place(screen)
	c.Fill(r, 2, kit.Alpha(kit.Jade, 0.55))
	for _, id := range v.widgets {
		if p := layout.Widgets[id]; !p.Hidden && p.Show == hudlayout.Always {
			c.Fill(thumb.rect(spots[id].Area), 0, kit.Alpha(kit.Paper, 0.8))
		}
	}
}
