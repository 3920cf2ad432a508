// Package playermenu is the menu of all that can be done with a player.
// Widgets and windows open it with hud.View.OpenPlayerMenu.
package playermenu

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const (
	width, margin = 216, 6
	headHeight    = 44
	rowHeight     = 26
	// aside keeps the menu off the cursor, so that the rest of a double click finds no entry.
	aside = 8
)

// Menu is closed until Open is called. Its controls are "playerMenu." and an entry's name.
type Menu struct {
	// These open other parts of the interface. An entry whose function is nil is left out.
	Whisper, Write   func(name string)
	ChangeAppearance func()
	// Unfriend asks before it ends a friendship.
	Unfriend func(name string, v *hud.View)
	// Ask shows the prompt for a report.
	Ask func(desk.Prompt)

	name string
	// at is where the cursor was, in logical pixels. It is taken on the first frame, which ends fresh.
	at    gmath.Vec
	fresh bool
}

// Open shows the menu for a player at the cursor.
func (m *Menu) Open(name string) { m.name, m.fresh = name, true }

// Close reports whether the menu was open.
func (m *Menu) Close() bool {
	open := m.name != ""
	m.name = ""
	return open
}

// Draw describes the menu, if it is open. A press anywhere else closes it.
func (m *Menu) Draw(screen kit.Canvas, v *hud.View) {
	if m.name == "" {
		return
	}
	c := screen.Named("playerMenu").About(m.name)
	switch pressed := c.Input.Left.Pressed || c.Input.Right.Pressed; {
	case m.fresh:
		m.at, m.fresh = screen.Cursor(), false
	case pressed && !c.PressedWithin():
		m.Close()
		return
	}
	p := find(m.name, v)
	entries := m.entries(p, v)
	areas, bottom := arrange(entries)
	size := gmath.Vec{X: width, Y: bottom + margin}
	scale := min(1, screen.Size().X/size.X, screen.Size().Y/size.Y)
	shown := size.Mulf(scale)
	c = c.At(gmath.Vec{X: beside(m.at.X, shown.X, screen.Size().X), Y: beside(m.at.Y, shown.Y, screen.Size().Y)}, scale)

	c.Tooltip(kit.Response{Hovered: true}, "") // that of the button which opened it would cover it
	c.Panel("panel", gmath.Rect{Max: size})
	drawHead(c, p, v)
	for i, e := range entries {
		if e.apart {
			c.Fill(kit.Box(2*margin, areas[i].Min.Y-3, width-4*margin, 1), 0, kit.Edge)
		}
		if drawEntry(c, areas[i], e) {
			m.Close()
			e.do()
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

// arrange gives each entry a row, or half of one.
func arrange(entries []entry) (areas []gmath.Rect, bottom float64) {
	const full = width - 2*margin
	bottom = headHeight
	halfFree := false
	for _, e := range entries {
		if e.half && halfFree {
			areas, halfFree = append(areas, kit.Box(margin+full/2, bottom-rowHeight, full/2, rowHeight)), false
			continue
		}
		if e.apart {
			bottom += 5
		}
		r := kit.Box(margin, bottom, full, rowHeight)
		if halfFree = e.half; e.half {
			r.Max.X -= full / 2
		}
		areas, bottom = append(areas, r), bottom+rowHeight
	}
	return areas, bottom
}

func drawHead(c kit.Canvas, p player, v *hud.View) {
	c.Fill(kit.Box(3, 3, width-6, headHeight-6), 8, kit.Alpha(kit.Plum, 0.75))
	title := kit.Style{Size: kit.HeadingSize, Bold: true}
	if !p.near {
		c.Label(p.name, kit.Box(2*margin+2, 0, width-4*margin, headHeight), title)
		return
	}
	hud.Portrait(c, art.LookOf(v.Catalog, p.Appear), kit.Box(margin+2, margin, 32, 32), kit.Sky)
	c.Label(p.name, kit.Box(48, 6, width-56, 18), title)
	c.Label(fmt.Sprint(v.Catalog.ClassName(p.Class), " ", p.Level), kit.Box(48, 23, width-56, 15), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
}

// drawEntry reports whether it was chosen. One that cannot work says why beside its label.
func drawEntry(c kit.Canvas, r gmath.Rect, e entry) bool {
	text := kit.Box(r.Min.X+8, r.Min.Y, r.Width()-16, r.Height())
	if e.obstacle != "" {
		c.Region(e.name, r)
		if text.Min.X += 6 + c.Label(e.label, text, kit.Style{Color: kit.Alpha(kit.Muted, 0.6)}); !e.half {
			c.Label(e.obstacle, text, kit.Style{Size: 11, Color: kit.Muted, Align: kit.Right})
		}
		return false
	}
	response := c.About(e.label).Clickable(e.name, r)
	if response.Hovered {
		c.Fill(r, 6, kit.Plum)
	}
	c.Label(e.label, text, kit.Style{})
	return response.Clicked
}
