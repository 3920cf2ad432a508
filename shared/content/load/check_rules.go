package load

import (
	"fmt"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
)

// checkRules finds what is wrong between fields and between definitions.
func (l *loading) checkRules() {
	c := l.catalog
	if def := l.defs[rootFolder][worldID]; def.sound() {
		l.checkLevels(def)
		l.checkWeapons(def)
		l.checkSwatches(def)
		l.checkEmotes(def)
		l.checkCapacities(def)
		l.checkCoreFaction(def.at("player.coreFaction"), "player.coreFaction", c.World.Player.CoreFaction)
	}
	for id, e := range c.Entities {
		l.checkEntity(defOf(l, entitiesFolder, id), e)
	}
	for id, item := range c.Items {
		l.checkItem(defOf(l, itemsFolder, id), item)
	}
	for id, ability := range c.Abilities {
		l.checkAbility(defOf(l, abilitiesFolder, id), ability)
	}
	for id, profile := range c.Profiles {
		l.checkProfile(defOf(l, profilesFolder, id), profile)
	}
	for id, quest := range c.Quests {
		l.checkQuest(defOf(l, questsFolder, id), quest)
	}
	for id, m := range c.Milestones {
		l.checkMilestone(defOf(l, milestonesFolder, id), m)
	}
	for _, m := range l.mentions {
		l.checkMention(m)
	}
	ruleOf := map[content.EntityID]*definition{}
	for _, id := range source.SortedKeys(c.Rules) {
		def, rule := defOf(l, rulesFolder, id), c.Rules[id]
		l.checkWildSpawn(def, rule)
		if other := ruleOf[rule.Mob]; other != nil && rule.Mob != "" {
			later, first := newerFirst(l, def, other, other.at("mob"), string(rule.Mob))
			l.Errorf(later.at("mob"), "the mob %q has two wild spawn rules, this and %s; disable one", rule.Mob, first.file.Label)
		}
		ruleOf[rule.Mob] = def
	}
}

func (l *loading) checkLevels(def *definition) {
	levels := l.catalog.World.LevelXP
	if def.sound("levelXp") && len(levels) != formula.MaxLevel-1 {
		l.Errorf(def.at("levelXp"), "levelXp needs %d numbers, for levels 2 to %d, but has %d", formula.MaxLevel-1, formula.MaxLevel, len(levels))
	}
	for i := 1; i < len(levels); i++ {
		if key := fmt.Sprintf("levelXp[%d]", i); levels[i] <= levels[i-1] && def.sound(key) {
			l.Errorf(def.at(key), "levelXp must rise, but %d follows %d", levels[i], levels[i-1])
		}
	}
}

func (l *loading) checkCapacities(def *definition) {
	seen := map[content.MapID]bool{}
	for i, set := range l.catalog.World.Instances.Capacities {
		if key := fmt.Sprintf("instances.capacities[%d].map", i); seen[set.Map] && def.sound(key) {
			l.Errorf(def.at(key), "%s: the map %q is in the list twice; keep one", key, set.Map)
		}
		seen[set.Map] = true
	}
}

func (l *loading) checkWeapons(def *definition) {
	for _, class := range formula.PlayerClasses() {
		key := "player.weapons." + string(class)
		if item := l.typedItem(l.catalog.World.Player.Weapons.For(class)); item != nil && item.Type != content.ItemWeapon {
			l.Errorf(def.at(key), "%s: %q is not a weapon; its type is %s", key, item.ID, item.Type)
		}
	}
}

// typedItem returns nil unless the item exists and its type could be read.
func (l *loading) typedItem(id content.ItemID) *content.Item {
	if !defOf(l, itemsFolder, id).sound("type") {
		return nil
	}
	return l.catalog.Items[id]
}

func (l *loading) isPetItem(id content.ItemID) bool {
	item := l.typedItem(id)
	return item != nil && item.Type == content.ItemPet
}

func (l *loading) checkItem(def *definition, item *content.Item) {
	if !def.sound("type") {
		return
	}
	switch isPet := item.Type == content.ItemPet; {
	case isPet && item.PetDefinition == "" && def.sound("petDefinition"):
		l.Errorf(def.at("type", "petDefinition"), "a pet item needs petDefinition, the species that it holds")
	case !isPet && item.PetDefinition != "":
		l.Errorf(def.at("petDefinition", "type"), "petDefinition is only for an item of the type pet, and this one is %s", item.Type)
	}
	l.checkGear(def, item)
	l.checkConsumable(def, item)
	if item.TameRateBonus > 0 && item.Type != content.ItemTaming {
		l.Warnf(def.at("tameRateBonus", "type"), "tameRateBonus does nothing unless the type is taming, and this one is %s", item.Type)
	}
	if item.WeaponDamage > 0 && item.Type != content.ItemWeapon {
		l.Warnf(def.at("weaponDamage", "type"), "weaponDamage does nothing unless the type is weapon, and this one is %s", item.Type)
	}
}

func (l *loading) checkWildSpawn(def *definition, rule *content.WildSpawn) {
	if rule.MaxLevel < rule.MinLevel {
		l.Errorf(def.at("maxLevel", "minLevel"), "maxLevel %d is below minLevel %d", rule.MaxLevel, rule.MinLevel)
	}
	if mob := l.catalog.Entities[rule.Mob]; mob != nil && mob.Aggression == content.Friendly {
		l.Errorf(def.at("mob"), "the mob %q is friendly (%s), so it cannot have a wild spawn rule",
			rule.Mob, defOf(l, entitiesFolder, rule.Mob).at("aggression"))
	}
	if l.isPetItem(rule.RequiredItem) {
		l.Errorf(def.at("requiredItem"), "requiredItem: %q is a pet item, and an attempt would spend the pet in it", rule.RequiredItem)
	}
	if rule.Species != "" && l.catalog.PetItem(rule.Species) == nil && l.allSound(itemsFolder, "type", "petDefinition") {
		l.Errorf(def.at("species"), "the species %q has no pet item to be caught into; add an item with type: pet and petDefinition: %[1]s", rule.Species)
	}
}

// allSound reports false if a broken definition could be the one that a check misses.
func (l *loading) allSound(home folder, keys ...string) bool {
	for _, def := range l.defs[home] {
		if def.disabledAt == nil && !def.sound(keys...) {
			return false
		}
	}
	return true
}
