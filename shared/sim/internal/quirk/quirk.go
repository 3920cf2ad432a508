// Package quirk gives wild creatures their quirks, and has pets find things. The other
// effects belong to the rules that they change, which read Player.Quirked or a pet's Nature.
package quirk

import (
	"strings"

	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is quirks.
var Feature = feature.New(func(h *feature.Host) *quirks {
	q := &quirks{world: h.World, items: feature.Get[item.Items](h), pets: feature.Get[pet.Pets](h)}
	h.World.Track(&q.finders)
	feature.Keep(h, func(player *world.Entity, r *Record) { q.finders.Set(player, &finder{Record: *r, at: player.Body.At}) },
		func(player *world.Entity) *Record { return &q.finders.Get(player).Record })
	world.On(h.World, func(e mob.Loaded) { q.endow(e.Mob) })
	world.On(h.World, func(world.Reloaded) {
		for _, e := range q.world.All() {
			q.endow(e)
		}
	})
	h.Step(feature.Resolve, q.search)
	feature.Get[selection.Selection](h).Detail(q.describe)
	return q
}).Saving(feature.RecordOf[Record]{})

type quirks struct {
	world   *world.World
	items   *item.Items
	pets    *pet.Pets
	finders world.Table[finder]
}

// endow rolls a wild creature's quirks, unless it has been given a list, even an empty one.
func (q *quirks) endow(e *world.Entity) {
	if w := q.world; w.HasNature(e) && e.Nature.Quirks == nil {
		e.Nature.Quirks = w.RollQuirks(w.Dice.Natures, nil)
	}
}

func (q *quirks) describe(player, e *world.Entity) {
	w := q.world
	for _, id := range e.Nature.Quirks {
		quirk := w.Catalog.Quirks[id]
		if quirk == nil {
			continue
		}
		var effects []string
		for _, line := range quirk.Lines(w.Catalog.Items) {
			effects = append(effects, line.Text)
		}
		if len(effects) == 0 {
			w.Tell(player, notice.IdleQuirkRow(quirk.Name))
		} else {
			w.Tell(player, notice.QuirkRow(quirk.Name, strings.Join(effects, ". ")))
		}
	}
}
