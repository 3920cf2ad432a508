package desk

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Change is one of gear's numbers, on one piece and on another.
type Change struct {
	Name     string
	From, To float64
}

// ChangesOf lists the numbers that differ, to the one decimal that is shown.
func ChangesOf(from, to protocol.Gear) []Change {
	tenths := func(x float64) float64 { return math.Round(x*10) / 10 }
	changes, after := []Change{{"weapon damage", tenths(from.WeaponDamage), tenths(to.WeaponDamage)}}, StatsOf(to.Bonus)
	for i, before := range StatsOf(from.Bonus) {
		changes = append(changes, Change{strings.ToLower(before.Name), float64(before.Value), float64(after[i].Value)})
	}
	return slices.DeleteFunc(changes, func(c Change) bool { return c.From == c.To })
}

// Decimal writes a number with at most one decimal.
func Decimal(x float64) string { return strconv.FormatFloat(math.Round(x*10)/10, 'f', -1, 64) }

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
	lines := []kit.TipLine{{Text: "In place of your " + ItemName(worn, v) + ":", Style: heading}}
	for _, c := range ChangesOf(worn.Gear, s.Gear) {
		sign, tint := "+", kit.Leaf
		if c.To < c.From {
			sign, tint = "−", kit.Danger
		}
		lines = append(lines, kit.TipLine{Text: sign + Decimal(math.Abs(c.To-c.From)) + " " + c.Name, Style: kit.Style{Color: tint}})
	}
	if len(lines) == 1 {
		lines = append(lines, kit.TipLine{Text: "No change"})
	}
	return lines
}

// SummaryOf says in a line what an item is good for.
func SummaryOf(s protocol.Stack, v *View) string {
	item := ItemOf(s, v)
	switch {
	case s.Gear.Slot != "":
		var numbers []string
		for _, c := range ChangesOf(protocol.Gear{}, s.Gear) {
			numbers = append(numbers, Decimal(c.To)+" "+c.Name)
		}
		return strings.Join(append([]string{phrase.Capitalised(s.Gear.Slot)}, numbers...), " · ")
	case item.TameRateBonus > 0:
		return "+" + phrase.Percent(float64(item.TameRateBonus)) + " to tame"
	default:
		return item.Description
	}
}

// StackOf returns items as the catalog describes them.
func StackOf(n content.ItemCount, v *View) protocol.Stack {
	s := protocol.Stack{Item: n.Item, Count: int32(n.Count)}
	if item := ItemOf(s, v); item.WornAt() != "" {
		s.Gear = protocol.Gear{Slot: item.WornAt(), Level: uint8(item.Level), WeaponDamage: item.WeaponDamage, Bonus: item.Stats}
	}
	return s
}
