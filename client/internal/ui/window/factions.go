package window

import (
	"fmt"
	"maps"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
)

// drawFactions lists the player's core faction, and their standing in every minor one.
func drawFactions(c kit.Canvas, r gmath.Rect, scroll *kit.Scroll, v *desk.View) {
	const pitch = 34
	minor := slices.DeleteFunc(slices.Sorted(maps.Keys(v.Catalog.Factions)), func(id content.FactionID) bool { return !v.Catalog.Factions[id].Minor })
	list, y := c.ScrollArea("factions", r, float64(1+len(minor))*pitch, scroll), 0.0
	add := func(name, value string, style kit.Style, tip string) {
		row := kit.Box(0, y, r.Width()-kit.ScrollbarWidth, pitch-4)
		desk.DrawWell(list, row)
		list.Tooltip(list.Region(fmt.Sprint(y/pitch), row), tip)
		row.Min.X, row.Max.X, style.Bold, style.Align = desk.Margin, row.Max.X-desk.Margin, true, kit.Right
		row.Max.X -= 8 + list.Label(value, row, style)
		list.Label(name, row, kit.Style{Bold: true})
		y += pitch
	}
	core := "None"
	if v.Sheet.CoreFaction != "" {
		core = factionName(v.Sheet.CoreFaction, v)
	}
	add("Your people", core, kit.Style{Color: kit.Sky}, "Your core faction. Members of another may attack you on sight.")
	for _, id := range minor {
		value, style := "Neutral · 0", kit.Style{Color: kit.Muted}
		for _, s := range v.Sheet.Standings {
			switch {
			case s.Faction == id && s.Standing > 0:
				value, style.Color = fmt.Sprintf("Friend · %+d", s.Standing), kit.Leaf
			case s.Faction == id && s.Standing < 0:
				value, style.Color = fmt.Sprintf("Enemy · %+d", s.Standing), kit.Danger
			}
		}
		add(factionName(id, v), value, style, "Quests and kills change your standing. Below 0, the faction's friends may attack you.")
	}
}

func factionName(id content.FactionID, v *desk.View) string {
	if faction := v.Catalog.Factions[id]; faction != nil {
		return faction.Name
	}
	return string(id)
}
