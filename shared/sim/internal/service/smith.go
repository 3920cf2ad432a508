package service

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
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
		return world.Refuse("%s does not make that.", crafter.Name)
	}
	dice, quality := s.world.Dice.Services, content.Imbued
	if world.Roll(dice, float64(crafter.Template.Crafter.EnchantedChance)) {
		quality = content.Enchanted
	}
	piece, price := s.items.Forge(dice, base, player.Level, quality), s.CraftPrice(player, crafter, base)
	if err := s.sellTo(player, piece, price); err != nil {
		return err
	}
	s.world.Tell(player, protocol.VoiceReward, "%s makes you %s for %d gold.", crafter.Name, s.items.Describe(piece), price)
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
		return 0, world.Refuse("%s is not gear, so it cannot be upgraded.", gear.Name)
	case int(gear.Upgrades) >= limit:
		return 0, world.Refuse("%s cannot be upgraded more than %d times.", s.items.Name(piece.Item), limit)
	}
	return formula.Price(s.items.Value(piece)*int64(gear.Upgrades+1), upgrader.Template.Upgrader.CostMultiplier), nil
}

// Upgrade tries to improve a piece that a player carries or wears. Failure costs the gold only.
func (s *Services) Upgrade(player, upgrader *world.Entity, ref protocol.SlotRef) error {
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
		piece = item.Upgraded(piece, protocol.GearID(s.world.NewID()))
		s.items.Replace(player, ref, piece)
		s.world.Tell(player, protocol.VoiceReward, "The upgrade succeeds, for %d gold: you have %s.", price, s.items.Describe(piece))
	} else {
		s.world.Tell(player, protocol.VoiceSystem, "The upgrade fails, for %d gold. %s is unharmed.", price, s.items.Describe(piece))
	}
	s.world.Emit(Upgraded{Player: player, Upgrader: upgrader, Script: script})
	return nil
}
