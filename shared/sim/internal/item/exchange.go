package item

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// GoodsID returns what tells s from its owner's other things.
func (s Stack) GoodsID() game.GoodsID {
	ref := s.ref(game.SlotRef{})
	return game.GoodsID{Item: ref.Item, Gear: ref.Gear, Pet: ref.Pet}
}

// Held returns all that a player's bag has of one thing, over every slot. Its Count may be 0.
func (it *Items) Held(player *world.Entity, id game.GoodsID) (held Stack) {
	for _, s := range it.Of(player).Bag {
		if s.Count > 0 && s.GoodsID() == id {
			s.Count += held.Count
			held = s
		}
	}
	return held
}

// Bound reports whether an item must stay with its owner. A quest's giver replaces
// what is lost, so a quest item that could be passed on could be had without end.
func (it *Items) Bound(id content.ItemID) bool {
	def := it.world.Catalog.Items[id]
	return def != nil && def.Type == content.ItemQuest
}

// Misfit returns the first of in for which a player's bag would have no room once
// out has left it. It only reads.
func (it *Items) Misfit(player *world.Entity, out, in []Stack) (s Stack, found bool) {
	return it.exchange(&Belongings{Bag: slices.Clone(it.Of(player).Bag)}, it.slots(player), out, in)
}

// Exchange takes what is Held out of a player's bag, and puts in what has no Misfit.
func (it *Items) Exchange(player *world.Entity, out, in []Stack) {
	it.exchange(it.Of(player), it.slots(player), out, in)
}

func (it *Items) exchange(b *Belongings, slots int, out, in []Stack) (misfit Stack, found bool) {
	for _, s := range out {
		for slot := len(b.Bag) - 1; slot >= 0 && s.Count > 0; slot-- {
			if there := b.Slot(slot); there.GoodsID() == s.GoodsID() {
				n := min(there.Count, s.Count)
				there.Count, s.Count = there.Count-n, s.Count-n
				b.put(slot, there)
			}
		}
	}
	for _, s := range in {
		if left := it.stow(b, slots, s); left > 0 {
			return s, true
		}
	}
	return Stack{}, false
}
