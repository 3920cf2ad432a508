package evolve

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// row is one change, or one requirement.
type row struct {
	icon         string
	tint         color.NRGBA
	text, detail string
	ability      *content.Ability
}

// drawRows takes a captioned list from a column.
func drawRows(c kit.Canvas, col *kit.Column, caption string, rows []row, v *desk.View) {
	list := kit.NewColumn(col.Rest(), 2)
	desk.DrawCaption(c, caption, list.Next(18))
	for i, r := range rows {
		cells := kit.NewRow(list.Rest(), 7)
		c.Icon(r.icon, kit.Middle(kit.NewColumn(cells.Next(15), 0).Next(19), 15, 15), r.tint)
		lines := kit.NewColumn(cells.Rest(), 0)
		c.Text(lines, r.text, kit.Style{})
		c.Text(lines, r.detail, kit.Style{Size: kit.SmallSize, Color: kit.Muted})
		// Each is a stop, so that the arrows scroll through them.
		if spot := c.Spot(fmt.Sprint(i), list.Next(lines.Used())); r.ability != nil {
			c.StyledTooltip(spot, func() []kit.TipLine { return barslot.AbilityTip(r.ability, v.View) })
		}
	}
	col.Next(list.Used())
}

func change(better bool, text string) row {
	if better {
		return row{icon: icon, tint: kit.Leaf, text: text}
	}
	return row{icon: "icons/close.svg", tint: kit.Muted, text: text}
}

func changesOf(pet protocol.Pet, way game.Evolution, v *desk.View) (rows []row) {
	was, will := v.Catalog.Forms[pet.Entity], v.Catalog.Forms[way.Into]
	if way.MaxHP != pet.MaxHP {
		rows = append(rows, change(way.MaxHP > pet.MaxHP, fmt.Sprintf("Health %d, from %d", way.MaxHP, pet.MaxHP)))
	}
	if was.Strength > 0 && will.Strength != was.Strength {
		rows = append(rows, change(will.Strength > was.Strength, fmt.Sprintf("Damage %+g%%", math.Round(100*will.Strength/was.Strength-100))))
	}
	if will.Class != was.Class {
		rows = append(rows, row{icon: "icons/onward.svg", tint: kit.Sky, text: fmt.Sprintf("Class: %s, from %s", will.Class, was.Class)})
	}
	if from, to := depict.ElementOf(pet.Entity, v.Catalog), depict.ElementOf(way.Into, v.Catalog); to == nil && from != nil {
		rows = append(rows, change(false, "Loses its element, "+from.Name))
	} else if to != from {
		rows = append(rows, row{icon: "icons/onward.svg", tint: kit.Sky, text: "Its element becomes " + to.Name})
	}
	if carried, carries := v.Catalog.Entities[pet.Entity].Rideable, v.Catalog.Entities[way.Into].Rideable; carries && !carried {
		rows = append(rows, row{icon: "icons/ride.svg", tint: kit.Gold, text: "Can be ridden"})
	} else if carried && !carries {
		rows = append(rows, change(false, "Can no longer be ridden"))
	}
	rows = slices.Concat(rows, abilityRows(will, was, true, pet, v), abilityRows(was, will, false, pet, v))
	if rows == nil {
		rows = []row{{icon: "marks/spark.svg", tint: kit.Sky, text: "Only its looks"}}
	}
	return rows
}

// abilityRows lists what one form knows and another does not.
func abilityRows(form, other content.Form, gained bool, pet protocol.Pet, v *desk.View) (rows []row) {
	for _, id := range form.Abilities {
		a := v.Catalog.Abilities[id]
		if a == nil || slices.Contains(other.Abilities, id) {
			continue
		}
		r := change(false, "Forgets "+a.Name)
		if gained {
			r = change(true, "Learns "+a.Name)
			if r.detail = a.Description; a.Level > int(pet.Level) {
				r.text += fmt.Sprint(" at level ", a.Level)
			}
		}
		r.ability = a
		rows = append(rows, r)
	}
	return rows
}

func needsOf(pet protocol.Pet, met game.Evolution, v *desk.View) (rows []row) {
	need := func(has bool, text, lacking string) {
		if has {
			rows = append(rows, row{icon: "icons/tick.svg", tint: kit.Leaf, text: text})
		} else {
			rows = append(rows, row{icon: "marks/ring.svg", tint: kit.Amber, text: text, detail: lacking})
		}
	}
	for _, way := range v.Catalog.Forms[pet.Entity].Evolves {
		if way.Into != met.Into {
			continue
		}
		if way.Level > 1 {
			need(met.HasLevel, fmt.Sprint("Level ", way.Level), fmt.Sprintf("%s is level %d", pet.Name, pet.Level))
		}
		if way.Item != "" {
			need(met.HasItem, desk.ItemName(protocol.Stack{Item: way.Item}, v)+", which it uses up", SourcesOf(way.Item, v))
		}
		if way.Hint != "" {
			need(met.HasCondition, way.Hint, "Not at the moment")
		}
	}
	if rows == nil {
		need(true, "Only your word", "")
	}
	return rows
}

// SourcesOf says who drops or sells an item that an evolution needs.
func SourcesOf(item content.ItemID, v *desk.View) string {
	var names []string
	for _, mob := range v.Catalog.Directions.Sources[item] {
		names = append(names, v.Catalog.Entities[mob].Name)
	}
	if names == nil {
		return "It must be in your bag"
	}
	return "From " + strings.Join(names, ", ")
}
