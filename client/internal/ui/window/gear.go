package window

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// change is one of gear's numbers, on one piece and on another.
type change struct {
	name     string
	from, to float64
}

// changesOf lists the numbers that differ, to the one decimal that is shown.
func changesOf(from, to protocol.Gear) []change {
	tenths := func(x float64) float64 { return math.Round(x*10) / 10 }
	changes, after := []change{{"weapon damage", tenths(from.WeaponDamage), tenths(to.WeaponDamage)}}, statsOf(to.Bonus)
	for i, before := range statsOf(from.Bonus) {
		changes = append(changes, change{strings.ToLower(before.name), float64(before.value), float64(after[i].value)})
	}
	return slices.DeleteFunc(changes, func(c change) bool { return c.from == c.to })
}

func decimal(x float64) string { return strconv.FormatFloat(math.Round(x*10)/10, 'f', -1, 64) }

// comparison returns the lines of a tooltip that say what putting gear on would change.
func comparison(s protocol.Stack, v *View) []kit.TipLine {
	if s.Gear.Slot == "" || slices.Contains(v.Sheet.Worn, s) {
		return nil
	}
	heading := kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted}
	i := slices.IndexFunc(v.Sheet.Worn, func(worn protocol.Stack) bool { return worn.Gear.Slot == s.Gear.Slot })
	if i < 0 {
		return []kit.TipLine{{Text: fmt.Sprintf("Your %s slot is empty.", s.Gear.Slot), Style: heading}}
	}
	worn := v.Sheet.Worn[i]
	lines := []kit.TipLine{{Text: "In place of your " + itemName(worn, v) + ":", Style: heading}}
	for _, c := range changesOf(worn.Gear, s.Gear) {
		sign, tint := "+", kit.Leaf
		if c.to < c.from {
			sign, tint = "−", kit.Danger
		}
		lines = append(lines, kit.TipLine{Text: sign + decimal(math.Abs(c.to-c.from)) + " " + c.name, Style: kit.Style{Color: tint}})
	}
	if len(lines) == 1 {
		lines = append(lines, kit.TipLine{Text: "No change"})
	}
	return lines
}

// summaryOf says in a line what an item is good for.
func summaryOf(s protocol.Stack, v *View) string {
	item := itemOf(s, v)
	switch {
	case s.Gear.Slot != "":
		var numbers []string
		for _, c := range changesOf(protocol.Gear{}, s.Gear) {
			numbers = append(numbers, decimal(c.to)+" "+c.name)
		}
		return strings.Join(append([]string{hud.Capitalised(s.Gear.Slot)}, numbers...), " · ")
	case item.TameRateBonus > 0:
		return "+" + hud.Percent(float64(item.TameRateBonus)) + " to tame"
	default:
		return item.Description
	}
}

// stackOf returns items as the catalog describes them.
func stackOf(n content.ItemCount, v *View) protocol.Stack {
	s := protocol.Stack{Item: n.Item, Count: int32(n.Count)}
	if item := itemOf(s, v); item.WornAt() != "" {
		s.Gear = protocol.Gear{Slot: item.WornAt(), Level: uint8(item.Level), WeaponDamage: item.WeaponDamage, Bonus: item.Stats}
	}
	return s
}
