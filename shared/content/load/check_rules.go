package load

import (
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// checkRules finds what is wrong between fields and between definitions.
func (l *loading) checkRules() {
	c := l.catalog
	if def := l.defs[rootFolder][worldID]; def.sound() {
		l.checkLevels(def)
		l.checkWeapons(def)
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
	ruleOf := map[content.EntityID]*definition{}
	for _, id := range sortedKeys(c.Rules) {
		def, rule := defOf(l, rulesFolder, id), c.Rules[id]
		l.checkWildSpawn(def, rule)
		if other := ruleOf[rule.Mob]; other != nil && rule.Mob != "" {
			l.errorf(def.at("mob"), "the mob %q has two wild spawn rules, this and %s; disable one", rule.Mob, other.file.label)
		}
		ruleOf[rule.Mob] = def
	}
}

func (l *loading) checkLevels(def *definition) {
	levels := l.catalog.World.LevelXP
	if def.sound("levelXp") && len(levels) != formula.MaxLevel-1 {
		l.errorf(def.at("levelXp"), "levelXp needs %d numbers, for levels 2 to %d, but has %d", formula.MaxLevel-1, formula.MaxLevel, len(levels))
	}
	for i := 1; i < len(levels); i++ {
		if key := fmt.Sprintf("levelXp[%d]", i); levels[i] <= levels[i-1] && def.sound(key) {
			l.errorf(def.at(key), "levelXp must rise, but %d follows %d", levels[i], levels[i-1])
		}
	}
}

func (l *loading) checkWeapons(def *definition) {
	for _, class := range formula.PlayerClasses() {
		key := "player.weapons." + string(class)
		if item := l.typedItem(l.catalog.World.Player.Weapons.For(class)); item != nil && item.Type != content.ItemWeapon {
			l.errorf(def.at(key), "%s: %q is not a weapon; its type is %s", key, item.ID, item.Type)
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

func (l *loading) checkEntity(def *definition, e *content.Entity) {
	if e.Tameable && e.Aggression == content.Friendly {
		l.errorf(def.at("tameable", "aggression"), "a friendly mob cannot be tameable; change its aggression or set tameable: false")
	}
	for i, carried := range e.LoadItems {
		if key := fmt.Sprintf("loadItems[%d].item", i); l.isPetItem(carried.Item) {
			l.errorf(def.at(key), "%s: %q is a pet item, which only taming can give", key, carried.Item)
		}
	}
	if e.UseDefaultStats && e.Stats != (content.Stats{}) && def.sound("useDefaultStats") {
		l.warnf(def.at("stats", "useDefaultStats"), "stats are not used while useDefaultStats is on; add useDefaultStats: false")
	}
	if e.UseAbilities && e.Class == formula.Classless && def.sound("class") {
		l.warnf(def.at("useAbilities", "class"), "useAbilities does nothing for a mob with no class")
	}
}

func (l *loading) checkItem(def *definition, item *content.Item) {
	if !def.sound("type") {
		return
	}
	switch isPet := item.Type == content.ItemPet; {
	case isPet && item.PetDefinition == "" && def.sound("petDefinition"):
		l.errorf(def.at("type", "petDefinition"), "a pet item needs petDefinition, the species that it holds")
	case !isPet && item.PetDefinition != "":
		l.errorf(def.at("petDefinition", "type"), "petDefinition is only for an item of the type pet, and this one is %s", item.Type)
	}
	if item.TameRateBonus > 0 && item.Type != content.ItemTaming {
		l.warnf(def.at("tameRateBonus", "type"), "tameRateBonus does nothing unless the type is taming, and this one is %s", item.Type)
	}
	if item.WeaponDamage > 0 && item.Type != content.ItemWeapon {
		l.warnf(def.at("weaponDamage", "type"), "weaponDamage does nothing unless the type is weapon, and this one is %s", item.Type)
	}
}

var lastingEffects = []content.EffectType{
	content.EffectOverTime, content.EffectStun, content.EffectDebuff, content.EffectShield, content.EffectBuff,
}

func (l *loading) checkAbility(def *definition, ability *content.Ability) {
	for i, effect := range ability.Effects {
		key := fmt.Sprintf("effects[%d]", i)
		if slices.Contains(lastingEffects, effect.Type) && effect.Seconds == 0 && def.sound(key+".seconds") {
			l.errorf(def.at(key+".seconds"), "%s: an effect of the type %s needs seconds above 0", key, effect.Type)
		}
		if effect.Type == content.EffectArea && effect.Radius == 0 && def.sound(key+".radius") {
			l.errorf(def.at(key+".radius"), "%s: an effect of the type area needs a radius above 0", key)
		}
		if effect.Type == content.EffectDebuff && effect.Power > 1 {
			l.errorf(def.at(key+".power"), "%s: a debuff's power is the share of damage removed, so it is at most 1", key)
		}
	}
}

func (l *loading) checkWildSpawn(def *definition, rule *content.WildSpawn) {
	if rule.MaxLevel < rule.MinLevel {
		l.errorf(def.at("maxLevel", "minLevel"), "maxLevel %d is below minLevel %d", rule.MaxLevel, rule.MinLevel)
	}
	if mob := l.catalog.Entities[rule.Mob]; mob != nil && mob.Aggression == content.Friendly {
		l.errorf(def.at("mob"), "the mob %q is friendly (%s), so it cannot have a wild spawn rule",
			rule.Mob, defOf(l, entitiesFolder, rule.Mob).at("aggression"))
	}
	if l.isPetItem(rule.RequiredItem) {
		l.errorf(def.at("requiredItem"), "requiredItem: %q is a pet item, and an attempt would spend the pet in it", rule.RequiredItem)
	}
	if rule.Species != "" && l.catalog.PetItem(rule.Species) == nil && l.petItemsKnown() {
		l.errorf(def.at("species"), "the species %q has no pet item to be caught into; add an item with type: pet and petDefinition: %[1]s", rule.Species)
	}
}

// petItemsKnown reports false if a broken item could be the pet item that a rule lacks.
func (l *loading) petItemsKnown() bool {
	for _, def := range l.defs[itemsFolder] {
		if def.disabledAt == nil && !def.sound("type", "petDefinition") {
			return false
		}
	}
	return true
}
