package builder

import (
	"fmt"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/shared/content"
)

// outdatedMob has live copies that were made from an older template.
type outdatedMob struct {
	ID         content.EntityID
	Name, Link string
	Copies     int
}

// outdated counts the old copies of the given mobs, or with none given of all.
func (v *visit) outdated(ids ...content.EntityID) (mobs []outdatedMob) {
	live := v.Realm.Catalog().Entities
	if len(ids) == 0 {
		ids = slices.Sorted(maps.Keys(live))
	}
	for _, id := range ids {
		if n := v.Realm.OutdatedCopies(id); n > 0 && live[id] != nil {
			mobs = append(mobs, outdatedMob{id, live[id].Name, v.linkTo(v.kind(mobKind), string(id)), n})
		}
	}
	return mobs
}

// replaceCopies replaces a mob's old copies, and goes back to the page that offered it.
func (v *visit) replaceCopies() {
	posted := v.readShortForm()
	v.once(posted, func() {
		id, done := content.EntityID(posted.Get("mob")), replaced
		n := v.Realm.ReplaceOutdatedCopies(id)
		if n > 0 {
			v.record(fmt.Sprintf("Replaced the outdated copies of %s: %d", id, n))
		}
		switch {
		case v.Realm.OutdatedCopies(id) > 0:
			done = spared
		case n == 0:
			done = noneOutdated
		}
		pages.Redirect(v.w, done.at(ownPageOrHome(posted.Get("back"))))
	})
}
