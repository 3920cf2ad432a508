package check

import (
	"fmt"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
)

// checkRules finds what is wrong between fields and between definitions.
func (ch *checker) checkRules() {
	c := ch.Catalog
	if def := ch.Defs[defs.Root][defs.WorldID]; def.Sound() {
		ch.checkLevels(def)
		ch.checkWeapons(def)
		ch.checkSwatches(def)
		ch.checkEmotes(def)
		ch.checkCapacities(def)
		ch.checkCoreFaction(def.At("player.coreFaction"), "player.coreFaction", c.World.Player.CoreFaction)
	}
	for id, e := range c.Entities {
		ch.checkEntity(defs.Of(ch.Set, defs.Entities, id), e)
	}
	for id, item := range c.Items {
		ch.checkItem(defs.Of(ch.Set, defs.Items, id), item)
	}
	for id, ability := range c.Abilities {
		ch.checkAbility(defs.Of(ch.Set, defs.Abilities, id), ability)
	}
	for id, profile := range c.Profiles {
		ch.checkProfile(defs.Of(ch.Set, defs.Profiles, id), profile)
	}
	for id, quest := range c.Quests {
		ch.checkQuest(defs.Of(ch.Set, defs.Quests, id), quest)
	}
	for id, m := range c.Milestones {
		ch.checkMilestone(defs.Of(ch.Set, defs.Milestones, id), m)
	}
	for _, m := range ch.Mentions {
		ch.checkMention(m)
	}
	ruleOf := map[content.EntityID]*defs.Definition{}
	for _, id := range source.SortedKeys(c.Rules) {
		def, rule := defs.Of(ch.Set, defs.Rules, id), c.Rules[id]
		ch.checkWildSpawn(def, rule)
		if other := ruleOf[rule.Mob]; other != nil && rule.Mob != "" {
			later, first := newerFirst(ch, def, other, other.At("mob"), string(rule.Mob))
			ch.Errorf(later.At("mob"), "the mob %q has two wild spawn rules, this and %s; disable one", rule.Mob, first.File.Label)
		}
		ruleOf[rule.Mob] = def
	}
}

func (ch *checker) checkLevels(def *defs.Definition) {
	levels := ch.Catalog.World.LevelXP
	if def.Sound("levelXp") && len(levels) != formula.MaxLevel-1 {
		ch.Errorf(def.At("levelXp"), "levelXp needs %d numbers, for levels 2 to %d, but has %d", formula.MaxLevel-1, formula.MaxLevel, len(levels))
	}
	for i := 1; i < len(levels); i++ {
		if key := fmt.Sprintf("levelXp[%d]", i); levels[i] <= levels[i-1] && def.Sound(key) {
			ch.Errorf(def.At(key), "levelXp must rise, but %d follows %d", levels[i], levels[i-1])
		}
	}
}

func (ch *checker) checkCapacities(def *defs.Definition) {
	seen := map[content.MapID]bool{}
	for i, set := range ch.Catalog.World.Instances.Capacities {
		if key := fmt.Sprintf("instances.capacities[%d].map", i); seen[set.Map] && def.Sound(key) {
			ch.Errorf(def.At(key), "%s: the map %q is in the list twice; keep one", key, set.Map)
		}
		seen[set.Map] = true
	}
}

func (ch *checker) checkWeapons(def *defs.Definition) {
	for _, class := range formula.PlayerClasses() {
		key := "player.weapons." + string(class)
		if item := ch.typedItem(ch.Catalog.World.Player.Weapons.For(class)); item != nil && item.Type != content.ItemWeapon {
			ch.Errorf(def.At(key), "%s: %q is not a weapon; its type is %s", key, item.ID, item.Type)
		}
	}
}

// typedItem returns nil unless the item exists and its type could be read.
func (ch *checker) typedItem(id content.ItemID) *content.Item {
	if !defs.Of(ch.Set, defs.Items, id).Sound("type") {
		return nil
	}
	return ch.Catalog.Items[id]
}

func (ch *checker) isPetItem(id content.ItemID) bool {
	item := ch.typedItem(id)
	return item != nil && item.Type == content.ItemPet
}

func (ch *checker) checkItem(def *defs.Definition, item *content.Item) {
	if !def.Sound("type") {
		return
	}
	switch isPet := item.Type == content.ItemPet; {
	case isPet && item.PetDefinition == "" && def.Sound("petDefinition"):
		ch.Errorf(def.At("type", "petDefinition"), "a pet item needs petDefinition, the species that it holds")
	case !isPet && item.PetDefinition != "":
		ch.Errorf(def.At("petDefinition", "type"), "petDefinition is only for an item of the type pet, and this one is %s", item.Type)
	}
	ch.checkGear(def, item)
	ch.checkConsumable(def, item)
	if item.TameRateBonus > 0 && item.Type != content.ItemTaming {
		ch.Warnf(def.At("tameRateBonus", "type"), "tameRateBonus does nothing unless the type is taming, and this one is %s", item.Type)
	}
	if item.WeaponDamage > 0 && item.Type != content.ItemWeapon {
		ch.Warnf(def.At("weaponDamage", "type"), "weaponDamage does nothing unless the type is weapon, and this one is %s", item.Type)
	}
}

func (ch *checker) checkWildSpawn(def *defs.Definition, rule *content.WildSpawn) {
	if rule.MaxLevel < rule.MinLevel {
		ch.Errorf(def.At("maxLevel", "minLevel"), "maxLevel %d is below minLevel %d", rule.MaxLevel, rule.MinLevel)
	}
	if mob := ch.Catalog.Entities[rule.Mob]; mob != nil && mob.Aggression == content.Friendly {
		ch.Errorf(def.At("mob"), "the mob %q is friendly (%s), so it cannot have a wild spawn rule",
			rule.Mob, defs.Of(ch.Set, defs.Entities, rule.Mob).At("aggression"))
	}
	if ch.isPetItem(rule.RequiredItem) {
		ch.Errorf(def.At("requiredItem"), "requiredItem: %q is a pet item, and an attempt would spend the pet in it", rule.RequiredItem)
	}
	if rule.Species != "" && ch.Catalog.PetItem(rule.Species) == nil && ch.allSound(defs.Items, "type", "petDefinition") {
		ch.Errorf(def.At("species"), "the species %q has no pet item to be caught into; add an item with type: pet and petDefinition: %[1]s", rule.Species)
	}
}

// allSound reports false if a broken definition could be the one that a check misses.
func (ch *checker) allSound(home defs.Folder, keys ...string) bool {
	for _, def := range ch.Defs[home] {
		if def.DisabledAt == nil && !def.Sound(keys...) {
			return false
		}
	}
	return true
}
