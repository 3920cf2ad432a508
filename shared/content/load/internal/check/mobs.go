package check

import (
	"fmt"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/formula"
)

func (ch *checker) checkEntity(def *defs.Definition, e *content.Entity) {
	if e.Tameable && e.Aggression == content.Friendly {
		ch.Errorf(def.At("tameable", "aggression"), "a friendly mob cannot be tameable; change its aggression or set tameable: false")
	}
	if e.Scenery && e.Aggression != content.Friendly && def.Sound("aggression") {
		ch.Errorf(def.At("scenery", "aggression"), "scenery cannot be fought; add aggression: friendly")
	}
	if e.Gold.Max != 0 && e.Gold.Max < e.Gold.Min {
		ch.Errorf(def.At("gold.max", "gold.min"), "gold.max %d is below gold.min %d", e.Gold.Max, e.Gold.Min)
	}
	if e.UseDefaultStats && e.Stats != (content.Stats{}) && def.Sound("useDefaultStats") {
		ch.Warnf(def.At("stats", "useDefaultStats"), "stats are not used while useDefaultStats is on; add useDefaultStats: false")
	}
	if e.UseAbilities && e.Class == formula.Classless && len(e.CombatScript.Commands) == 0 && !casts(e) && e.Dialogue == "" && def.Sound("class", "combatScript") {
		ch.Warnf(def.At("useAbilities", "class"), "useAbilities does nothing for a mob with no class and no combatScript")
	}
	ch.checkCoreFaction(def.At("coreFaction"), "coreFaction", e.CoreFaction)
	ch.checkStandings(def, "standings", e.Standings)
	ch.checkStandings(def, "killStandings", e.KillStandings)
	for i, carried := range e.LoadItems {
		ch.checkLoadItem(def, fmt.Sprintf("loadItems[%d]", i), carried)
	}
	for i := range e.Reactions {
		ch.checkReaction(def, fmt.Sprintf("reactions[%d]", i), &e.Reactions[i])
	}
	ch.checkCommands(def, e)
	ch.checkServices(def, e)
	ch.checkBoss(def, e)
	ch.checkEvolutions(def, e)
}

func (ch *checker) checkLoadItem(def *defs.Definition, key string, carried content.LoadItem) {
	ch.checkSource(def, key, carried.Item, carried.Profile)
	if item := ch.typedItem(carried.Item); carried.Equipped && item != nil && !isGear(item) {
		ch.Errorf(def.At(key+".equipped"), "%s.equipped: %q is neither a weapon nor armor; its type is %s", key, item.ID, item.Type)
	}
}

// checkSource checks a load item or a ware.
func (ch *checker) checkSource(def *defs.Definition, key string, item content.ItemID, profile content.ProfileID) {
	if (item == "") == (profile == "") && def.Sound(key+".item", key+".profile") {
		ch.Errorf(def.At(key), "%s needs exactly one of item and profile", key)
	}
	ch.refusePetItem(def.At(key+".item"), key+".item", item)
}

// refusePetItem keeps a pet from being made out of nothing, or destroyed.
func (ch *checker) refusePetItem(at yamlfile.Position, what string, id content.ItemID) {
	if ch.isPetItem(id) {
		ch.Errorf(at, "%s: %q is a pet item, which only taming can give and only its owner can use", what, id)
	}
}

func (ch *checker) checkServices(def *defs.Definition, e *content.Entity) {
	for i, ware := range e.Merchant.Inventory {
		ch.checkSource(def, fmt.Sprintf("merchant.inventory[%d]", i), ware.Item, ware.Profile)
	}
	if e.Crafter.Enabled && ch.lacksRandomBase(nil) {
		ch.Errorf(def.At("crafter.enabled"), "the crafter has nothing to make; add randomBase: true to a weapon or armor")
	}
	for i, lesson := range e.Teacher.Skills {
		if ability := ch.Catalog.Abilities[lesson.Ability]; ability != nil && ability.Class != formula.Classless {
			key := fmt.Sprintf("teacher.skills[%d].ability", i)
			ch.Errorf(def.At(key), "%s: %q belongs to the class %s; a teacher teaches only abilities with no class", key, ability.ID, ability.Class)
		}
	}
	ch.checkUnlearning(def, e.Teacher)
}

func (ch *checker) checkUnlearning(def *defs.Definition, t content.Teacher) {
	const list = "teacher.unlearnSkills"
	if t.UnlearnSkills == nil {
		return
	}
	if t.UnlearnAny {
		ch.Warnf(def.At("teacher.unlearnAny"), "teacher.unlearnAny does nothing beside %s, which lists all that it takes back", list)
	}
	for i, id := range *t.UnlearnSkills {
		if ability := ch.Catalog.Abilities[id]; ability != nil && ability.Class != formula.Classless {
			key := fmt.Sprintf("%s[%d]", list, i)
			ch.Errorf(def.At(key), "%s: %q belongs to the class %s, so nobody learns or unlearns it", key, id, ability.Class)
		}
	}
}

// knownFaction returns nil unless the faction exists and its kind could be read.
func (ch *checker) knownFaction(id content.FactionID) *content.Faction {
	if !defs.Of(ch.Set, defs.Factions, id).Sound("minor") {
		return nil
	}
	return ch.Catalog.Factions[id]
}

func (ch *checker) checkCoreFaction(at yamlfile.Position, what string, id content.FactionID) {
	if faction := ch.knownFaction(id); faction != nil && faction.Minor {
		ch.Errorf(at, "%s: %q is a minor faction, which has standings instead of members", what, id)
	}
}

func (ch *checker) checkMinorFaction(at yamlfile.Position, what string, id content.FactionID) {
	if faction := ch.knownFaction(id); faction != nil && !faction.Minor {
		ch.Errorf(at, "%s: %q is a core faction; only one with minor: true has standings", what, id)
	}
}

func (ch *checker) checkStandings(def *defs.Definition, list string, standings []content.Standing) {
	for i, standing := range standings {
		key := fmt.Sprintf("%s[%d].faction", list, i)
		ch.checkMinorFaction(def.At(key), key, standing.Faction)
	}
}

// untameable reports true only of a mob that surely cannot be tamed.
func (ch *checker) untameable(id content.EntityID) bool {
	mob := ch.Catalog.Entities[id]
	return mob != nil && !mob.Tameable && !mob.Bonds() && ch.Catalog.RuleFor(id) == nil &&
		defs.Of(ch.Set, defs.Entities, id).Sound("tameable", "bond.chance") && ch.allSound(defs.Rules, "mob")
}
