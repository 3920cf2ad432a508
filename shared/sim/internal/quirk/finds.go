package quirk

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	daySeconds = 24 * 60 * 60
	// leapBlocks is more than anybody covers in a second, except by teleporting.
	leapBlocks = 24
)

// Record is what is saved.
type Record struct {
	// Finds counts what the player's pets have found in the day that ends at FindsUntil.
	Finds      int          `json:"petFinds,omitempty"`
	FindsUntil world.Moment `json:"petFindsUntil,omitempty"`
}

type finder struct {
	Record
	// at is where the player was a second ago.
	at terrain.Point
}

// search rolls once a second for the way that each player has come, so standing still finds nothing.
func (q *quirks) search() {
	w := q.world
	for player, f := range q.finders.All() {
		if !w.Due(player, motion.TicksPerSecond) {
			continue
		}
		blocks := f.at.WithZ(0).Distance(player.Body.At.WithZ(0))
		f.at = player.Body.At
		out, _ := q.pets.Out(player)
		if blocks == 0 || blocks > leapBlocks || !out.Alive() || out.Rival != nil || !player.Alive() || player.Airborne() || player.Destination != "" {
			continue
		}
		for _, id := range out.Nature.Quirks {
			quirk := w.Catalog.Quirks[id]
			if quirk != nil && len(quirk.Finds.Items) > 0 && world.Roll(w.Dice.Natures, blocks/float64(quirk.Finds.Blocks)) {
				q.find(out, &f.Record, quirk.Finds.Items[w.Dice.Natures.IntN(len(quirk.Finds.Items))])
			}
		}
	}
}

// find gives a pet's owner an item, if the day's limit and their bag allow.
func (q *quirks) find(pet *world.Entity, r *Record, id content.ItemID) {
	w, today := q.world, *r
	if w.Now >= today.FindsUntil {
		today = Record{FindsUntil: w.Now.Add(daySeconds)}
	}
	found := item.Stack{Item: id, Count: 1}
	if today.Finds >= w.Tuning().Quirks.FindsPerDay || q.items.Give(pet.Owner, found) != nil {
		return
	}
	today.Finds++
	*r = today
	w.Tell(pet.Owner, notice.PetFound(pet.Name, q.items.Goods(found)))
}
