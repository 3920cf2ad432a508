package service

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// CraftPrice is never less than the best result sells for, so crafting makes no gold.
func (s *Services) CraftPrice(player, crafter *world.Entity, base *content.Item) int64 {
	value := func(q content.Quality) int64 { return s.world.Tuning().GearValue(player.Level, q, base.WornAt()) }
	return max(formula.Price(value(content.Imbued), crafter.Template.Crafter.CostMultiplier), value(content.Enchanted))
}

// Craft makes a player a piece of gear of their level.
func (s *Services) Craft(player, crafter *world.Entity, id content.ItemID) error {
	base := s.world.Catalog.Items[id]
	if base == nil || !base.RandomBase {
		return notice.DoesNotMakeThat(crafter.Name)
	}
	dice, quality := s.world.Dice.Services, content.Imbued
	if world.Roll(dice, float64(crafter.Template.Crafter.EnchantedChance)) {
		quality = content.Enchanted
	}
	piece, price := s.items.Forge(dice, base, player.Level, quality), s.CraftPrice(player, crafter, base)
	if err := s.sellTo(player, piece, price); err != nil {
		return err
	}
	s.world.Tell(player, notice.Crafted(crafter.Name, s.items.Goods(piece), notice.Gold(price)))
	return nil
}

// Upgraded says that an attempt to upgrade has been paid for and rolled.
type Upgraded struct {
	world.Past
	Player, Upgrader *world.Entity
	// Script is the upgrader's commands for the result.
	Script *content.Script
}

// UpgradePrice returns the price of an attempt on a piece, or why there can be none.
func (s *Services) UpgradePrice(upgrader *world.Entity, piece item.Stack) (int64, error) {
	gear := s.items.GearOf(piece)
	switch limit := s.world.Tuning().Gear.MaxUpgrades; {
	case gear.Slot == "" || piece.Count != 1:
		return 0, notice.NotGear(gear.Name)
	case int(gear.Upgrades) >= limit:
		return 0, notice.FullyUpgraded(s.items.Name(piece.Item), notice.Count(limit))
	}
	return formula.Price(s.items.Value(piece)*int64(gear.Upgrades+1), upgrader.Template.Upgrader.CostMultiplier), nil
}

// Upgrade tries to improve a piece that a player carries or wears. Failure costs the gold only.
func (s *Services) Upgrade(player, upgrader *world.Entity, ref game.SlotRef) error {
	piece, err := s.items.Find(player, ref)
	if err != nil {
		return err
	}
	price, err := s.UpgradePrice(upgrader, piece)
	if err != nil {
		return err
	}
	if err := s.deal(player, func() error { return s.items.Pay(player, price) }); err != nil {
		return err
	}
	terms := &upgrader.Template.Upgrader
	script := &terms.OnFailure
	if world.Roll(s.world.Dice.Services, float64(terms.SuccessChance)) {
		script = &terms.OnSuccess
		piece = item.Upgraded(piece, game.GearID(s.world.NewID()))
		s.items.Replace(player, ref, piece)
		s.world.Tell(player, notice.UpgradeWorked(notice.Gold(price), s.items.Goods(piece)))
	} else {
		s.world.Tell(player, notice.UpgradeFailed(notice.Gold(price), s.items.Goods(piece)))
	}
	s.world.Emit(Upgraded{Player: player, Upgrader: upgrader, Script: script})
	return nil
}

func (s *Services) upgradeOffers(player, upgrader *world.Entity) (offers []game.UpgradeOffer) {
	var refs []game.SlotRef
	for _, slot := range content.Slots() {
		refs = append(refs, s.items.WornRef(player, slot))
	}
	for slot := range s.items.Of(player).Bag {
		refs = append(refs, s.items.Ref(player, slot))
	}
	for _, ref := range refs {
		piece, _ := s.items.Find(player, ref) // an empty slot has no price either
		if price, err := s.UpgradePrice(upgrader, piece); err == nil {
			next := s.items.GearOf(item.Upgraded(piece, ""))
			offers = append(offers, game.UpgradeOffer{Ref: ref, Now: s.items.Shown(player, piece), Next: next, Price: price})
		}
	}
	return offers
}
