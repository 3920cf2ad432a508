package service

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// maxPurchase bounds a count before it is multiplied by a price.
const maxPurchase = 9999

// stall has a stack for each entry of a merchant's inventory.
type stall struct{ wares []item.Stack }

// restock fills the gaps in a mob's stall, if it is a merchant.
func (s *Services) restock(merchant *world.Entity) {
	inventory := merchant.Template.Merchant.Inventory
	if len(inventory) == 0 {
		return
	}
	stall := s.stalls.Ensure(merchant)
	if stall.wares == nil {
		stall.wares = make([]item.Stack, len(inventory))
	}
	for i, ware := range inventory {
		if ware.Profile == "" {
			stall.wares[i] = item.Stack{Item: ware.Item, Count: 1}
		} else if stall.wares[i].Count == 0 {
			stall.wares[i], _ = s.items.Draw(s.world.Dice.Services, ware.Profile, merchant.Level)
		}
	}
}

// Wares returns what a merchant has for sale, one of each.
func (s *Services) Wares(merchant *world.Entity) []item.Stack {
	stall := s.stalls.Get(merchant)
	if stall == nil {
		return nil
	}
	// A live merchant keeps its template, whose items may have changed since.
	return slices.DeleteFunc(slices.Clone(stall.wares), func(ware item.Stack) bool {
		def := s.world.Catalog.Items[ware.Item]
		return def == nil || def.Type == content.ItemPet
	})
}

// Price returns what a merchant asks for one of a ware.
func (s *Services) Price(merchant *world.Entity, ware item.Stack) int64 {
	return formula.Price(s.items.Value(ware), merchant.Template.Merchant.Profit)
}

// Buy sells a player a number of a ware.
func (s *Services) Buy(player, merchant *world.Entity, id content.ItemID, gear game.GearID, count int) error {
	wares := s.Wares(merchant)
	i := slices.IndexFunc(wares, func(ware item.Stack) bool { return ware.Item == id && s.items.GearOf(ware).ID == gear })
	switch {
	case i < 0:
		return notice.NotForSale(merchant.Name)
	case count < 1 || count > maxPurchase:
		return notice.BadCount(maxPurchase, count)
	case count > 1 && gear != "":
		return notice.OnlyOne(merchant.Name)
	}
	goods, price := wares[i], s.Price(merchant, wares[i])*int64(count)
	goods.Count = count
	if err := s.sellTo(player, goods, price); err != nil {
		return err
	}
	if stall := s.stalls.Get(merchant); gear != "" {
		stall.wares[slices.Index(stall.wares, wares[i])] = item.Stack{}
		s.restock(merchant)
	}
	s.world.Tell(player, notice.Bought(s.items.Goods(goods), notice.Gold(price)))
	return nil
}

func (s *Services) sellTo(player *world.Entity, goods item.Stack, price int64) error {
	return s.deal(player, func() error {
		if err := s.items.Pay(player, price); err != nil {
			return err
		}
		return s.items.Give(player, goods)
	})
}

// Sell buys a number of an item from a player's bag.
func (s *Services) Sell(player, merchant *world.Entity, from game.SlotRef, count int) error {
	goods, err := s.items.Part(player, from, count)
	if err != nil {
		return err
	}
	pay := s.items.Value(goods) * int64(count)
	switch {
	case goods.Pet != nil:
		return notice.PetNotSold(s.items.Goods(goods))
	case pay == 0:
		return notice.Worthless(merchant.Name, s.items.Name(goods.Item))
	}
	return s.deal(player, func() error {
		s.items.TakeFrom(player, int(from.Slot), count)
		s.items.Earn(player, pay)
		s.items.NoteSale(player, item.Sale{Goods: goods, Paid: pay})
		s.world.Tell(player, notice.Sold(s.items.Goods(goods), notice.Gold(pay)))
		return nil
	})
}

// BuyBack returns one of a player's last sales to them, for what they were paid.
func (s *Services) BuyBack(player *world.Entity, id content.ItemID, gear game.GearID, count int) error {
	sold := s.items.Of(player).Sold
	i := slices.IndexFunc(sold, func(sale item.Sale) bool {
		return sale.Goods.Item == id && s.items.GearOf(sale.Goods).ID == gear && sale.Goods.Count == count
	})
	if i < 0 {
		return notice.SaleForgotten
	}
	sale := sold[i]
	if err := s.sellTo(player, sale.Goods, sale.Paid); err != nil {
		return err
	}
	s.items.ForgetSale(player, i)
	s.world.Tell(player, notice.BoughtBack(s.items.Goods(sale.Goods), notice.Gold(sale.Paid)))
	return nil
}
