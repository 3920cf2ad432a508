// Package stable owns the pets that a player leaves with the keepers. They are part
// of the character, so no crash can catch one between roster and stable.
package stable

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved.
type Record struct {
	Stable []*world.Pet `json:"stable,omitempty"`
}

// Feature is the stable.
var Feature = feature.New(start).Saving(feature.RecordOf[Record]{
	Owns: func(r *Record) feature.Holdings { return feature.Holdings{Pets: r.Stable} },
})

// Stored says that a player has left a pet in their stable.
type Stored struct {
	world.Past
	Player *world.Entity
	Pet    game.PetID
}

// Fetched says that a player has taken a pet from their stable.
type Fetched struct {
	world.Past
	Player *world.Entity
	Pet    game.PetID
}

// Stables holds the stables of the players on a map.
type Stables struct {
	world   *world.World
	commits *commit.Commits
	pets    *pet.Pets
	dialogs *dialog.Dialogs
	stables world.Table[stable]
}

type stable struct {
	Record
	// revision counts its changes, so that its panel need not look for them.
	revision int
}

func start(h *feature.Host) *Stables {
	s := &Stables{world: h.World, commits: h.Commits, pets: feature.Get[pet.Pets](h), dialogs: feature.Get[dialog.Dialogs](h)}
	h.World.Track(&s.stables)
	feature.Keep(h,
		func(owner *world.Entity, r *Record) { s.stables.Set(owner, &stable{Record: *r}) },
		func(owner *world.Entity) *Record { return &s.stables.Get(owner).Record })
	s.pets.Stabled = s.Of
	s.dialogs.Add(dialog.Provider{Services: offeredBy})
	h.Panel(s.panel)
	feature.Intent(h, s.order)
	s.pets.AddVerb("store", s.atKeeper(s.store))
	s.pets.AddVerb("fetch", s.atKeeper(s.fetch))
	s.pets.AddVerb("stable", s.list)
	s.pets.AddVerb("release", s.pets.OnRelease(s.releaseAnywhere))
	return s
}

func offeredBy(template *content.Entity) game.Services {
	if template.Keeper.Enabled {
		return game.ServiceKeeper
	}
	return 0
}

// Of returns the pets in an owner's stable. Whoever changes one calls Changed.
func (s *Stables) Of(owner *world.Entity) []*world.Pet { return s.stables.Get(owner).Stable }

// Changed has an owner's stable shown afresh.
func (s *Stables) Changed(owner *world.Entity) { s.stables.Get(owner).revision++ }

// Owned returns a pet of an owner's roster or stable by its id.
func (s *Stables) Owned(owner *world.Entity, id game.PetID) (*world.Pet, error) {
	for _, p := range s.Of(owner) {
		if p.ID == id {
			return p, nil
		}
	}
	if p, err := s.pets.Identified(owner, id); err == nil {
		return p, nil
	}
	return nil, notice.NotYourPet
}

// CheckSpace refuses when an owner's stable is full.
func (s *Stables) CheckSpace(owner *world.Entity) error {
	if limit := s.world.Tuning().Stable.Capacity; len(s.Of(owner)) >= limit {
		return notice.StableFull(notice.Count(limit))
	}
	return nil
}

// Admit puts a pet that is nowhere else into a stable that has room.
func (s *Stables) Admit(owner *world.Entity, p *world.Pet) {
	p.Name = s.pets.UniqueName(owner, p.Name)
	own := s.stables.Get(owner)
	own.Stable = append(own.Stable, p)
	s.Changed(owner)
	s.commits.Together(owner)
}

func (s *Stables) remove(owner *world.Entity, p *world.Pet) {
	own := s.stables.Get(owner)
	own.Stable = slices.DeleteFunc(own.Stable, func(other *world.Pet) bool { return other == p })
	s.Changed(owner)
	s.commits.Together(owner)
}

func (s *Stables) order(player *world.Entity, order *game.StableOrder) error {
	return s.dialogs.With(player, order.Mob, game.ServiceKeeper, func(*world.Entity) error {
		p, err := s.Owned(player, order.Pet)
		if err != nil {
			return err
		}
		switch order.Verb {
		case game.StableStore:
			return s.store(player, p)
		case game.StableFetch:
			return s.fetch(player, p)
		case game.StableRelease:
			return s.release(player, p)
		default:
			return notice.UnknownOrder
		}
	})
}

// CheckNotDuelling refuses a pet that is out against a rival.
func (s *Stables) CheckNotDuelling(owner *world.Entity, p *world.Pet) error {
	if out, record := s.pets.Out(owner); record == p && out.Rival != nil {
		return notice.PetDuelling(p.Name)
	}
	return nil
}

func (s *Stables) store(owner *world.Entity, p *world.Pet) error {
	if slices.Contains(s.Of(owner), p) {
		return notice.StoredAlready(p.Name)
	}
	if err := s.CheckNotDuelling(owner, p); err != nil {
		return err
	}
	if err := s.CheckSpace(owner); err != nil {
		return err
	}
	s.pets.Surrender(owner, p)
	s.Admit(owner, p)
	s.world.Tell(owner, notice.PetStored(p.Name))
	s.world.Emit(Stored{Player: owner, Pet: p.ID})
	return nil
}

func (s *Stables) fetch(owner *world.Entity, p *world.Pet) error {
	if !slices.Contains(s.Of(owner), p) {
		return notice.InRoster(p.Name)
	}
	if s.pets.CheckSpace(owner) != nil {
		return notice.NoRoomToFetch(notice.Count(s.world.Tuning().Pets.RosterCap))
	}
	s.remove(owner, p)
	s.pets.Adopt(owner, p)
	s.world.Tell(owner, notice.PetFetched(p.Name))
	s.world.Emit(Fetched{Player: owner, Pet: p.ID})
	return nil
}

func (s *Stables) release(owner *world.Entity, p *world.Pet) error {
	if !slices.Contains(s.Of(owner), p) {
		return notice.InRoster(p.Name)
	}
	s.remove(owner, p)
	s.commits.NoteGone(owner, game.EventReleased, p)
	s.world.Tell(owner, notice.Released(p.Name))
	return nil
}
