package window

import (
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strconv"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
)

// drawFactions lists the player's core faction, and their standing in every minor one.
func drawFactions(c kit.Canvas, col *kit.Column, v *desk.View) {
	minor := slices.DeleteFunc(slices.Sorted(maps.Keys(v.Catalog.Factions)), func(id content.FactionID) bool { return !v.Catalog.Factions[id].Minor })
	add := func(i int, name, value string, tint color.NRGBA, tip string) {
		c.Tooltip(c.Region(strconv.Itoa(i), entry{title: name, aside: value, asideColor: tint}.draw(c, col).whole), tip)
	}
	core := "None"
	if v.Sheet.CoreFaction != "" {
		core = factionName(v.Sheet.CoreFaction, v)
	}
	add(0, "Your people", core, kit.Sky, "Your core faction. Members of another may attack you on sight.")
	for i, id := range minor {
		value, tint := "Neutral · 0", kit.Muted
		for _, s := range v.Sheet.Standings {
			switch {
			case s.Faction == id && s.Standing > 0:
				value, tint = fmt.Sprintf("Friend · %+d", s.Standing), kit.Leaf
			case s.Faction == id && s.Standing < 0:
				value, tint = fmt.Sprintf("Enemy · %+d", s.Standing), kit.Danger
			}
		}
		add(i+1, factionName(id, v), value, tint, "Quests and kills change your standing. Below 0, the faction's friends may attack you.")
	}
}

func factionName(id content.FactionID, v *desk.View) string {
	if faction := v.Catalog.Factions[id]; faction != nil {
		return faction.Name
	}
	return string(id)
}
