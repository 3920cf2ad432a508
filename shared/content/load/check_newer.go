package load

import (
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// These checks are for bundled files that have an earlier edition. They find what
// would load but change a host's game, and their errors make fit set the file back.

// newerFirst orders two things that clash over an id, so that a bundled file
// which has gained the id gets the error. secondAt is where the second has it.
func newerFirst[T any](l *loading, first, second T, secondAt position, id string) (T, T) {
	if l.Gains(secondAt, id) {
		return second, first
	}
	return first, second
}

// replacement returns the host's file that stands alone for a definition or a map.
func (l *loading) replacement(home folder, id string) (source.File, bool) {
	if home == mapsFolder {
		slot := home.stem(id) + ".tmx"
		f, _ := l.Files.Top(slot)
		return f, f.Override && !l.Edited[slot]
	}
	if files := l.Files[home.stem(id)+".yaml"]; len(files) > 0 {
		return files[0], files[0].Override
	}
	return source.File{}, false
}

// refuseReplaced explains why the file at a position may not name a definition, or returns nil.
func (l *loading) refuseReplaced(at position, home folder, noun, id string) error {
	if own, replaced := l.replacement(home, id); replaced && l.Gains(at, id) {
		return fmt.Errorf("the %s %q is replaced by %s", noun, id, own.Label)
	}
	return nil
}

// refuseReplacedPlace does the same for a room or a zone of m.
func (l *loading) refuseReplacedPlace(at position, noun, id string, m *content.Map) error {
	if own, replaced := l.replacement(mapsFolder, string(m.ID)); replaced && l.Gains(at, id) {
		return fmt.Errorf("the %s %q is on your own map %s", noun, id, own.Label)
	}
	return nil
}

func (l *loading) checkNewer() {
	for id, q := range l.catalog.Quests {
		l.checkWithinReach(defOf(l, questsFolder, id), q)
	}
	// These two come into play without anything naming them.
	for id, ability := range l.catalog.Abilities {
		l.checkKindIsWanted(abilitiesFolder, string(id), "class", string(ability.Class))
	}
	for id := range l.catalog.Items {
		l.checkKindIsWanted(itemsFolder, string(id), "randomBase", "true")
	}
}

// checkWithinReach finds a quest that cannot be done, since the host has taken
// away what brought its mobs or its items into the world.
func (l *loading) checkWithinReach(def *definition, q *content.Quest) {
	needsMob := func(key string, id content.EntityID) {
		if at := def.at(key); id != "" && l.Gains(at, string(id)) && !l.isLoaded(id) && l.BundleNames(string(loadersFolder), string(id)) {
			l.Errorf(at, "%s: no loader loads the mob %q", key, id)
		}
	}
	needsMob("giver", q.Giver)
	needsMob("handInTo", q.HandInTo)
	for i, o := range q.Objectives {
		needsMob(fmt.Sprintf("objectives[%d].mob", i), o.Mob)
		key, id := fmt.Sprintf("objectives[%d].item", i), string(o.Item)
		if at := def.at(key); id != "" && l.Gains(at, id) && !l.hasSource(o.Item) && l.BundleNames(string(entitiesFolder), id) {
			l.Errorf(at, "%s: nothing drops, sells or gives the item %q", key, id)
		}
	}
}

// isLoaded reports whether a loader, or another mob's command, brings a mob into the world.
func (l *loading) isLoaded(mob content.EntityID) bool {
	for _, loader := range l.catalog.Loaders {
		if slices.ContainsFunc(loader.Rules, func(r content.LoaderRule) bool { return r.Mob == mob && r.Count > 0 }) {
			return true
		}
	}
	for _, e := range l.catalog.Entities {
		if slices.ContainsFunc(commandsOf(e), func(c *content.Command) bool { return c.Verb == content.VerbLoadMob && c.Mob == mob }) {
			return true
		}
	}
	return false
}

func (l *loading) hasSource(item content.ItemID) bool {
	for _, e := range l.catalog.Entities {
		has := slices.ContainsFunc(e.LoadItems, func(carried content.LoadItem) bool { return carried.Item == item }) ||
			slices.Contains(e.Merchant.Inventory, content.Ware{Item: item}) ||
			slices.ContainsFunc(commandsOf(e), func(c *content.Command) bool { return c.Item == item })
		if has && l.isLoaded(e.ID) {
			return true
		}
	}
	for c := range l.commandAt {
		if c.Verb == content.VerbRewardItem && c.Item == item {
			return true
		}
	}
	for _, q := range l.catalog.Quests {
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
func (l *loading) checkKindIsWanted(home folder, id, key, value string) {
	isNew := func(id string) bool { return l.IsNew(home.stem(id) + ".yaml") }
	if def := l.defs[home][id]; !isNew(id) || source.TextIn(def.node, key) != value {
		return
	}
	disabled := 0
	for other, def := range l.defs[home] {
		if _, own := l.replacement(home, other); own || isNew(other) || source.TextIn(def.node, key) != value {
			continue
		}
		if def.disabledAt == nil {
			return
		}
		disabled++
	}
	if disabled > 0 {
		l.Errorf(l.defs[home][id].at(key), "all other bundled %s with %s: %s are disabled", home, key, value)
	}
}
