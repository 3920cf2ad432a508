package load

import (
	"fmt"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

func (l *loading) checkEntity(def *definition, e *content.Entity) {
	if e.Tameable && e.Aggression == content.Friendly {
		l.Errorf(def.at("tameable", "aggression"), "a friendly mob cannot be tameable; change its aggression or set tameable: false")
	}
	if e.Scenery && e.Aggression != content.Friendly && def.sound("aggression") {
		l.Errorf(def.at("scenery", "aggression"), "scenery cannot be fought; add aggression: friendly")
	}
	if e.Gold.Max != 0 && e.Gold.Max < e.Gold.Min {
		l.Errorf(def.at("gold.max", "gold.min"), "gold.max %d is below gold.min %d", e.Gold.Max, e.Gold.Min)
	}
	if e.UseDefaultStats && e.Stats != (content.Stats{}) && def.sound("useDefaultStats") {
		l.Warnf(def.at("stats", "useDefaultStats"), "stats are not used while useDefaultStats is on; add useDefaultStats: false")
	}
	if e.UseAbilities && e.Class == formula.Classless && len(e.CombatScript.Commands) == 0 && !casts(e) && e.Dialogue == "" && def.sound("class", "combatScript") {
		l.Warnf(def.at("useAbilities", "class"), "useAbilities does nothing for a mob with no class and no combatScript")
	}
	l.checkCoreFaction(def.at("coreFaction"), "coreFaction", e.CoreFaction)
	l.checkStandings(def, "standings", e.Standings)
	l.checkStandings(def, "killStandings", e.KillStandings)
	for i, carried := range e.LoadItems {
		l.checkLoadItem(def, fmt.Sprintf("loadItems[%d]", i), carried)
	}
	for i := range e.Reactions {
		l.checkReaction(def, fmt.Sprintf("reactions[%d]", i), &e.Reactions[i])
	}
	l.checkCommands(def, e)
	l.checkServices(def, e)
	l.checkBoss(def, e)
	l.checkEvolutions(def, e)
}

func (l *loading) checkLoadItem(def *definition, key string, carried content.LoadItem) {
	l.checkSource(def, key, carried.Item, carried.Profile)
	if item := l.typedItem(carried.Item); carried.Equipped && item != nil && !isGear(item) {
		l.Errorf(def.at(key+".equipped"), "%s.equipped: %q is neither a weapon nor armor; its type is %s", key, item.ID, item.Type)
	}
}

// checkSource checks a load item or a ware.
func (l *loading) checkSource(def *definition, key string, item content.ItemID, profile content.ProfileID) {
	if (item == "") == (profile == "") && def.sound(key+".item", key+".profile") {
		l.Errorf(def.at(key), "%s needs exactly one of item and profile", key)
	}
	l.refusePetItem(def.at(key+".item"), key+".item", item)
}

// refusePetItem keeps a pet from being made out of nothing, or destroyed.
func (l *loading) refusePetItem(at position, what string, id content.ItemID) {
	if l.isPetItem(id) {
		l.Errorf(at, "%s: %q is a pet item, which only taming can give and only its owner can use", what, id)
	}
}

func (l *loading) checkServices(def *definition, e *content.Entity) {
	for i, ware := range e.Merchant.Inventory {
		l.checkSource(def, fmt.Sprintf("merchant.inventory[%d]", i), ware.Item, ware.Profile)
	}
	if e.Crafter.Enabled && l.lacksRandomBase(nil) {
		l.Errorf(def.at("crafter.enabled"), "the crafter has nothing to make; add randomBase: true to a weapon or armor")
	}
	for i, lesson := range e.Teacher.Skills {
		if ability := l.catalog.Abilities[lesson.Ability]; ability != nil && ability.Class != formula.Classless {
			key := fmt.Sprintf("teacher.skills[%d].ability", i)
			l.Errorf(def.at(key), "%s: %q belongs to the class %s; a teacher teaches only abilities with no class", key, ability.ID, ability.Class)
		}
	}
	l.checkUnlearning(def, e.Teacher)
}

func (l *loading) checkUnlearning(def *definition, t content.Teacher) {
	const list = "teacher.unlearnSkills"
	if t.UnlearnSkills == nil {
		return
	}
	if t.UnlearnAny {
		l.Warnf(def.at("teacher.unlearnAny"), "teacher.unlearnAny does nothing beside %s, which lists all that it takes back", list)
	}
	for i, id := range *t.UnlearnSkills {
		if ability := l.catalog.Abilities[id]; ability != nil && ability.Class != formula.Classless {
			key := fmt.Sprintf("%s[%d]", list, i)
			l.Errorf(def.at(key), "%s: %q belongs to the class %s, so nobody learns or unlearns it", key, id, ability.Class)
		}
	}
}

// knownFaction returns nil unless the faction exists and its kind could be read.
func (l *loading) knownFaction(id content.FactionID) *content.Faction {
	if !defOf(l, factionsFolder, id).sound("minor") {
		return nil
	}
	return l.catalog.Factions[id]
}

func (l *loading) checkCoreFaction(at position, what string, id content.FactionID) {
	if faction := l.knownFaction(id); faction != nil && faction.Minor {
		l.Errorf(at, "%s: %q is a minor faction, which has standings instead of members", what, id)
	}
}

func (l *loading) checkMinorFaction(at position, what string, id content.FactionID) {
	if faction := l.knownFaction(id); faction != nil && !faction.Minor {
		l.Errorf(at, "%s: %q is a core faction; only one with minor: true has standings", what, id)
	}
}

func (l *loading) checkStandings(def *definition, list string, standings []content.Standing) {
	for i, standing := range standings {
		key := fmt.Sprintf("%s[%d].faction", list, i)
		l.checkMinorFaction(def.at(key), key, standing.Faction)
	}
}

// untameable reports true only of a mob that surely cannot be tamed.
func (l *loading) untameable(id content.EntityID) bool {
	mob := l.catalog.Entities[id]
	return mob != nil && !mob.Tameable && !mob.Bonds() && l.catalog.RuleFor(id) == nil &&
		defOf(l, entitiesFolder, id).sound("tameable", "bond.chance") && l.allSound(rulesFolder, "mob")
}
