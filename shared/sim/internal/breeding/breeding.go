// Package breeding owns eggs: pairing two pets at a keeper, and hatching. An egg holds
// its pet from the commit that lays it, so nothing that follows can roll it again.
package breeding

import (
	"cmp"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/movement"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/stable"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved.
type Record struct {
	Eggs []Egg `json:"eggs,omitempty"`
}

// Egg is a pet that has yet to hatch.
type Egg struct {
	Pet *world.Pet `json:"pet"`
	// Travelled is in blocks.
	Travelled float64 `json:"travelled"`
}

// Feature is breeding.
var Feature = feature.New(start).Saving(feature.RecordOf[Record]{
	Owns: func(r *Record) (owned feature.Holdings) {
		for _, egg := range r.Eggs {
			owned.Pets = append(owned.Pets, egg.Pet)
		}
		return owned
	},
})

// Bred says that two of a player's pets have had an egg, which holds Pet.
type Bred struct {
	world.Past
	Player  *world.Entity
	Pet     game.PetID
	Parents [2]game.PetID
}

// Breeding holds the eggs of the players on a map.
type Breeding struct {
	world    *world.World
	commits  *commit.Commits
	pets     *pet.Pets
	movement *movement.Movement
	dialogs  *dialog.Dialogs
	stables  *stable.Stables
	nests    world.Table[Record]
}

func start(h *feature.Host) *Breeding {
	b := &Breeding{
		world: h.World, commits: h.Commits, pets: feature.Get[pet.Pets](h), movement: feature.Get[movement.Movement](h),
		dialogs: feature.Get[dialog.Dialogs](h), stables: feature.Get[stable.Stables](h),
	}
	h.World.Track(&b.nests)
	feature.Keep(h, func(owner *world.Entity, r *Record) { b.nests.Set(owner, r) }, b.nests.Get)
	h.Step(feature.Resolve, b.incubate)
	h.Panel(b.panel)
	feature.Intent(h, b.order)
	b.pets.AddVerb("breed", b.breedByName)
	b.pets.AddVerb("odds", b.tellOdds)
	b.pets.AddVerb("eggs", b.listEggs)
	return b
}

// pair is two pets of one line.
type pair struct {
	first, second *world.Pet
	// line is its first form.
	line content.PetKind
}

// match refuses pets that could never breed with each other.
func (b *Breeding) match(first, second *world.Pet) (pair, error) {
	line, awake := b.pets.Line(first)
	other, otherAwake := b.pets.Line(second)
	switch tuning := b.world.Tuning(); {
	case !tuning.Features.Pets:
		return pair{}, notice.PetsOff
	case tuning.Breeding.Eggs == 0:
		return pair{}, notice.BreedingOff
	case first == second:
		return pair{}, notice.TwoToBreed
	case !awake:
		return pair{}, notice.Dormant(first.Name)
	case !otherAwake:
		return pair{}, notice.Dormant(second.Name)
	case line.ID != other.ID:
		return pair{}, notice.DifferentLines(first.Name, second.Name)
	case tuning.Breeding.FertilityOf(line) == 0:
		return pair{}, notice.NeverBreeds(first.Name)
	}
	return pair{first, second, line}, nil
}

// checkReady returns why a pair cannot breed now.
func (b *Breeding) checkReady(owner *world.Entity, p pair) error {
	if err := cmp.Or(b.checkParent(owner, p.first), b.checkParent(owner, p.second)); err != nil {
		return err
	}
	if limit := b.world.Tuning().Breeding.Eggs; len(b.nests.Get(owner).Eggs) >= limit {
		return notice.TooManyEggs(limit)
	}
	return nil
}

func (b *Breeding) checkParent(owner *world.Entity, p *world.Pet) error {
	switch {
	case b.pets.Fertility(p) == 0:
		return notice.Infertile(p.Name)
	case p.HP == 0:
		return notice.ResurrectFirst(p.Name)
	}
	return b.stables.CheckNotDuelling(owner, p)
}

func (b *Breeding) odds(p pair) odds { return oddsOf(b.world.Catalog, p.first.Nature, p.second.Nature) }

func (p pair) generation() uint8 {
	return 1 + max(p.first.Lineage.Generation, p.second.Lineage.Generation)
}

// heirFertility returns that of a pair's hatchling.
func (b *Breeding) heirFertility(p pair) int {
	return b.pets.Fertility(&world.Pet{PetKindID: p.line.ID, Lineage: game.Lineage{Generation: p.generation()}})
}

func (b *Breeding) breed(owner *world.Entity, p pair) error {
	if err := b.checkReady(owner, p); err != nil {
		return err
	}
	b.commits.Together(owner)
	heir := b.pets.Create(owner, p.line, 1, b.odds(p).roll(b.world.Dice.Breeding))
	heir.Lineage = game.Lineage{Generation: p.generation(), Parent: p.first.Name, OtherParent: p.second.Name, Breeder: owner.Name}
	p.first.Bred++
	p.second.Bred++
	b.stables.Changed(owner)
	nest := b.nests.Get(owner)
	nest.Eggs = append(nest.Eggs, Egg{Pet: heir})
	b.commits.Note(owner, game.EventBred, heir)
	b.world.Tell(owner, notice.EggLaid(p.first.Name, p.second.Name, p.line.Name, b.world.Tuning().Breeding.HatchBlocks))
	b.world.Emit(Bred{Player: owner, Pet: heir.ID, Parents: [2]game.PetID{p.first.ID, p.second.ID}})
	return nil
}

func (b *Breeding) order(player *world.Entity, order *game.Breed) error {
	p, err := b.identified(player, order)
	if order.Mob == 0 {
		b.world.Post(player, b.pairing(player, order, p, err))
		return nil
	}
	if err != nil {
		return err
	}
	return b.dialogs.With(player, order.Mob, game.ServiceKeeper, func(*world.Entity) error {
		if b.pets.Fertility(p.first) != int(order.Fertility) {
			return notice.PairChanged(p.first.Name)
		}
		return b.breed(player, p)
	})
}

func (b *Breeding) identified(owner *world.Entity, order *game.Breed) (pair, error) {
	first, firstErr := b.stables.Owned(owner, order.First)
	second, secondErr := b.stables.Owned(owner, order.Second)
	if err := cmp.Or(firstErr, secondErr); err != nil {
		return pair{}, err
	}
	return b.match(first, second)
}

// pairing answers a question about two pets, which are a pair unless there is a refusal.
func (b *Breeding) pairing(owner *world.Entity, asked *game.Breed, p pair, refusal error) *game.Pairing {
	answer := &game.Pairing{First: asked.First, Second: asked.Second}
	if refusal == nil {
		o := b.odds(p)
		answer.Entity, answer.SpeciesName, answer.Fertility = p.line.Template.ID, p.line.Name, uint8(b.heirFertility(p))
		answer.Quirks, answer.Shimmer = o.quirks, o.shimmer
		refusal = b.checkReady(owner, p)
	}
	if refusal != nil {
		answer.Refusal = refusal.Error()
	}
	return answer
}
