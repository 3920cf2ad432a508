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

const (
	bagColumns = 4
	slotPitch  = 47
	// spent is the opacity of a thing of which no more can be offered.
	spent = 0.35
)

// drawStock shows what the player could offer: their bag or their roster, and their gold.
func (w *window) drawStock(c kit.Canvas, size gmath.Vec, v *desk.View) {
	if desk.DrawTabs(c, kit.NewColumn(kit.Box(0, 0, size.X-kit.ScrollbarWidth, desk.TabHeight), 0), []string{"bag", "pets"}, &w.tab) {
		w.stock = kit.Scroll{}
	}
	area := kit.Box(0, desk.TabHeight+8, size.X, size.Y-desk.TabHeight-8-32)
	if w.tab == "bag" {
		w.drawBag(c, area, v)
	} else {
		w.drawRoster(c, area, v)
	}
	desk.DrawGold(c, kit.Box(2, size.Y-28, size.X, 28), v.Status.Gold)
}

func (w *window) drawBag(c kit.Canvas, area gmath.Rect, v *desk.View) {
	slots := max(len(v.Bag), v.Catalog.Rules.BagSlots)
	grid := c.ScrollArea("bag", area, float64((slots+bagColumns-1)/bagColumns*slotPitch), &w.stock)
	for slot := range slots {
		stack, canvas := desk.StackAt(slot, v), grid
		id, hint := stack.GoodsID(), "Click to offer it."
		onOffer, owned := offered(id, v), held(id, v)
		switch {
		case stack.Item == "":
		case desk.ItemOf(stack, v).Type == content.ItemQuest:
			canvas, hint = grid.Faded(spent), "A quest's item cannot be traded."
		case onOffer >= owned:
			canvas, hint = grid.Faded(spent), "It is in your offer."
		case owned > 1:
			hint = "Click to offer one more, or right-click to offer all."
		}
		r := kit.Box(float64(slot%bagColumns*slotPitch), float64(slot/bagColumns*slotPitch), slotPitch-3, slotPitch-3)
		switch response := desk.ItemSlot(canvas, fmt.Sprint("slot", slot), r, stack, hint, v); {
		case onOffer >= owned:
		case response.Clicked:
			offer(id, onOffer+1, v)
		case response.RightClicked:
			offer(id, owned, v)
		}
	}
}

func (w *window) drawRoster(c kit.Canvas, area gmath.Rect, v *desk.View) {
	pets := v.Roster.Pets
	if len(pets) == 0 {
		desk.DrawEmpty(c, area, "icons/pets.svg", "No pets", "A pet in an item is offered from your bag.")
		return
	}
	list := c.ScrollArea("pets", area, float64(len(pets)*slotPitch), &w.stock)
	for i, pet := range pets {
		id, r := game.GoodsID{Pet: pet.ID}, kit.Box(0, 0, area.Width()-kit.ScrollbarWidth, slotPitch-3)
		row, emphasis := list.About(string(pet.ID)).At(gmath.Vec{Y: float64(i * slotPitch)}, 1), kit.Ordinary
		if offered(id, v) > 0 {
			row, emphasis = row.Faded(spent), kit.Disabled
		}
		response := row.ButtonFace(pet.Name, r, emphasis)
		desk.DrawPetPortrait(row, kit.Box(4, 4, 36, 36), pet, v)
		row.Label(pet.Name, kit.Box(46, 4, r.Width()-50, 19), kit.Style{Bold: true})
		row.Label(kindOf(pet), kit.Box(46, 22, r.Width()-50, 17), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
		if response.Clicked {
			offer(id, 1, v)
		}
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
