package taming

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is taming, and the field guide.
var Feature = feature.New(func(h *feature.Host) *Taming {
	t := &Taming{
		world: h.World, commits: h.Commits, selection: feature.Get[selection.Selection](h), combat: feature.Get[combat.Combat](h),
		items: feature.Get[item.Items](h), progress: feature.Get[progress.Progress](h), pets: feature.Get[pet.Pets](h),
	}
	h.World.Track(&t.records)
	feature.Keep(h, func(player *world.Entity, r *Record) { t.records.Set(player, r) }, t.records.Get)
	world.On(h.World, func(e world.Removed) { t.forget(e.Entity) })
	world.On(h.World, func(e world.Departing) { t.interrupt(e.Player) })
	world.On(h.World, func(death combat.Died) { t.interrupt(death.Victim) })
	h.Step(feature.Resolve, t.step)
	h.Step(feature.Watch, t.spot)
	h.Panel(t.guidePanel)

	feature.Intent(h, func(player *world.Entity, m *game.Tame) error {
		if m.Target == 0 {
			return t.Begin(player, t.selection.Of(player))
		}
		return t.Begin(player, t.selection.Visible(player, m.Target))
	})
	h.Command("/tame", t.selection.Command(t.Begin))
	return t
}).Saving(feature.RecordOf[Record]{})
