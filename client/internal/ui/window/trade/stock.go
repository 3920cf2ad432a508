package trade

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// spent is the opacity of a thing of which no more can be offered.
const spent = 0.35

// drawStock shows what the player could offer: their bag or their roster, and their gold.
func (w *window) drawStock(c kit.Canvas, r gmath.Rect, v *desk.View) {
	col := kit.NewColumn(r, 6)
	if desk.DrawTabs(c, col, []string{"bag", "pets"}, &w.tab) {
		w.stock = kit.Scroll{}
	}
	desk.DrawGold(c, kit.Pad(col.Last(22), 2, 0), v.Status.Gold)
	if w.tab == "pets" && len(v.Roster.Pets) == 0 {
		desk.DrawEmpty(c, col.Rest(), "icons/pets.svg", "No pets", "A pet in an item is offered from your bag.")
		return
	}
	c.Page(w.tab, col.Rest(), 3, &w.stock, func(c kit.Canvas, col *kit.Column) {
		if c = c.Named(w.tab); w.tab == "bag" {
			drawBag(c, col, v)
		} else {
			drawRoster(c, col, v)
		}
	})
}

func drawBag(c kit.Canvas, col *kit.Column, v *desk.View) {
	for slot, r := range col.Squares(max(len(v.Bag), v.Catalog.Rules.BagSlots), kit.TouchTarget, 3) {
		stack, canvas := desk.StackAt(slot, v), c
		id, hint := stack.GoodsID(), c.ClickWord()+" to offer it."
		onOffer, owned := offered(id, v), held(id, v)
		switch {
		case stack.Item == "":
		case desk.ItemOf(stack, v).Type == content.ItemQuest:
			canvas, hint = c.Faded(spent), "A quest's item cannot be traded."
		case onOffer >= owned:
			canvas, hint = c.Faded(spent), "It is in your offer."
		case owned > 1:
			hint = c.ClickWord() + " to offer one more" + c.ByDevice(", or right-click to offer all.", ".", ".")
		}
		switch response := desk.ItemSlot(canvas, fmt.Sprint("slot", slot), r, stack, hint, v); {
		case onOffer >= owned:
		case response.Clicked:
			offer(id, onOffer+1, v)
		case response.RightClicked:
			offer(id, owned, v)
		}
	}
}

func drawRoster(c kit.Canvas, col *kit.Column, v *desk.View) {
	const portraitRoom = 44
	for _, pet := range v.Roster.Pets {
		lines := desk.Lines{{Text: pet.Name, Style: kit.Style{Bold: true}}, {Text: kindOf(pet), Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}}}
		id, r := game.GoodsID{Pet: pet.ID}, col.Next(max(kit.TouchTarget, lines.Height(c, col.Width()-portraitRoom-4)+8))
		c, emphasis := c.About(string(pet.ID)), kit.Ordinary
		if offered(id, v) > 0 {
			c, emphasis = c.Faded(spent), kit.Disabled
		}
		if c.ButtonFace(pet.Name, r, emphasis).Clicked {
			offer(id, 1, v)
		}
		row := kit.NewRow(kit.Pad(r, 2, 0), 0)
		desk.DrawPetPortrait(c, kit.Middle(row.Next(portraitRoom), 36, 36), pet, v)
		lines.Draw(c, row.Rest())
	}
}

// offered returns how many of a thing the player offers.
func offered(id game.GoodsID, v *desk.View) int32 {
	goods := v.Trade.Mine.Goods
	if i := slices.IndexFunc(goods, func(g game.TradeGoods) bool { return g.Stack.GoodsID() == id }); i >= 0 {
		return goods[i].Stack.Count
	}
	return 0
}

// held returns how many of a thing the player's bag holds, over every slot.
func held(id game.GoodsID, v *desk.View) (n int32) {
	for _, stack := range v.Bag {
		if stack.GoodsID() == id {
			n += stack.Count
		}
	}
	return n
}
