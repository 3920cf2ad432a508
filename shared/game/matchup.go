package game

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
)

// Counters returns the resting pets that are strong against an element, the highest level first.
func Counters(pets []Pet, elements content.Elements, foe content.ElementID) []Pet {
	var strong []Pet
	for _, p := range pets {
		if p.Status == PetResting && elements.Matchup(p.Element, foe) == content.MatchupStrong {
			strong = append(strong, p)
		}
	}
	slices.SortStableFunc(strong, func(a, b Pet) int { return cmp.Compare(b.Level, a.Level) })
	return strong
}
