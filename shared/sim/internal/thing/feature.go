// Package thing owns what stands on a map to be used: chests, bushes, levers,
// signs, and the trails of creatures. Each player has their own state of each.
package thing

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/condition"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/reaction"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved of a player's things.
type Record struct {
	// Used holds when each was used. A lever that is off has no entry. Those that have left the content stay.
	Used map[content.PlacedID]world.Moment `json:"thingsUsed,omitempty"`
}

// Things holds the things on a map.
type Things struct {
	world      *world.World
	items      *item.Items
	mobs       *mob.Manager
	conditions *condition.Conditions
	reactions  *reaction.Reactions

	records world.Table[Record]
	// kinds has every placed thing of the catalog, since a condition may read one on another map.
	kinds map[content.PlacedID]*content.Thing
	// standing and trails hold what is on this map now.
	standing map[content.PlacedID]*world.Entity
	placed   world.Table[content.PlacedThing]
	trails   world.Table[mob.Trail]
	// stale is set until the map's things have been matched to the catalog and the calendar.
	stale bool
}

// Feature is things to use.
var Feature = feature.New(func(h *feature.Host) *Things {
	t := &Things{
		world: h.World, items: feature.Get[item.Items](h), mobs: feature.Get[mob.Manager](h),
		conditions: feature.Get[condition.Conditions](h), reactions: feature.Get[reaction.Reactions](h),
	}
	t.reload()
	h.World.Track(&t.records, &t.placed, &t.trails)
	feature.Keep(h, func(player *world.Entity, r *Record) { t.records.Set(player, r) }, t.records.Get)
	t.conditions.Extend(func(e *world.Entity, s *content.Subject) {
		s.ThingUsed = func(id string) bool { return t.used(e, content.PlacedID(id)) }
	})
	world.On(h.World, func(world.Reloaded) {
		t.reload()
		t.arrange()
	})
	world.On(h.World, func(world.Turned) { t.stale = true })
	h.Step(feature.Load, t.step)
	h.Panel(t.panel)

	// Released clients take a thing for a friendly mob, so talking to one is the intent that uses it.
	feature.Get[dialog.Dialogs](h).UseThing = t.use
	feature.Get[selection.Selection](h).LookAtThing = t.look
	h.Command("/interact", t.useByName)
	return t
}).Saving(feature.RecordOf[Record]{})

// used reports whether a thing is open, bare, on or read for e. It is false for a mob.
func (t *Things) used(e *world.Entity, id content.PlacedID) bool {
	r := t.records.Get(e)
	if r == nil {
		return false
	}
	at, used := r.Used[id]
	if kind := t.kinds[id]; used && kind != nil && kind.Type == content.ThingBush {
		return t.world.Now < at.Add(kind.RegrowSeconds)
	}
	return used
}

func (t *Things) panel(player *world.Entity) feature.Panel {
	var sent, now []game.ID
	return feature.Panel{Stored: func(screen *feature.Screen) {
		now = now[:0]
		for id := range t.records.Get(player).Used {
			if e := t.standing[id]; e != nil && t.used(player, id) {
				now = append(now, e.ID)
			}
		}
		if slices.Sort(now); !slices.Equal(now, sent) {
			sent = slices.Clone(now)
			screen.Frame.Add(&game.Things{Used: sent})
		}
	}}
}
