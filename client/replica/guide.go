package replica

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// GuidePage is a page of the field guide, and how well the player knows its species.
type GuidePage struct {
	content.GuidePage
	// Plain and Shimmering are the colours that they have owned.
	Seen, Plain, Shimmering bool
}

// Owned reports whether the player has ever had one.
func (p GuidePage) Owned() bool { return p.Plain || p.Shimmering }

// GuidePages returns the field guide in its order.
func (s *Snapshot) GuidePages() (pages []GuidePage) {
	for _, page := range s.Catalog.Pages() {
		p := GuidePage{GuidePage: page, Plain: slices.Contains(s.Collection.Plain, page.Form), Shimmering: slices.Contains(s.Collection.Shimmering, page.Form)}
		// An older server says only what was tamed.
		p.Plain = p.Plain || !p.Shimmering && slices.Contains(s.Guide.Tamed, page.Mob)
		p.Seen = p.Owned() || slices.Contains(s.Guide.Seen, page.Mob) || slices.Contains(s.Guide.Seen, page.Form)
		pages = append(pages, p)
	}
	return pages
}

// EvolutionsOf returns the ways in which a pet of the roster can evolve.
func (s *Snapshot) EvolutionsOf(pet protocol.PetID) []game.Evolution {
	return slices.DeleteFunc(slices.Clone(s.Evolutions), func(way game.Evolution) bool { return way.Pet != pet })
}
