package load

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
)

// These checks are for bundled files that have an earlier edition. They find what
// would load but change a host's game, and their errors make fit set the file back.

// gains reports whether at is in a bundled file whose earlier edition does not name id.
func (l *loading) gains(at position, id string) bool {
	earlier, ok := l.fallbacks[at.File]
	return ok && !earlier.names(id)
}

// isNew reports whether setting a bundled file back would leave it out.
func (l *loading) isNew(slot string) bool {
	earlier, ok := l.fallbacks[slot]
	return ok && earlier.data == nil
}

// newerFirst orders two things that clash over an id, so that a bundled file
// which has gained the id gets the error. secondAt is where the second has it.
func newerFirst[T any](l *loading, first, second T, secondAt position, id string) (T, T) {
	if l.gains(secondAt, id) {
		return second, first
	}
	return first, second
}

// replacement returns the host's file that stands alone for a definition or a map.
func (l *loading) replacement(home folder, id string) (file, bool) {
	if home == mapsFolder {
		f, _ := l.top(home.stem(id) + ".tmx")
		return f, f.override
	}
	if files := l.files[home.stem(id)+".yaml"]; len(files) > 0 {
		return files[0], files[0].override
	}
	return file{}, false
}

// refuseReplaced explains why the file at a position may not name a definition, or returns nil.
func (l *loading) refuseReplaced(at position, home folder, noun, id string) error {
	if own, replaced := l.replacement(home, id); replaced && l.gains(at, id) {
		return fmt.Errorf("the %s %q is replaced by %s", noun, id, own.label)
	}
	return nil
}

// refuseReplacedPlace does the same for a room or a zone of m.
func (l *loading) refuseReplacedPlace(at position, noun, id string, m *content.Map) error {
	if own, replaced := l.replacement(mapsFolder, string(m.ID)); replaced && l.gains(at, id) {
		return fmt.Errorf("the %s %q is on your own map %s", noun, id, own.label)
	}
	return nil
}

// withheldMapWith returns the id of a map that is set back, and today has a room or a zone.
func (l *loading) withheldMapWith(id string) string {
	for _, slot := range sortedKeys(l.withheld) {
		stem, ext := splitExt(slot)
		if today := l.withheld[slot].data; ext == ".tmx" && (bytes.Contains(today, []byte(`name="`+id+`"`)) || bytes.Contains(today, []byte(`"zone" value="`+id+`"`))) {
			return path.Base(stem)
		}
	}
	return ""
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
		if at := def.at(key); id != "" && l.gains(at, string(id)) && !l.isLoaded(id) && l.bundleNames(loadersFolder, string(id)) {
			l.errorf(at, "%s: no loader loads the mob %q", key, id)
		}
	}
	needsMob("giver", q.Giver)
	needsMob("handInTo", q.HandInTo)
	for i, o := range q.Objectives {
		needsMob(fmt.Sprintf("objectives[%d].mob", i), o.Mob)
		key, id := fmt.Sprintf("objectives[%d].item", i), string(o.Item)
		if at := def.at(key); id != "" && l.gains(at, id) && !l.hasSource(o.Item) && l.bundleNames(entitiesFolder, id) {
			l.errorf(at, "%s: nothing drops, sells or gives the item %q", key, id)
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
		if slices.ContainsFunc(commandsOf(e), func(c *content.Command) bool { return c.Mob == mob }) {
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
	for _, q := range l.catalog.Quests {
		for _, given := range slices.Concat(q.Gives, q.Rewards.Items) {
			if given.Item == item {
				return true
			}
		}
	}
	return false
}

// bundleNames reports whether any of today's bundled definitions in a folder names an id.
func (l *loading) bundleNames(home folder, id string) bool {
	inFolder := func(slot string) bool { return strings.HasPrefix(slot, string(home)+"/") && path.Ext(slot) == ".yaml" }
	for slot, today := range l.withheld {
		if inFolder(slot) && today.names(id) {
			return true
		}
	}
	for slot, files := range l.files {
		if inFolder(slot) && !files[0].override && editionsOf(files[0], nil)[0].names(id) {
			return true
		}
	}
	return false
}

// checkKindIsWanted finds a new definition with a value for a key, where the
// host has disabled all the older bundled ones that have it.
func (l *loading) checkKindIsWanted(home folder, id, key, value string) {
	isNew := func(id string) bool { return l.isNew(home.stem(id) + ".yaml") }
	if def := l.defs[home][id]; !isNew(id) || textIn(def.node, key) != value {
		return
	}
	disabled := 0
	for other, def := range l.defs[home] {
		if _, own := l.replacement(home, other); own || isNew(other) || textIn(def.node, key) != value {
			continue
		}
		if def.disabledAt == nil {
			return
		}
		disabled++
	}
	if disabled > 0 {
		l.errorf(l.defs[home][id].at(key), "all other bundled %s with %s: %s are disabled", home, key, value)
	}
}
