package desk

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// TabHeight is that of a row of tabs.
const TabHeight = 30

// DrawTabs draws a tab for each name, sees to it that chosen is one of them,
// and reports whether the player chose another. The tab "buy" is the control "tab.buy".
func DrawTabs(c kit.Canvas, r gmath.Rect, names []string, chosen *string) (changed bool) {
	if !slices.Contains(names, *chosen) {
		*chosen = names[0]
	}
	width := min(104, r.Width()/float64(len(names)))
	c.Fill(kit.Box(r.Min.X, r.Max.Y-1, r.Width(), 1), 0, kit.Edge)
	for i, name := range names {
		tab, style := kit.Box(r.Min.X+float64(i)*width, r.Min.Y, width, r.Height()), kit.Style{Bold: true, Color: kit.Muted, Align: kit.Centre}
		response := c.Clickable("tab."+name, tab)
		if response.Clicked && name != *chosen {
			*chosen, changed = name, true
		}
		if response.Hovered || name == *chosen {
			c.Clipped(tab).Fill(kit.Box(tab.Min.X, tab.Min.Y, width, tab.Height()+8), 8, kit.Alpha(kit.Plum, 0.8))
		}
		if name == *chosen {
			style.Color = kit.Gold
			c.Fill(kit.Box(tab.Min.X, tab.Max.Y-3, width, 3), 0, kit.Gold)
		}
		c.Label(hud.Capitalised(name), tab, style)
	}
	return changed
}
