package load

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

func (l *loading) checkQuest(def *definition, q *content.Quest) {
	before := len(l.Problems)
	if q.MaxLevel < q.MinLevel {
		l.Errorf(def.at("maxLevel", "minLevel"), "maxLevel %d is below minLevel %d", q.MaxLevel, q.MinLevel)
	}
	for i, given := range q.Gives {
		if key, item := fmt.Sprintf("gives[%d].item", i), l.typedItem(given.Item); item != nil && item.Type != content.ItemQuest {
			l.Errorf(def.at(key), "%s: %q needs type: quest, so that it cannot be sold; its type is %s", key, item.ID, item.Type)
		}
	}
	for i := range q.Objectives {
		l.checkObjective(def, q, i)
	}
	for i, reward := range q.Rewards.Items {
		key := fmt.Sprintf("rewards.items[%d].item", i)
		l.refusePetItem(def.at(key), key, reward.Item)
	}
	l.checkStandings(def, "rewards.standings", q.Rewards.Standings)
	l.checkPrerequisites(def, q)
	if q.Repeatable && len(l.Problems) == before && len(def.binding.Problems) == 0 {
		l.warnOfEndlessPay(def, q)
	}
}

func (l *loading) checkObjective(def *definition, q *content.Quest, i int) {
	o, key := q.Objectives[i], fmt.Sprintf("objectives[%d]", i)
	if !def.sound(key+".type", key+".mob", key+".item", key+".room", key+".element", key+".quirk", key+".trial") {
		return
	}
	hasItem := o.Type == content.ObjectiveCollect || o.Type == content.ObjectiveDeliver
	isFeat := isAmong(o, content.ObjectiveVisit, content.ObjectiveFly, content.ObjectiveEditLayout, content.ObjectiveRide, content.ObjectiveStore)
	needsMob := isAmong(o, content.ObjectiveKill, content.ObjectiveDeliver, content.ObjectiveTalk)
	fights := isAmong(o, content.ObjectiveKill, content.ObjectiveOutmatch)
	first := slices.IndexFunc(q.Objectives, func(other content.Objective) bool {
		other.Count, other.Text = o.Count, o.Text
		return other == o
	})
	switch mob := l.catalog.Entities[o.Mob]; {
	case (o.Room != "") != (o.Type == content.ObjectiveVisit):
		l.Errorf(def.at(key+".room"), "%s: an objective of the type visit needs a room, and no other takes one", key)
	case (o.Trial != "") != (o.Type == content.ObjectiveTrial):
		l.Errorf(def.at(key+".trial"), "%s: an objective of the type trial needs a trial, and no other takes one", key)
	case (o.Element != "" || o.Quirk != "") && o.Type != content.ObjectiveTame:
		l.Errorf(def.at(key+".element", key+".quirk"), "%s: an objective of the type %s takes no element and no quirk", key, o.Type)
	case o.Element != "" && o.Mob != "":
		l.Errorf(def.at(key+".element"), "%s names both a mob and an element; keep one", key)
	case isFeat && (o.Mob != "" || o.Count != 1):
		l.Errorf(def.at(key+".mob", key+".count"), "%s: an objective of the type %s takes no mob and no count", key, o.Type)
	case o.Mob == "" && needsMob:
		l.Errorf(def.at(key), "%s: an objective of the type %s needs a mob", key, o.Type)
	case o.Item == "" && hasItem:
		l.Errorf(def.at(key), "%s: an objective of the type %s needs an item", key, o.Type)
	case o.Item != "" && !hasItem:
		l.Errorf(def.at(key+".item"), "%s: an objective of the type %s takes no item", key, o.Type)
	case o.Mob != "" && o.Type == content.ObjectiveCollect:
		l.Errorf(def.at(key+".mob"), "%s: an objective of the type collect takes no mob; to bring the item to one, write type: deliver", key)
	case o.Mob != "" && !needsMob && !fights && o.Type != content.ObjectiveTame:
		l.Errorf(def.at(key+".mob"), "%s: an objective of the type %s takes no mob", key, o.Type)
	case first < i:
		l.Errorf(def.at(key), "%s repeats the objective on line %d; keep one, and raise its count", key, def.at(fmt.Sprintf("objectives[%d]", first)).Line)
	case fights && mob != nil && mob.Aggression == content.Friendly:
		l.Errorf(def.at(key+".mob"), "%s: the mob %q is friendly (%s), so it cannot be killed", key, o.Mob, defOf(l, entitiesFolder, o.Mob).at("aggression"))
	case o.Type == content.ObjectiveTame && l.untameable(o.Mob):
		l.Errorf(def.at(key+".mob"), "%s: the mob %q cannot be tamed; give it tameable: true or a wild spawn rule", key, o.Mob)
	default:
		l.refusePetItem(def.at(key+".item"), key+".item", o.Item)
		if why := l.obstacleTo(o); why != "" {
			l.Errorf(def.at(key), "%s cannot be met: %s", key, why)
		}
	}
}

func isAmong(o content.Objective, types ...content.ObjectiveType) bool {
	return slices.Contains(types, o.Type)
}

// obstacleTo returns what the game lacks for an objective about pets, or "".
func (l *loading) obstacleTo(o content.Objective) string {
	c := l.catalog
	noMob := func(fits func(*content.Entity) bool) bool {
		return !slices.ContainsFunc(slices.Collect(maps.Values(c.Entities)), fits)
	}
	breeds := isAmong(o, content.ObjectiveBreed, content.ObjectiveHatch)
	switch {
	case o.Element != "" && noMob(func(e *content.Entity) bool { return e.Element == o.Element && !l.untameable(e.ID) }):
		return fmt.Sprintf("no mob of the element %q can be tamed", o.Element)
	case o.Quirk != "" && c.Quirks[o.Quirk] != nil && (c.Quirks[o.Quirk].Weight == 0 || c.World.Quirks.PerCreature == 0):
		return fmt.Sprintf("no wild creature has the quirk %q, since its weight or quirks.perCreature is 0", o.Quirk)
	case o.Type == content.ObjectiveOutmatch && noMob(func(e *content.Entity) bool {
		return (o.Mob == "" || e.ID == o.Mob) && len(c.Elements.Beating(e.Element)) > 0
	}):
		return "no element is strong against its foe"
	case o.Type == content.ObjectiveRide && noMob(func(e *content.Entity) bool { return e.Rideable }):
		return "no mob is rideable"
	case o.Type == content.ObjectiveEvolve && noMob(func(e *content.Entity) bool { return len(e.Evolves) > 0 }):
		return "no mob evolves"
	case (breeds || o.Type == content.ObjectiveStore) && noMob(func(e *content.Entity) bool { return e.Keeper.Enabled }):
		return "no mob is a keeper"
	case o.Type == content.ObjectiveStore && c.World.Stable.Capacity == 0:
		return "stable.capacity is 0"
	case breeds && c.World.Breeding.Eggs == 0:
		return "breeding.eggs is 0"
	}
	return ""
}

// checkSpeciesCounts finds a quest for more species than there are. The field guide
// follows ids, so it can be read only once they are all sound.
func (l *loading) checkSpeciesCounts() {
	if l.Problems.HasErrors() {
		return
	}
	species := map[content.EntityID]bool{}
	for _, page := range l.catalog.PagesWithoutHomes() {
		species[page.Form] = true
	}
	for id, q := range l.catalog.Quests {
		for i, o := range q.Objectives {
			if key := fmt.Sprintf("objectives[%d]", i); o.Type == content.ObjectiveOwn && o.Count > len(species) {
				l.Errorf(defOf(l, questsFolder, id).at(key), "%s cannot be met: the field guide has only %d species", key, len(species))
			}
		}
	}
}

// checkPrerequisites reports a circle in each of its quests, since any can mend it.
func (l *loading) checkPrerequisites(def *definition, q *content.Quest) {
	chain := []string{string(q.ID)}
	for next := l.catalog.Quests[q.Prerequisite]; next != nil; next = l.catalog.Quests[next.Prerequisite] {
		seen := slices.Contains(chain, string(next.ID))
		if chain = append(chain, string(next.ID)); next == q {
			l.Errorf(def.at("prerequisite"), "the prerequisites go round in a circle: %s", strings.Join(chain, " → "))
		}
		if seen {
			return
		}
	}
}

// warnOfEndlessPay finds a repeatable quest that can be done over and over without leaving town.
func (l *loading) warnOfEndlessPay(def *definition, q *content.Quest) {
	cost, buyable := l.costOfObjectives(q)
	pay := int64(q.Rewards.Gold)
	for _, reward := range q.Rewards.Items {
		if item := l.catalog.Items[reward.Item]; item != nil {
			pay += l.catalog.World.ValueOf(item) * int64(reward.Count)
		}
	}
	switch at := def.at("repeatable", "rewards"); {
	case !buyable:
	case cost == 0 && (pay > 0 || q.Rewards.XP > 0):
		l.Warnf(at, "this repeatable quest costs nothing to do, so it pays without end; add an objective that takes work")
	case pay > cost:
		l.Warnf(at, "this repeatable quest pays %d in gold and items, but a merchant sells what it asks for at %d, so it makes gold without end", pay, cost)
	}
}

// costOfObjectives returns false if gold alone cannot meet them.
func (l *loading) costOfObjectives(q *content.Quest) (cost int64, buyable bool) {
	needed := map[content.ItemID]int{}
	for _, o := range q.Objectives {
		if isAmong(o, content.ObjectiveKill, content.ObjectiveTame, content.ObjectivePerfectOrder, content.ObjectiveOutmatch,
			content.ObjectiveEvolve, content.ObjectiveBreed, content.ObjectiveHatch, content.ObjectiveTrial) {
			return 0, false
		} else if o.Item != "" {
			needed[o.Item] += o.Count
		}
	}
	for _, given := range q.Gives {
		needed[given.Item] -= given.Count
	}
	for id, count := range needed {
		if count <= 0 {
			continue
		}
		prices := l.pricesOf(id)
		if len(prices) == 0 {
			return 0, false
		}
		cost += slices.Min(prices) * int64(count)
	}
	return cost, true
}

func (l *loading) pricesOf(id content.ItemID) []int64 {
	var prices []int64
	for _, e := range l.catalog.Entities {
		if item := l.catalog.Items[id]; item != nil && slices.Contains(e.Merchant.Inventory, content.Ware{Item: id}) {
			prices = append(prices, formula.Price(l.catalog.World.ValueOf(item), e.Merchant.Profit))
		}
	}
	return prices
}
