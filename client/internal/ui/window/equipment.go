package window

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// drawEquipment draws what is worn, with the stats beside it or, in a wide column, under it. It reports whether the cursor is over a slot.
func drawEquipment(c kit.Canvas, col *kit.Column, v *desk.View) (hovered bool) {
	const wide, leastStat, largestSlot = 280, 140, 64
	desk.DrawCaption(c, fmt.Sprint("Level ", v.You.Level, " ", v.Catalog.ClassNoun(v.You.Class)), col.Next(18))
	slots, stats := content.Slots(), statsOf(v.Sheet)
	var squares, lines []gmath.Rect
	if count := float64(len(slots)); col.Width() < wide {
		row := col.Row(count*(slotSide+slotGap)-slotGap, 6)
		squares = kit.NewColumn(row.Next(slotSide), 0).Squares(len(slots), slotSide, slotGap)
		desk.DrawWell(c, row.Rest())
		lines = kit.NewColumn(kit.Pad(row.Rest(), 10, 6), 0).Grid(len(stats), leastStat, 26, 0)
	} else {
		squares = col.Row(min(largestSlot, col.Width()/count-slotGap), slotGap).Even(len(slots))
		desk.DrawGroup(c, col, func(_ kit.Canvas, col *kit.Column) {
			lines = col.Grid(len(stats), leastStat, 22, 0)
			for i := range lines {
				lines[i] = kit.Pad(lines[i], 8, 0)
			}
		})
	}
	for i, slot := range slots {
		hovered = drawWorn(c, squares[i], slot, v) || hovered
	}
	for i, stat := range stats {
		c.Label(stat.name, lines[i], kit.Style{Size: 12.5, Color: kit.Muted})
		c.Label(stat.value, lines[i], kit.Style{Size: 12.5, Bold: true, Align: kit.Right})
	}
	return hovered
}

func drawWorn(c kit.Canvas, r gmath.Rect, slot content.Slot, v *desk.View) (hovered bool) {
	worn := func(s protocol.Stack) bool { return s.Gear.Slot == slot }
	var stack protocol.Stack
	if n := slices.IndexFunc(v.Sheet.Worn, worn); n >= 0 {
		stack = v.Sheet.Worn[n]
	}
	takeOff := func(v *desk.View) {
		if order := (&protocol.UseItem{From: stack.WornRef()}); !desk.Awaited(order, v) {
			v.Do.Send(order)
		}
	}
	response := desk.ItemSlot(c, "worn."+string(slot), r, stack, c.ClickWord()+" to take off.", v)
	switch {
	case stack.Item == "":
		c.Label(phrase.Capitalised(slot), r, kit.Style{Size: 10.5, Color: kit.Alpha(kit.Muted, 0.7), Align: kit.Centre})
	case response.Clicked && desk.WantsCard(c):
		card := desk.ItemCard(stack, "", v)
		card.Choices = []desk.Choice{{Name: "use", Label: "Take off", Emphasis: kit.Main, Do: takeOff}}
		card.Stands = func(v *desk.View) bool { return slices.Contains(v.Sheet.Worn, stack) }
		v.Desk.Show(card)
	case response.Clicked || response.RightClicked:
		takeOff(v)
	}
	return response.Hovered
}

// statLine is one of the player's numbers, as it is shown.
type statLine struct{ name, value string }

func statsOf(sheet protocol.Sheet) []statLine {
	lines, s := []statLine{{"Weapon", fmt.Sprintf("%.1f", sheet.WeaponDamage)}}, sheet.Stats
	for _, stat := range desk.StatsOf(content.Bonus{
		Health: s.Health, Mana: s.Mana, AttackPower: s.AttackPower, SpellPower: s.SpellPower,
		Crit: s.Crit, Dodge: s.Dodge, Armor: s.Armor, Resilience: s.Resilience,
	}) {
		lines = append(lines, statLine{stat.Name, strconv.Itoa(stat.Value)})
	}
	return lines
}
