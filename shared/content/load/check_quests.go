package load

import (
	"fmt"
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
	if !def.sound(key+".type", key+".mob", key+".item", key+".room") {
		return
	}
	hasItem := o.Type == content.ObjectiveCollect || o.Type == content.ObjectiveDeliver
	isFeat := o.Type == content.ObjectiveVisit || o.Type == content.ObjectiveFly || o.Type == content.ObjectiveEditLayout
	first := slices.IndexFunc(q.Objectives, func(other content.Objective) bool {
		return other.Type == o.Type && other.Mob == o.Mob && other.Item == o.Item && other.Room == o.Room
	})
	switch mob := l.catalog.Entities[o.Mob]; {
	case (o.Room != "") != (o.Type == content.ObjectiveVisit):
		l.Errorf(def.at(key+".room"), "%s: an objective of the type visit needs a room, and no other takes one", key)
	case isFeat && (o.Mob != "" || o.Count != 1):
		l.Errorf(def.at(key+".mob", key+".count"), "%s: an objective of the type %s takes no mob and no count", key, o.Type)
	case o.Mob == "" && !isFeat && o.Type != content.ObjectiveCollect && o.Type != content.ObjectiveTame:
		l.Errorf(def.at(key), "%s: an objective of the type %s needs a mob", key, o.Type)
	case o.Item == "" && hasItem:
		l.Errorf(def.at(key), "%s: an objective of the type %s needs an item", key, o.Type)
	case o.Item != "" && !hasItem:
		l.Errorf(def.at(key+".item"), "%s: an objective of the type %s takes no item", key, o.Type)
	case o.Mob != "" && o.Type == content.ObjectiveCollect:
		l.Errorf(def.at(key+".mob"), "%s: an objective of the type collect takes no mob; to bring the item to one, write type: deliver", key)
	case first < i:
		l.Errorf(def.at(key), "%s repeats the objective on line %d; keep one, and raise its count", key, def.at(fmt.Sprintf("objectives[%d]", first)).Line)
	case o.Type == content.ObjectiveKill && mob != nil && mob.Aggression == content.Friendly:
		l.Errorf(def.at(key+".mob"), "%s: the mob %q is friendly (%s), so it cannot be killed", key, o.Mob, defOf(l, entitiesFolder, o.Mob).at("aggression"))
	case o.Type == content.ObjectiveTame && l.untameable(o.Mob):
		l.Errorf(def.at(key+".mob"), "%s: the mob %q cannot be tamed; give it tameable: true or a wild spawn rule", key, o.Mob)
	default:
		l.refusePetItem(def.at(key+".item"), key+".item", o.Item)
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
		if o.Type == content.ObjectiveKill || o.Type == content.ObjectiveTame {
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
