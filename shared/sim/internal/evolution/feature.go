package evolution

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/condition"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/trade"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved.
type Record struct {
	// Announced holds the evolutions of the roster that the player has been told are ready.
	Announced []announcement `json:"evolutionsAnnounced,omitempty"`
}

type announcement struct {
	Pet  game.PetID       `json:"pet"`
	Into content.EntityID `json:"into"`
}

// Feature is evolution.
var Feature = feature.New(func(h *feature.Host) *Evolutions {
	e := &Evolutions{
		world: h.World, commits: h.Commits, items: feature.Get[item.Items](h), combat: feature.Get[combat.Combat](h),
		pets: feature.Get[pet.Pets](h), conditions: feature.Get[condition.Conditions](h), trades: feature.Get[trade.Trades](h),
	}
	h.World.Track(&e.records)
	feature.Keep(h, func(player *world.Entity, r *Record) { e.records.Set(player, r) }, e.records.Get)
	h.Step(feature.Watch, e.announce)
	h.Panel(e.panel)
	feature.Intent(h, e.intend)
	e.pets.AddVerb("evolve", e.command)
	return e
}).Saving(feature.RecordOf[Record]{})

// announce tells each player, once, of a pet that has become ready.
func (e *Evolutions) announce() {
	for player, r := range e.records.All() {
		if !e.world.Due(player, motion.TicksPerSecond) {
			continue
		}
		pets := e.pets.Of(player).Pets
		r.Announced = slices.DeleteFunc(r.Announced, func(a announcement) bool {
			return !slices.ContainsFunc(pets, func(p *world.Pet) bool { return p.ID == a.Pet })
		})
		for _, p := range pets {
			for _, way := range e.waysOf(p) {
				if news := (announcement{p.ID, way.Into}); !slices.Contains(r.Announced, news) && e.progress(player, p, way).Ready() {
					r.Announced = append(r.Announced, news)
					e.world.Tell(player, notice.ReadyToEvolve(p.Name, e.formOf(way).Name))
				}
			}
		}
	}
}

func (e *Evolutions) panel(player *world.Entity) feature.Panel {
	var ways feature.SentList[game.Evolution]
	return feature.Panel{Stored: func(screen *feature.Screen) {
		for _, p := range e.pets.Of(player).Pets {
			for _, way := range e.waysOf(p) {
				shown := e.progress(player, p, way)
				shown.MaxHP = int32(e.pets.HealthAs(player, p, e.world.Catalog.Entities[way.Into].PetKind()))
				ways.Add(shown)
			}
		}
		if ways.Finish() {
			screen.Frame.Add(&game.Evolutions{Ways: ways.Last})
		}
	}}
}
