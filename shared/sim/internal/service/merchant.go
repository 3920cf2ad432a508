// Package service is what mobs do for gold: trade, craft, upgrade and teach.
// Every deal is all or nothing. Callers have checked that the mob is in reach
// and offers the service.
package service

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// maxPurchase bounds a count before it is multiplied by a price.
const maxPurchase = 9999

// Judge says whether a condition holds of a character.
type Judge interface {
	Meets(content.Condition, *world.Entity) bool
}

// Saves says whether a player has waited too long for a deal to be stored.
type Saves interface {
	Overdue(player *world.Entity) bool
}

// Services holds the stalls of a map's merchants.
type Services struct {
	world    *world.World
	items    *item.Items
	progress *progress.Progress
	judge    Judge
	saves    Saves
	stalls   world.Table[stall]
}

// stall has a stack for each entry of a merchant's inventory.
type stall struct{ wares []item.Stack }

// New returns the feature.
func New(w *world.World, items *item.Items, p *progress.Progress, judge Judge, saves Saves) *Services {
	return &Services{world: w, items: items, progress: p, judge: judge, saves: saves}
}

// Forget drops an entity that has left.
func (s *Services) Forget(e *world.Entity) { s.stalls.Delete(e) }

// Of returns the services of a template.
func Of(template *content.Entity) (services protocol.Services) {
	if len(template.Merchant.Inventory) > 0 {
		services |= protocol.ServiceMerchant
	}
	if template.Crafter.Enabled {
		services |= protocol.ServiceCrafter
	}
	if template.Upgrader.Enabled {
		services |= protocol.ServiceUpgrader
	}
	if t := &template.Teacher; len(t.Skills) > 0 || t.UnlearnAny || t.UnlearnSkills != nil && len(*t.UnlearnSkills) > 0 {
		services |= protocol.ServiceTeacher
	}
	return services
}

// Wares returns what a merchant has for sale, one of each.
func (s *Services) Wares(merchant *world.Entity) []item.Stack {
	inventory, stall := merchant.Template.Merchant.Inventory, s.stalls.Ensure(merchant)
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
func (s *Services) Buy(player, merchant *world.Entity, id content.ItemID, gear protocol.GearID, count int) error {
	wares := s.Wares(merchant)
	i := slices.IndexFunc(wares, func(ware item.Stack) bool { return ware.Item == id && s.items.GearOf(ware).ID == gear })
	switch {
	case i < 0:
		return world.Refuse("%s does not have that for sale.", merchant.Name)
	case count < 1 || count > maxPurchase:
		return world.Refuse("The count is from 1 to %d, not %d.", maxPurchase, count)
	case count > 1 && gear != "":
		return world.Refuse("%s has only one of those.", merchant.Name)
	}
	goods, price := wares[i], s.Price(merchant, wares[i])*int64(count)
	goods.Count = count
	if err := s.sellTo(player, goods, price); err != nil {
		return err
	}
	if stall := s.stalls.Get(merchant); gear != "" {
		stall.wares[slices.Index(stall.wares, wares[i])] = item.Stack{}
	}
	s.world.Tell(player, protocol.VoiceReward, "You buy %s for %d gold.", s.items.Describe(goods), price)
	return nil
}

// deal takes no further deal while the last is overdue: the player has seen
// nothing of it, and would be charged for every impatient click.
func (s *Services) deal(player *world.Entity, steps func() error) error {
	if s.saves.Overdue(player) {
		return world.Refusal("The server is still saving your last change, so nothing was bought, sold or charged. Try again once it has.")
	}
	return s.items.Deal(player, steps)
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
func (s *Services) Sell(player, merchant *world.Entity, from protocol.SlotRef, count int) error {
	goods, err := s.items.Part(player, from, count)
	if err != nil {
		return err
	}
	pay := s.items.Value(goods) * int64(count)
	switch {
	case goods.Pet != nil:
		return world.Refuse("%s holds a pet, and no merchant buys one.", s.items.Describe(goods))
	case pay == 0:
		return world.Refuse("%s has no use for %s.", merchant.Name, s.items.Name(goods.Item))
	}
	return s.deal(player, func() error {
		s.items.TakeFrom(player, int(from.Slot), count)
		s.items.Earn(player, pay)
		s.items.NoteSale(player, item.Sale{Goods: goods, Paid: pay})
		s.world.Tell(player, protocol.VoiceReward, "You sell %s for %d gold.", s.items.Describe(goods), pay)
		return nil
	})
}

// BuyBack returns one of a player's last sales to them, for what they were paid.
func (s *Services) BuyBack(player *world.Entity, id content.ItemID, gear protocol.GearID, count int) error {
	sold := s.items.Of(player).Sold
	i := slices.IndexFunc(sold, func(sale item.Sale) bool {
		return sale.Goods.Item == id && s.items.GearOf(sale.Goods).ID == gear && sale.Goods.Count == count
	})
	if i < 0 {
		return world.Refusal("That can no longer be bought back.")
	}
	sale := sold[i]
	if err := s.sellTo(player, sale.Goods, sale.Paid); err != nil {
		return err
	}
	s.items.ForgetSale(player, i)
	s.world.Tell(player, protocol.VoiceReward, "You buy back %s for %d gold.", s.items.Describe(sale.Goods), sale.Paid)
	return nil
}
