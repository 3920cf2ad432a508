package breeding

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// The shares of the way at which a player hears of an egg.
const halfway, nearly = 0.5, 0.9

// Hatched says that a player's egg has hatched. Its pet is in their roster or their stable.
type Hatched struct {
	world.Past
	Player *world.Entity
	Pet    *world.Pet
}

// incubate counts each player's steps towards all their eggs, and hatches one that is ready.
func (b *Breeding) incubate() {
	needed := float64(b.world.Tuning().Breeding.HatchBlocks)
	for owner, nest := range b.nests.All() {
		if len(nest.Eggs) == 0 || !b.world.Tuning().Features.Pets {
			continue
		}
		if blocks := b.movement.Stride(owner); blocks > 0 {
			for i := range nest.Eggs {
				b.carry(owner, &nest.Eggs[i], blocks*(1+b.haste(owner)), needed)
			}
		}
		// One who is leaving the map would miss it.
		if egg := nest.Eggs[0]; egg.Travelled >= needed && owner.Destination == "" && b.hasRoom(owner) {
			nest.Eggs = slices.Delete(nest.Eggs, 0, 1)
			b.hatch(owner, egg.Pet)
			if len(nest.Eggs) > 0 && nest.Eggs[0].Travelled >= needed && !b.hasRoom(owner) {
				b.world.Tell(owner, notice.EggWaits(b.describe(nest.Eggs[0]).SpeciesName))
			}
		}
	}
}

// haste returns the share that the quirks of the pet that is out add to each step.
func (b *Breeding) haste(owner *world.Entity) float64 {
	if _, out := b.pets.Out(owner); out != nil {
		return b.world.QuirkEffects(out.Nature).HatchSpeed
	}
	return 0
}

func (b *Breeding) carry(owner *world.Entity, egg *Egg, blocks, needed float64) {
	before := egg.Travelled
	egg.Travelled = max(before, min(before+blocks, needed))
	passed := func(share float64) bool { return before < share*needed && egg.Travelled >= share*needed }
	switch {
	case passed(1):
		if !b.hasRoom(owner) {
			b.world.Tell(owner, notice.EggWaits(b.describe(*egg).SpeciesName))
		}
	case passed(nearly):
		b.world.Tell(owner, notice.EggWobbles(b.describe(*egg).SpeciesName))
	case passed(halfway):
		b.world.Tell(owner, notice.EggWarm(b.describe(*egg).SpeciesName))
	}
}

func (b *Breeding) hasRoom(owner *world.Entity) bool {
	return b.pets.CheckSpace(owner) == nil || b.stables.CheckSpace(owner) == nil
}

func (b *Breeding) hatch(owner *world.Entity, p *world.Pet) {
	stabled := b.pets.CheckSpace(owner) != nil
	if stabled {
		b.stables.Admit(owner, p)
		b.world.Tell(owner, notice.HatchedStabled(p.Name))
	} else {
		b.pets.Adopt(owner, p)
		b.world.Tell(owner, notice.Hatched(p.Name))
	}
	b.commits.Note(owner, game.EventHatched, p)
	b.world.Post(owner, &game.Hatched{Pet: b.pets.Describe(owner, p), Stabled: stabled})
	b.world.Post(owner, &game.Sound{ID: "tamed"})
	b.world.Emit(Hatched{Player: owner, Pet: p})
}

func (b *Breeding) describe(egg Egg) game.Egg {
	needed := int32(b.world.Tuning().Breeding.HatchBlocks)
	shown := game.Egg{Pet: egg.Pet.ID, SpeciesName: egg.Pet.Species, Travelled: min(int32(egg.Travelled), needed), Needed: needed}
	if kind, ok := b.world.Catalog.PetKind(egg.Pet.PetKindID); ok {
		shown.Entity, shown.SpeciesName = kind.Template.ID, kind.Name
	}
	return shown
}

func (b *Breeding) panel(owner *world.Entity) feature.Panel {
	var eggs feature.SentList[game.Egg]
	return feature.Panel{Stored: func(screen *feature.Screen) {
		for _, egg := range b.nests.Get(owner).Eggs {
			eggs.Add(b.describe(egg))
		}
		if eggs.Finish() {
			screen.Frame.Add(&game.Eggs{All: eggs.Last})
		}
	}}
}
