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
	d.drawOffers(c, size, "", len(wares), func(c kit.Canvas, col *kit.Column, i int) { d.drawWare(c, col, wares[i], v) })
}

func (d *dialog) drawWare(c kit.Canvas, col *kit.Column, ware protocol.Ware, v *desk.View) {
	e, stacks, count := itemEntry(ware.Stack, desk.SummaryOf(ware.Stack, v), v), desk.ItemOf(ware.Stack, v).Stacks(), 1
	if stacks {
		count = countIn(d.countField(ware.Stack.Item))
	}
	if count == 0 {
		e.note = fmt.Sprint("The count is from 1 to ", maxCount)
	}
	// The price has room for any count, so that the buttons stay under the finger.
	if e.cells = []float64{c.ButtonWidth("Wait…"), priceWidth(c, ware.Price)}; stacks {
		e.cells[1] = priceWidth(c, ware.Price*maxCount)
		e.cells = append(e.cells, 2*c.Target(24)+c.Target(38)+2*slotGap)
	}
	at := e.draw(c, col)
	if stacks {
		count = drawCount(c, at.cells[2], d.countField(ware.Stack.Item))
	}
	cost := ware.Price * int64(max(1, count))
	drawPrice(c, at.cells[1], cost, v)
	order := &protocol.Buy{Mob: d.mob, Item: ware.Stack.Item, Gear: ware.Stack.Gear.ID, Count: int32(count)}
	if desk.OrderButton(desk.AboutStack(c, ware.Stack), "buy", "Buy", at.cells[0], desk.Enabled(count > 0 && cost <= v.Status.Gold, kit.Main), order, v) {
		c.Blur()
		v.Do.Send(order)
	}
	desk.ItemOnShow(c, "item", at.picture, ware.Stack, "", v)
}

func (d *dialog) countField(item content.ItemID) *kit.Field {
	if d.counts[item] == nil {
		d.counts[item] = &kit.Field{Limit: len(strconv.Itoa(maxCount))}
		d.counts[item].SetText("1")
	}
	return d.counts[item]
}

// countIn returns how many the player asks for, or 0 if what they typed is no count.
func countIn(field *kit.Field) int {
	count, err := strconv.Atoi(strings.TrimSpace(field.Text()))
	if err != nil || count < 0 {
		return 0
	}
	return count
}

// drawCount draws a field between buttons that step it, and returns countIn it.
func drawCount(c kit.Canvas, r gmath.Rect, field *kit.Field) int {
	row := kit.NewRow(r, slotGap)
	fewer, more := row.Next(c.Target(24)), row.Last(c.Target(24))
	if c.TextField("count", row.Rest(), field) {
		c.Blur()
	}
	count := countIn(field)
	if c.Button("more", "+", more, desk.Enabled(count < maxCount, kit.Ordinary)) {
		field.SetText(strconv.Itoa(count + 1))
	}
	if c.Button("fewer", "−", fewer, desk.Enabled(count > 1, kit.Ordinary)) {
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
	d.drawOffers(c, size, "", len(slots), func(c kit.Canvas, col *kit.Column, i int) {
		d.drawSale(desk.AboutStack(c.Named(fmt.Sprint("slot", slots[i])), v.Bag[slots[i]]), col, slots[i], v)
	})
}

func (d *dialog) drawSale(c kit.Canvas, col *kit.Column, slot int, v *desk.View) {
	stack, width := v.Bag[slot], c.ButtonWidth("Sell all")
	label, note := "Sell", desk.SummaryOf(stack, v)
	if stack.Count > 1 {
		label, note = "Sell 1", fmt.Sprintf("All %d fetch %d gold", stack.Count, stack.Value*int64(stack.Count))
	}
	e := itemEntry(stack, note, v)
	e.cells = []float64{width, width, priceWidth(c, stack.Value)}
	at := e.draw(c, col)
	button := func(name, label string, r gmath.Rect, emphasis kit.Emphasis, count int32) {
		order := &protocol.Sell{Mob: d.mob, From: stack.Ref(slot), Count: count}
		if desk.OrderButton(c, name, label, r, emphasis, order, v) {
			sell(order, v)
		}
	}
	if stack.Count > 1 {
		button("all", "Sell all", at.cells[1], kit.Ordinary, stack.Count)
	}
	button("one", label, at.cells[0], kit.Main, 1)
	c.Label(fmt.Sprint(stack.Value, " gold"), kit.Pad(at.cells[2], 2, 0), kit.Style{Bold: true, Color: kit.Gold, Align: kit.Right})
	desk.ItemOnShow(c, "item", at.picture, stack, "", v)
}

func (d *dialog) drawSold(c kit.Canvas, size gmath.Vec, v *desk.View) {
	sold := v.Dialog.Sold
	if len(sold) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/bag.svg", "Nothing to buy back", "What you sell waits here, until later sales push it out.")
		return
	}
	d.drawOffers(c, size, "Your last sales, newest first, for what you were paid.", len(sold), func(c kit.Canvas, col *kit.Column, i int) {
		sale, goods := sold[i], sold[i].Stack
		order := &protocol.BuyBack{Mob: d.mob, Item: goods.Item, Gear: goods.Gear.ID, Count: goods.Count}
		// Two sales can be alike in all but their place from the end.
		c = desk.AboutStack(c, goods).About(strconv.Itoa(len(sold) - i))
		at := drawDeal(c, col, itemEntry(goods, desk.SummaryOf(goods, v), v), deal{name: "buy", label: "Buy back", price: sale.Price, order: order}, v)
		desk.ItemOnShow(c, "item", at.picture, goods, "", v)
	})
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
