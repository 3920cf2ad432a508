package window

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// maxCount is the most that one click buys.
const maxCount = 99

func (d *dialog) drawWares(c kit.Canvas, size gmath.Vec, v *desk.View) {
	wares := v.Dialog.Wares
	if len(wares) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/bag.svg", "Nothing for sale", "The stall is bare for now.")
		return
	}
	for i, row := range d.offerRows(c, size, "", len(wares)) {
		ware, button, count := wares[i], row.next(58), 1
		price := *row
		row.next(priceWidth)
		if desk.ItemOf(ware.Stack, v).Stacks() {
			count = d.drawCount(row, ware.Stack.Item)
		}
		cost := ware.Price * int64(max(1, count))
		price.price(cost, v)
		order := &protocol.Buy{Mob: d.mob, Item: ware.Stack.Item, Gear: ware.Stack.Gear.ID, Count: int32(count)}
		if desk.OrderButton(desk.AboutStack(row.Canvas, ware.Stack), "buy", "Buy", button, desk.Enabled(count > 0 && cost <= v.Status.Gold, kit.Main), order, v) {
			row.Blur()
			v.Do.Send(order)
		}
		note := desk.SummaryOf(ware.Stack, v)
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
	if row.Button("more", "+", more, desk.Enabled(count < maxCount, kit.Ordinary)) {
		field.SetText(strconv.Itoa(count + 1))
	}
	if row.Button("fewer", "−", fewer, desk.Enabled(count > 1, kit.Ordinary)) {
		field.SetText(strconv.Itoa(count - 1))
	}
	return count
}

func (d *dialog) drawSelling(c kit.Canvas, size gmath.Vec, v *desk.View) {
	var slots []int
	for slot, stack := range v.Bag {
		if stack.Value > 0 {
			slots = append(slots, slot)
		}
	}
	if len(slots) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/bag.svg", "Nothing to sell", "Bring loot or spare gear in your bag. No merchant buys a pet or a quest item.")
		return
	}
	for i, row := range d.offerRows(c, size, "", len(slots)) {
		slot := slots[i]
		row.Canvas = desk.AboutStack(row.Named(fmt.Sprint("slot", slot)), v.Bag[slot])
		stack, one, all, label := v.Bag[slot], row.next(66), row.next(66), "Sell"
		button := func(name, label string, r gmath.Rect, emphasis kit.Emphasis, count int32) {
			order := &protocol.Sell{Mob: d.mob, From: stack.Ref(slot), Count: count}
			if desk.OrderButton(row.Canvas, name, label, r, emphasis, order, v) {
				sell(order, v)
			}
		}
		note := desk.SummaryOf(stack, v)
		if stack.Count > 1 {
			label, note = "Sell 1", fmt.Sprintf("All %d fetch %d gold", stack.Count, stack.Value*int64(stack.Count))
			button("all", "Sell all", all, kit.Ordinary, stack.Count)
		}
		button("one", label, one, kit.Main, 1)
		row.Label(fmt.Sprint(stack.Value, " gold"), row.next(priceWidth).Add(gmath.Vec{X: -4}), kit.Style{Bold: true, Color: kit.Gold, Align: kit.Right})
		row.item(stack, note, v)
	}
}

func (d *dialog) drawSold(c kit.Canvas, size gmath.Vec, v *desk.View) {
	sold := v.Dialog.Sold
	if len(sold) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/bag.svg", "Nothing to buy back", "What you sell waits here, until later sales push it out.")
		return
	}
	for i, row := range d.offerRows(c, size, "Your last sales, newest first, for what you were paid.", len(sold)) {
		sale, goods := sold[i], sold[i].Stack
		order := &protocol.BuyBack{Mob: d.mob, Item: goods.Item, Gear: goods.Gear.ID, Count: goods.Count}
		// Two sales can be alike in all but their place from the end.
		button := desk.AboutStack(row.Canvas, goods).About(strconv.Itoa(len(sold) - i))
		desk.SendButton(button, "buy", "Buy back", row.next(86), desk.Enabled(sale.Price <= v.Status.Gold, kit.Main), order, v)
		row.price(sale.Price, v)
		row.item(goods, desk.SummaryOf(goods, v), v)
	}
}

// sell asks first for precious gear.
func sell(order *protocol.Sell, v *desk.View) {
	s, do := desk.StackAt(int(order.From.Slot), v), v.Do
	if !precious(s, v) {
		do.Send(order)
		return
	}
	dealing, held := stillDealing(v), desk.StillIn(order.From)
	askToSell(s, v, func() { do.Send(order) }, func(v *desk.View) bool { return dealing(v) && held(v) })
}

// precious reports whether a stack is gear that would be hard to replace: starred or upgraded.
func precious(s protocol.Stack, v *desk.View) bool {
	return s.Gear.Slot != "" && (desk.QualityOf(s, v).Rank() > 0 || s.Gear.Upgrades > 0)
}

func askToSell(s protocol.Stack, v *desk.View, confirm func(), stands func(*desk.View) bool) {
	v.Desk.Ask(desk.Prompt{
		Title: "Sell " + desk.ItemName(s, v) + "?", Verb: "Sell", Grave: true, Confirm: confirm, Stands: stands,
		Text: fmt.Sprintf("It fetches %d gold. You can buy it back only while it is among your last few sales.", s.Value),
	})
}
