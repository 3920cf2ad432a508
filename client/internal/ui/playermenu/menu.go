// Package playermenu is the menu of all that can be done with a player.
// Widgets and windows open it with gameview.View.OpenPlayerMenu.
package playermenu

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const (
	margin, headHeight = 6, 44
	rowHeight          = 26
	// columnWidth is that of an entry, and fingerWidth what a finger gets.
	columnWidth, fingerWidth = 216, 250
	// aside keeps the menu off the cursor, so that the rest of a double click finds no entry.
	aside = 8
)

// Menu is closed until Open is called. Its controls are "playerMenu." and an entry's name.
type Menu struct {
	// These open other parts of the interface. An entry whose function is nil is left out.
	Whisper, Write   func(name string)
	ChangeAppearance func()
	// Unfriend asks before it ends a friendship.
	Unfriend func(name string, v *gameview.View)
	// Ask shows the prompt for a report.
	Ask func(desk.Prompt)

	name string
	// at is where the cursor was, in logical pixels. It is taken on the first frame, which ends fresh.
	at     gmath.Vec
	fresh  bool
	scroll kit.Scroll
}

// Open shows the menu for a player at the cursor.
func (m *Menu) Open(name string) { m.name, m.fresh = name, true }

// Close reports whether the menu was open.
func (m *Menu) Close() bool {
	open := m.name != ""
	m.name = ""
	return open
}

// Draw describes the menu, if it is open. It holds the focus. Esc, or a press anywhere else, closes it.
func (m *Menu) Draw(screen kit.Canvas, v *gameview.View) {
	if m.name == "" {
		return
	}
	c := screen.Named("playerMenu").About(m.name)
	switch pressed := c.Input.Left.Pressed || c.Input.Right.Pressed; {
	case m.fresh:
		m.at, m.fresh, m.scroll = screen.Cursor(), false, kit.Scroll{}
		c.ForgetFocus()
	case pressed && !c.PressedWithin() || c.TakeKey("Escape") > 0:
		m.Close()
		return
	}
	if c.HoldFocus(); c.Input.Fingers { // the tap that closes it does nothing else
		screen.Region("outsideMenu", screen.Glass())
	}
	p := find(m.name, v)
	entries := m.entries(p, v)
	rows := func(c kit.Canvas, col *kit.Column) { m.drawEntries(c, col, entries) }
	size := sizeOf(c, rows)
	c = c.At(gmath.Vec{X: beside(m.at.X, size.X, screen.Size().X), Y: beside(m.at.Y, size.Y, screen.Size().Y)}, 1)

	c.Tooltip(kit.Response{Hovered: true}, "") // that of the button which opened it would cover it
	c.Panel("panel", gmath.Rect{Max: size})
	col := kit.NewColumn(gmath.Rect{Max: size}, 0)
	drawHead(c, kit.Inset(col.Next(headHeight), 3), p, v)
	col.Last(margin)
	c.Page("page", kit.Pad(col.Rest(), kit.ScrollbarWidth, 0), 0, &m.scroll, rows)
}

func entryWidth(c kit.Canvas) float64 {
	if c.Input.Fingers {
		return fingerWidth
	}
	return columnWidth
}

// sizeOf adds columns until the entries fit the screen's height. If no more fit its width, they scroll.
func sizeOf(c kit.Canvas, rows kit.Rows) (size gmath.Vec) {
	for width := entryWidth(c); ; width += entryWidth(c) {
		size = gmath.Vec{X: width + 2*kit.ScrollbarWidth, Y: headHeight + c.HeightOf(width, 0, rows) + margin}
		if size.Y <= c.Size().Y || size.X+entryWidth(c) > c.Size().X {
			size.Y = min(size.Y, c.Size().Y)
			return size
		}
	}
}

// beside returns where a length starts that lies after a point if it fits, else before it, and always within room.
func beside(point, length, room float64) float64 {
	start := point + aside
	if start+length > room {
		start = point - aside - length
	}
	return gmath.Clamp(start, 0, max(0, room-length))
}

// drawEntries gives each group of entries a grid.
func (m *Menu) drawEntries(c kit.Canvas, col *kit.Column, entries []entry) {
	for len(entries) > 0 {
		n, width := 1, entryWidth(c)-1
		for n < len(entries) && !entries[n].apart {
			n++
		}
		if entries[0].half {
			width /= 2
		}
		if entries[0].apart {
			c.Fill(kit.Pad(col.Next(5), 4, 2), 0, kit.Edge)
		}
		for i, r := range col.Grid(n, width, c.Target(rowHeight), 0) {
			if drawEntry(c, r, entries[i]) {
				m.Close()
				entries[i].do()
			}
		}
		entries = entries[n:]
	}
}

func drawHead(c kit.Canvas, r gmath.Rect, p player, v *gameview.View) {
	c.Fill(r, 8, kit.Alpha(kit.Plum, 0.75))
	row, title := kit.NewRow(kit.Pad(r, 5, 3), 6), kit.Style{Size: kit.HeadingSize, Bold: true}
	if !p.near {
		c.FittedLabel(p.name, kit.Pad(row.Rest(), 6, 0), title)
		return
	}
	depict.Portrait(c, art.LookOf(v.Catalog, p.Appear), row.Next(32), kit.Sky)
	lines := kit.NewColumn(row.Rest(), 0)
	c.FittedLabel(p.name, lines.Next(17), title)
	c.Label(fmt.Sprint(v.Catalog.ClassName(p.Class), " ", p.Level), lines.Rest(), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
}

// drawEntry reports whether it was chosen. One that cannot work says why beside its label.
func drawEntry(c kit.Canvas, r gmath.Rect, e entry) bool {
	text := kit.Pad(r, 8, 0)
	if e.obstacle != "" {
		c.Region(e.name, r)
		if text.Min.X += 6 + c.Label(e.label, text, kit.Style{Color: kit.Alpha(kit.Muted, 0.6)}); !e.half {
			c.Label(e.obstacle, text, kit.Style{Size: 11, Color: kit.Muted, Align: kit.Right})
		}
		return false
	}
	response := c.About(e.label).Clickable(e.name, r)
	if e.types {
		c.OpensKeyboard(r, false)
	}
	if response.Hovered {
		c.Fill(r, 6, kit.Plum)
	} else if c.Input.Fingers { // with no hovering, nothing else shows that it is a button
		c.Fill(kit.Inset(r, 2), 6, kit.Alpha(kit.Plum, 0.5))
	}
	c.Label(e.label, text, kit.Style{})
	return response.Clicked
}
