package taming

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// spotBlocks is how near a creature must be to count as seen: on any screen.
const spotBlocks = 7

// Spot adds the tameable creatures near a player to their field guide.
func (t *Taming) Spot(player *world.Entity) {
	r := t.records.Get(player)
	for e := range t.world.Near(player.Body.At, spotBlocks) {
		if t.world.Tameable(e) {
			r.Seen = with(r.Seen, e)
		}
	}
}

func with(kinds []content.EntityID, creature *world.Entity) []content.EntityID {
	if slices.Contains(kinds, creature.Template.ID) {
		return kinds
	}
	return append(kinds, creature.Template.ID)
}
