package check

import (
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// These checks are for bundled files that have an earlier edition. They find what
// would load but change a host's game, and their errors make fit set the file back.

// newerFirst orders two things that clash over an id, so that a bundled file
// which has gained the id gets the error. secondAt is where the second has it.
func newerFirst[T any](ch *checker, first, second T, secondAt yamlfile.Position, id string) (T, T) {
	if ch.Gains(secondAt, id) {
		return second, first
	}
	return first, second
}

func (ch *checker) checkNewer() {
	for id, q := range ch.Catalog.Quests {
		ch.checkWithinReach(defs.Of(ch.Set, defs.Quests, id), q)
	}
	// These two come into play without anything naming them.
	for id, ability := range ch.Catalog.Abilities {
		ch.checkKindIsWanted(defs.Abilities, string(id), "class", string(ability.Class))
	}
	for id := range ch.Catalog.Items {
		ch.checkKindIsWanted(defs.Items, string(id), "randomBase", "true")
	}
}

// checkWithinReach finds a quest that cannot be done, since the host has taken
// away what brought its mobs or its items into the world.
func (ch *checker) checkWithinReach(def *defs.Definition, q *content.Quest) {
	needsMob := func(key string, id content.EntityID) {
		if at := def.At(key); id != "" && ch.Gains(at, string(id)) && !ch.isLoaded(id) && ch.BundleNames(string(defs.Loaders), string(id)) {
			ch.Errorf(at, "%s: no loader loads the mob %q", key, id)
		}
	}
	needsMob("giver", q.Giver)
	needsMob("handInTo", q.HandInTo)
	for i, o := range q.Objectives {
		needsMob(fmt.Sprintf("objectives[%d].mob", i), o.Mob)
		key, id := fmt.Sprintf("objectives[%d].item", i), string(o.Item)
		if at := def.At(key); id != "" && ch.Gains(at, id) && !ch.hasSource(o.Item) && ch.BundleNames(string(defs.Entities), id) {
			ch.Errorf(at, "%s: nothing drops, sells or gives the item %q", key, id)
		}
	}
}

// isLoaded reports whether a loader, or another mob's command, brings a mob into the world.
func (ch *checker) isLoaded(mob content.EntityID) bool {
	for _, loader := range ch.Catalog.Loaders {
		if slices.ContainsFunc(loader.Rules, func(r content.LoaderRule) bool { return r.Mob == mob && r.Count > 0 }) {
			return true
		}
	}
	for _, e := range ch.Catalog.Entities {
		if slices.ContainsFunc(commandsOf(e), func(c *content.Command) bool { return c.Verb == content.VerbLoadMob && c.Mob == mob }) {
			return true
		}
	}
	return false
}

func (ch *checker) hasSource(item content.ItemID) bool {
	for _, e := range ch.Catalog.Entities {
		has := slices.ContainsFunc(e.LoadItems, func(carried content.LoadItem) bool { return carried.Item == item }) ||
			slices.Contains(e.Merchant.Inventory, content.Ware{Item: item}) ||
			slices.ContainsFunc(commandsOf(e), func(c *content.Command) bool { return c.Item == item })
		if has && ch.isLoaded(e.ID) {
			return true
		}
	}
	for c := range ch.CommandAt {
		if c.Verb == content.VerbRewardItem && c.Item == item {
			return true
		}
	}
	for _, q := range ch.Catalog.Quests {
		for _, given := range slices.Concat(q.Gives, q.Rewards.Items) {
			if given.Item == item {
				return true
			}
		}
	}
	return false
}

// checkKindIsWanted finds a new definition with a value for a key, where the
// host has disabled all the older bundled ones that have it.
func (ch *checker) checkKindIsWanted(home defs.Folder, id, key, value string) {
	isNew := func(id string) bool { return ch.IsNew(home.Stem(id) + ".yaml") }
	if def := ch.Defs[home][id]; !isNew(id) || source.TextIn(def.Node, key) != value {
		return
	}
	disabled := 0
	for other, def := range ch.Defs[home] {
		if _, own := ch.Replacement(home, other); own || isNew(other) || source.TextIn(def.Node, key) != value {
			continue
		}
		if def.DisabledAt == nil {
			return
		}
		disabled++
	}
	if disabled > 0 {
		ch.Errorf(ch.Defs[home][id].At(key), "all other bundled %s with %s: %s are disabled", home, key, value)
	}
}
