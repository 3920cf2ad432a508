package desk

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// TabHeight is that of a row of tabs, for a mouse.
const TabHeight = 30

// DrawTabs takes a tab for each name from a column, in as many rows as they need. It sees to it that
// chosen is one of them, and reports whether the player chose another. The tab "buy" is the control "tab.buy".
// A gamepad's shoulder buttons step through them.
func DrawTabs(c kit.Canvas, col *kit.Column, names []string, chosen *string) (changed bool) {
	const roomyWidth = 104
	if !slices.Contains(names, *chosen) {
		*chosen = names[0]
	}
	style, widths := kit.Style{Bold: true, Color: kit.Muted, Align: kit.Centre}, make([]float64, len(names))
	for i, name := range names {
		widths[i] = c.Target(c.Measure(phrase.Capitalised(name), style) + 14)
	}
	area, count := col.Rest(), float64(len(names))
	if slices.Max(widths) <= roomyWidth && !c.Compact() && count*roomyWidth <= area.Width() {
		area.Max.X, widths = area.Min.X+count*roomyWidth, slices.Repeat([]float64{roomyWidth}, len(names))
	}
	rows := kit.NewColumn(area, 0)
	tabs := rows.Flow(c.Target(TabHeight), 0, widths...)
	c.Fill(kit.NewColumn(col.Next(rows.Used()), 0).Last(1), 0, kit.Edge)
	if c.FocusedWithin() {
		if step := c.TakeKey(keymap.PadRB) - c.TakeKey(keymap.PadLB); step != 0 {
			*chosen, changed = names[(slices.Index(names, *chosen)+step+len(names))%len(names)], true
		}
	}
	for i, name := range names {
		if drawTab(c, name, tabs[i], style, name == *chosen) && name != *chosen {
			*chosen, changed = name, true
		}
	}
	return changed
}

func drawTab(c kit.Canvas, name string, tab gmath.Rect, style kit.Style, chosen bool) (clicked bool) {
	response := c.Clickable("tab."+name, tab)
	if response.Hovered || chosen {
		plate := tab
		plate.Max.Y += 8 // only its top is rounded
		c.Clipped(tab).Fill(plate, 8, kit.Alpha(kit.Plum, 0.8))
	}
	if chosen {
		style.Color = kit.Gold
		c.Fill(kit.NewColumn(tab, 0).Last(3), 0, kit.Gold)
	}
	c.Label(phrase.Capitalised(name), tab, style)
	return response.Clicked
}
