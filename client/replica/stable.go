package replica

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
)

// Stable is the pets that are with the keepers, and the player's eggs.
type Stable struct {
	// Pets are in the order in which they came. A change makes a new slice, and raises Revision.
	Pets     []game.Pet
	Revision int
	Eggs     []game.Egg
	// Pairing is the last answer about two pets, or nil. A new pointer is a new answer.
	Pairing *game.Pairing
	// Hatched holds the last few eggs that have, oldest first.
	Hatched []*game.Hatched
}

// maxHatched is more eggs than can hatch between two frames.
const maxHatched = 8

// HatchedSince returns the hatchings after one, which may be nil.
func (s *Stable) HatchedSince(seen *game.Hatched) []*game.Hatched {
	return s.Hatched[slices.Index(s.Hatched, seen)+1:]
}

func (s *Stable) apply(m *game.Stable) {
	var pets []game.Pet
	if !m.Whole {
		pets = slices.DeleteFunc(slices.Clone(s.Pets), func(p game.Pet) bool { return slices.Contains(m.Gone, p.ID) })
	}
	known := len(pets)
	for _, pet := range m.Pets {
		if i := slices.IndexFunc(pets[:known], func(p game.Pet) bool { return p.ID == pet.ID }); i >= 0 {
			pets[i] = pet
		} else {
			pets = append(pets, pet)
		}
	}
	s.Pets, s.Revision = pets, s.Revision+1
}
