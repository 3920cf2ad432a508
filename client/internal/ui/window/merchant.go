package window

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// maxCount is the most that one click buys.
const maxCount = 99

func (d *dialog) drawWares(c kit.Canvas, size gmath.Vec, v *View) {
	wares := v.Dialog.Wares
	if len(wares) == 0 {
		drawEmpty(c, gmath.Rect{Max: size}, "icons/bag.svg", "Nothing for sale", "The stall is bare for now.")
		return
	}
	for i, row := range d.offerRows(c, size, "", len(wares)) {
		ware, button, count := wares[i], row.next(58), 1
		price := *row
		row.next(priceWidth)
		if itemOf(ware.Stack, v).Stacks() {
			count = d.drawCount(row, ware.Stack.Item)
		}
		cost := ware.Price * int64(max(1, count))
		price.price(cost, v)
		if row.Button("buy", "Buy", button, enabled(count > 0 && cost <= v.Status.Gold, kit.Main)) {
			row.Blur()
			v.Do.Send(&protocol.Buy{Mob: d.mob, Item: ware.Stack.Item, Gear: ware.Stack.Gear.ID, Count: int32(count)})
		}
		note := summaryOf(ware.Stack, v)
		if count == 0 {
			note = fmt.Sprint("The count is from 1 to ", maxCount)
		}
		row.item(ware.Stack, note, v)
	}
}

// drawCount returns how many of a ware the player asks for, or 0 if what they typed is no count.
func (d *dialog) drawCount(row *offerRow, item content.ItemID) int {
	field := d.counts[item]
	if field == nil {
		field = &kit.Field{Limit: len(strconv.Itoa(maxCount))}
		field.SetText("1")
		d.counts[item] = field
	}
	more, box, fewer := row.next(24), row.next(38), row.next(24)
	if row.TextField("count", box, field) {
		row.Blur()
	}
	count, err := strconv.Atoi(strings.TrimSpace(field.Text()))
	if err != nil || count < 0 {
		count = 0
	}
	if row.Button("more", "+", more, enabled(count < maxCount, kit.Ordinary)) {
		field.SetText(strconv.Itoa(count + 1))
	}
	if row.Button("fewer", "−", fewer, enabled(count > 1, kit.Ordinary)) {
		field.SetText(strconv.Itoa(count - 1))
	}
	return count
}

func (d *dialog) drawSelling(c kit.Canvas, size gmath.Vec, v *View) {
	var slots []int
	for slot, stack := range v.Bag {
		if stack.Value > 0 {
			slots = append(slots, slot)
		}
	}
	if len(slots) == 0 {
		drawEmpty(c, gmath.Rect{Max: size}, "icons/bag.svg", "Nothing to sell", "Bring loot or spare gear in your bag. No merchant buys a pet or a quest item.")
		return
	}
	for i, row := range d.offerRows(c, size, "", len(slots)) {
		slot := slots[i]
		// Named for the slot, so that a press on a row that then goes is no click on the next.
		row.Canvas = row.Named(fmt.Sprint("slot", slot))
		stack, one, all, label := v.Bag[slot], row.next(66), row.next(66), "Sell"
		note := summaryOf(stack, v)
		if stack.Count > 1 {
			label, note = "Sell 1", fmt.Sprintf("All %d fetch %d gold", stack.Count, stack.Value*int64(stack.Count))
			if row.Button("all", "Sell all", all, kit.Ordinary) {
				sell(stack, slot, stack.Count, v)
			}
		}
		if row.Button("one", label, one, kit.Main) {
			sell(stack, slot, 1, v)
		}
		row.Label(fmt.Sprint(stack.Value, " gold"), row.next(priceWidth).Add(gmath.Vec{X: -4}), kit.Style{Bold: true, Color: kit.Gold, Align: kit.Right})
		row.item(stack, note, v)
	}
}

// sell asks first for gear that would be hard to replace.
func sell(s protocol.Stack, slot int, count int32, v *View) {
	order, do := &protocol.Sell{Mob: v.Dialog.Mob, From: s.Ref(slot), Count: count}, v.Do
	if s.Gear.Slot == "" || qualityOf(s, v).Rank() == 0 && s.Gear.Upgrades == 0 {
		do.Send(order)
		return
	}
	dealing, held := stillDealing(v), stillIn(order.From)
	v.Desk.Ask(Prompt{
		Title: "Sell " + itemName(s, v) + "?", Text: fmt.Sprintf("It fetches %d gold, and you cannot buy it back.", s.Value), Verb: "Sell", Grave: true,
		Confirm: func() { do.Send(order) }, Stands: func(v *View) bool { return dealing(v) && held(v) },
	})
}
