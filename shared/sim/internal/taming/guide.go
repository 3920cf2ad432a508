package taming

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// spotBlocks is how near a creature must be to count as seen: on any screen.
const spotBlocks = 7

// spot adds the tameable creatures and others' pets near each player to their field guide, twice a second.
func (t *Taming) spot() {
	for player, r := range t.records.All() {
		if !t.world.Due(player, motion.TicksPerSecond/2) {
			continue
		}
		for e := range t.world.Near(player.Body.At, spotBlocks) {
			if t.world.Tameable(e) || e.IsPet() && e.Owner != player {
				r.Seen = with(r.Seen, e)
			}
		}
	}
}

func (t *Taming) guidePanel(player *world.Entity) feature.Panel {
	var entries feature.Sent[int] // the lists only grow
	return feature.Panel{Stored: func(screen *feature.Screen) {
		if r := t.records.Get(player); entries.Update(len(r.Seen) + len(r.Tamed)) {
			screen.Frame.Add(&game.Guide{Seen: r.Seen, Tamed: r.Tamed})
		}
	}}
}

func with(kinds []content.EntityID, creature *world.Entity) []content.EntityID {
	if slices.Contains(kinds, creature.Template.ID) {
		return kinds
	}
	return append(kinds, creature.Template.ID)
}
