package hud

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// mostCounters is how many pets or elements a matchup's row suggests.
const mostCounters = 4

// drawMatchup fills a row with a creature's element, how the pet that is out fares against it, and which pets would do better.
func drawMatchup(c kit.Canvas, row gmath.Rect, target replica.Entity, element *content.Element, v *gameview.View) {
	cells := kit.NewRow(row, 4)
	badge := cells.Next(row.Height())
	depict.ElementBadge(c, badge, element)
	row = cells.Rest()

	words, tint := element.Name, kit.Muted
	tip := weaknessOf(element, v)
	if target.OwnerName != v.You.Name && (target.Kind == protocol.KindPet || target.Attitude != protocol.Friendly) {
		row.Max.X = drawCounters(c, row, element, v)
		for _, pet := range petsWith(v, protocol.PetActive) {
			matchup := v.Catalog.Elements.Matchup(pet.Element, element.ID)
			verdict, verdictTint := VerdictOf(matchup)
			words, tint = element.Name+" · your pet is "+verdict, verdictTint
			if matchup != content.MatchupEven {
				tip += fmt.Sprintf(" %s deals × %g damage to it.", typeset.Isolate(pet.Name), v.Catalog.Rules.Elements.Multiplier(matchup))
			}
		}
	}
	c.FittedLabel(words, row, kit.Style{Size: kit.SmallSize, Bold: true, Color: tint})
	c.Tooltip(c.Region("element", gmath.Rect{Min: badge.Min, Max: row.Max}), tip)
}

// WeaknessOf names the elements that beat one, joined by "and". It is empty if none does.
func WeaknessOf(element *content.Element, v *gameview.View) string {
	var names []string
	for _, e := range v.Catalog.Elements.Beating(element.ID) {
		names = append(names, e.Name)
	}
	return strings.Join(names, " and ")
}

func weaknessOf(element *content.Element, v *gameview.View) string {
	var names []string
	for _, e := range v.Catalog.Elements.Beating(element.ID) {
		names = append(names, e.Name)
	}
	if len(names) == 0 {
		return element.Name + "."
	}
	return element.Name + " is weak to " + strings.Join(names, " and ") + "."
}

// VerdictOf words a matchup, and gives its colour.
func VerdictOf(m content.Matchup) (string, color.NRGBA) {
	switch m {
	case content.MatchupStrong:
		return "strong", kit.Leaf
	case content.MatchupWeak:
		return "weak", kit.Danger
	default:
		return "even", kit.Muted
	}
}

// drawCounters fills row from its right with the pets that would be strong, or else with
// the elements that would, and returns where that leaves off.
func drawCounters(c kit.Canvas, row gmath.Rect, foe *content.Element, v *gameview.View) float64 {
	pets, elements := game.Counters(v.Roster.Pets, v.Catalog.Elements, foe.ID), v.Catalog.Elements.Beating(foe.ID)
	label, count, side := "Strong:", min(len(pets), mostCounters), row.Height()+4
	if count == 0 {
		label, count, side = "Weak to", min(len(elements), mostCounters), row.Height()
	}
	if count == 0 {
		return row.Max.X
	}
	rest := kit.NewRow(row, 4)
	cells := kit.NewRow(rest.Last(float64(count)*(side+1)-1), 1)
	for i := range count {
		r := kit.Middle(cells.Next(side), side, side)
		if len(pets) == 0 {
			depict.ElementBadge(c, r, elements[i])
			c.Tooltip(c.Region("beats."+string(elements[i].ID), r), "A pet of "+elements[i].Name+" would be strong here.")
			continue
		}
		pet := pets[i]
		response := c.Clickable("counter."+pet.Name, r)
		ring := kit.Leaf
		if response.Hovered {
			ring = kit.Gold
		}
		depict.Portrait(c, art.LookOfPet(v.Catalog, pet), r, ring)
		c.Tooltip(response, fmt.Sprintf("%s, level %d, would be strong here. %s to bring it out.", typeset.Isolate(pet.Name), pet.Level, c.ClickWord()))
		if response.Clicked {
			v.Do.Send(&protocol.PetOrder{Verb: protocol.PetSummon, Pets: []protocol.PetID{pet.ID}})
		}
	}
	row = rest.Rest()
	return row.Max.X - 6 - c.Label(label, row, kit.Style{Size: 11, Color: kit.Muted, Align: kit.Right})
}
