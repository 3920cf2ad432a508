package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/formula"
)

func (ch *checker) checkQuest(def *defs.Definition, q *content.Quest) {
	before := len(ch.Problems)
	if q.MaxLevel < q.MinLevel {
		ch.Errorf(def.At("maxLevel", "minLevel"), "maxLevel %d is below minLevel %d", q.MaxLevel, q.MinLevel)
	}
	for i, given := range q.Gives {
		if key, item := fmt.Sprintf("gives[%d].item", i), ch.typedItem(given.Item); item != nil && item.Type != content.ItemQuest {
			ch.Errorf(def.At(key), "%s: %q needs type: quest, so that it cannot be sold; its type is %s", key, item.ID, item.Type)
		}
	}
	for i := range q.Objectives {
		ch.checkObjective(def, q, i)
	}
	for i, reward := range q.Rewards.Items {
		key := fmt.Sprintf("rewards.items[%d].item", i)
		ch.refusePetItem(def.At(key), key, reward.Item)
	}
	ch.checkStandings(def, "rewards.standings", q.Rewards.Standings)
	ch.checkPrerequisites(def, q)
	if q.Repeatable && len(ch.Problems) == before && len(def.Binding.Problems) == 0 {
		ch.warnOfEndlessPay(def, q)
	}
}

func (ch *checker) checkObjective(def *defs.Definition, q *content.Quest, i int) {
	o, key := q.Objectives[i], fmt.Sprintf("objectives[%d]", i)
	if !def.Sound(key+".type", key+".mob", key+".item", key+".room", key+".element", key+".quirk", key+".trial") {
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
	switch mob := ch.Catalog.Entities[o.Mob]; {
	case (o.Room != "") != (o.Type == content.ObjectiveVisit):
		ch.Errorf(def.At(key+".room"), "%s: an objective of the type visit needs a room, and no other takes one", key)
	case (o.Trial != "") != (o.Type == content.ObjectiveTrial):
		ch.Errorf(def.At(key+".trial"), "%s: an objective of the type trial needs a trial, and no other takes one", key)
	case (o.Element != "" || o.Quirk != "") && o.Type != content.ObjectiveTame:
		ch.Errorf(def.At(key+".element", key+".quirk"), "%s: an objective of the type %s takes no element and no quirk", key, o.Type)
	case o.Element != "" && o.Mob != "":
		ch.Errorf(def.At(key+".element"), "%s names both a mob and an element; keep one", key)
	case isFeat && (o.Mob != "" || o.Count != 1):
		ch.Errorf(def.At(key+".mob", key+".count"), "%s: an objective of the type %s takes no mob and no count", key, o.Type)
	case o.Mob == "" && needsMob:
		ch.Errorf(def.At(key), "%s: an objective of the type %s needs a mob", key, o.Type)
	case o.Item == "" && hasItem:
		ch.Errorf(def.At(key), "%s: an objective of the type %s needs an item", key, o.Type)
	case o.Item != "" && !hasItem:
		ch.Errorf(def.At(key+".item"), "%s: an objective of the type %s takes no item", key, o.Type)
	case o.Mob != "" && o.Type == content.ObjectiveCollect:
		ch.Errorf(def.At(key+".mob"), "%s: an objective of the type collect takes no mob; to bring the item to one, write type: deliver", key)
	case o.Mob != "" && !needsMob && !fights && o.Type != content.ObjectiveTame:
		ch.Errorf(def.At(key+".mob"), "%s: an objective of the type %s takes no mob", key, o.Type)
	case first < i:
		ch.Errorf(def.At(key), "%s repeats the objective on line %d; keep one, and raise its count", key, def.At(fmt.Sprintf("objectives[%d]", first)).Line)
	case fights && mob != nil && mob.Aggression == content.Friendly:
		ch.Errorf(def.At(key+".mob"), "%s: the mob %q is friendly (%s), so it cannot be killed", key, o.Mob, defs.Of(ch.Set, defs.Entities, o.Mob).At("aggression"))
	case o.Type == content.ObjectiveTame && ch.untameable(o.Mob):
		ch.Errorf(def.At(key+".mob"), "%s: the mob %q cannot be tamed; give it tameable: true or a wild spawn rule", key, o.Mob)
	default:
		ch.refusePetItem(def.At(key+".item"), key+".item", o.Item)
		if why := ch.obstacleTo(o); why != "" {
			ch.Errorf(def.At(key), "%s cannot be met: %s", key, why)
		}
	}
}

func isAmong(o content.Objective, types ...content.ObjectiveType) bool {
	return slices.Contains(types, o.Type)
}

// obstacleTo returns what the game lacks for an objective about pets, or "".
func (ch *checker) obstacleTo(o content.Objective) string {
	c := ch.Catalog
	noMob := func(fits func(*content.Entity) bool) bool {
		return !slices.ContainsFunc(slices.Collect(maps.Values(c.Entities)), fits)
	}
	breeds := isAmong(o, content.ObjectiveBreed, content.ObjectiveHatch)
	switch {
	case o.Element != "" && noMob(func(e *content.Entity) bool { return e.Element == o.Element && !ch.untameable(e.ID) }):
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
func (ch *checker) checkSpeciesCounts() {
	if ch.Problems.HasErrors() {
		return
	}
	species := map[content.EntityID]bool{}
	for _, page := range ch.Catalog.PagesWithoutHomes() {
		species[page.Form] = true
	}
	for id, q := range ch.Catalog.Quests {
		for i, o := range q.Objectives {
			if key := fmt.Sprintf("objectives[%d]", i); o.Type == content.ObjectiveOwn && o.Count > len(species) {
				ch.Errorf(defs.Of(ch.Set, defs.Quests, id).At(key), "%s cannot be met: the field guide has only %d species", key, len(species))
			}
		}
	}
}

// checkPrerequisites reports a circle in each of its quests, since any can mend it.
func (ch *checker) checkPrerequisites(def *defs.Definition, q *content.Quest) {
	chain := []string{string(q.ID)}
	for next := ch.Catalog.Quests[q.Prerequisite]; next != nil; next = ch.Catalog.Quests[next.Prerequisite] {
		seen := slices.Contains(chain, string(next.ID))
		if chain = append(chain, string(next.ID)); next == q {
			ch.Errorf(def.At("prerequisite"), "the prerequisites go round in a circle: %s", strings.Join(chain, " → "))
		}
		if seen {
			return
		}
	}
}

// warnOfEndlessPay finds a repeatable quest that can be done over and over without leaving town.
func (ch *checker) warnOfEndlessPay(def *defs.Definition, q *content.Quest) {
	cost, buyable := ch.costOfObjectives(q)
	pay := int64(q.Rewards.Gold)
	for _, reward := range q.Rewards.Items {
		if item := ch.Catalog.Items[reward.Item]; item != nil {
			pay += ch.Catalog.World.ValueOf(item) * int64(reward.Count)
		}
	}
	switch at := def.At("repeatable", "rewards"); {
	case !buyable:
	case cost == 0 && (pay > 0 || q.Rewards.XP > 0):
		ch.Warnf(at, "this repeatable quest costs nothing to do, so it pays without end; add an objective that takes work")
	case pay > cost:
		ch.Warnf(at, "this repeatable quest pays %d in gold and items, but a merchant sells what it asks for at %d, so it makes gold without end", pay, cost)
	}
}

// costOfObjectives returns false if gold alone cannot meet them.
func (ch *checker) costOfObjectives(q *content.Quest) (cost int64, buyable bool) {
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
		prices := ch.pricesOf(id)
		if len(prices) == 0 {
			return 0, false
		}
		cost += slices.Min(prices) * int64(count)
	}
	return cost, true
}

func (ch *checker) pricesOf(id content.ItemID) []int64 {
	var prices []int64
	for _, e := range ch.Catalog.Entities {
		if item := ch.Catalog.Items[id]; item != nil && slices.Contains(e.Merchant.Inventory, content.Ware{Item: id}) {
			prices = append(prices, formula.Price(ch.Catalog.World.ValueOf(item), e.Merchant.Profit))
		}
	}
	return prices
}
