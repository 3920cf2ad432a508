package window

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// drawEquipment draws what is worn with the stats beside it, and reports whether the cursor is over a slot.
func drawEquipment(c kit.Canvas, width float64, v *desk.View) (hovered bool) {
	const top = 22
	desk.DrawCaption(c, fmt.Sprint("Level ", v.You.Level, " ", v.Catalog.ClassNoun(v.You.Class)), kit.Box(0, 0, width, 18))
	for i, slot := range content.Slots() {
		var stack protocol.Stack
		if n := slices.IndexFunc(v.Sheet.Worn, func(s protocol.Stack) bool { return s.Gear.Slot == slot }); n >= 0 {
			stack = v.Sheet.Worn[n]
		}
		r := kit.Box(0, top+float64(i)*slotPitch, slotSide, slotSide)
		response := desk.ItemSlot(c, "worn."+string(slot), r, stack, "Click to take off.", v)
		hovered = hovered || response.Hovered
		if stack.Item == "" {
			c.Label(hud.Capitalised(slot), r, kit.Style{Size: 10.5, Color: kit.Alpha(kit.Muted, 0.7), Align: kit.Centre})
		} else if order := (&protocol.UseItem{From: stack.WornRef()}); (response.Clicked || response.RightClicked) && !desk.Awaited(order, v) {
			v.Do.Send(order)
		}
	}

	well := kit.Box(slotPitch+2, top, width-slotPitch-2, float64(len(content.Slots()))*slotPitch-4)
	desk.DrawWell(c, well)
	row := kit.Box(well.Min.X+10, top+6, well.Width()-20, 26)
	line := func(name, value string) {
		c.Label(name, row, kit.Style{Size: 12.5, Color: kit.Muted})
		c.Label(value, row, kit.Style{Size: 12.5, Bold: true, Align: kit.Right})
		row.Min.Y, row.Max.Y = row.Max.Y, row.Max.Y+row.Height()
	}
	line("Weapon", fmt.Sprintf("%.1f", v.Sheet.WeaponDamage))
	s := v.Sheet.Stats
	for _, stat := range desk.StatsOf(content.Bonus{
		Health: s.Health, Mana: s.Mana, AttackPower: s.AttackPower, SpellPower: s.SpellPower,
		Crit: s.Crit, Dodge: s.Dodge, Armor: s.Armor, Resilience: s.Resilience,
	}) {
		line(stat.Name, strconv.Itoa(stat.Value))
	}
	return hovered
}
