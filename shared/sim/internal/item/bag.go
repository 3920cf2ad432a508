package item

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// mobSlots is the size of a mob's bag.
const mobSlots = 64

func (it *Items) slots(e *world.Entity) int {
	if e.IsMob() {
		return mobSlots
	}
	return it.world.Tuning().Player.BagSlots
}

// Count returns how many plain ones of an item a bag holds.
func (it *Items) Count(e *world.Entity, id content.ItemID) int {
	total := 0
	for _, s := range it.Of(e).Bag {
		if s.Item == id && s.plain() {
			total += s.Count
		}
	}
	return total
}

// Take removes a number of plain ones of an item from a bag, its last stacks
// first, or none if there are too few.
func (it *Items) Take(e *world.Entity, id content.ItemID, count int) error {
	if it.Count(e, id) < count {
		return notice.NeedGoods(it.Goods(Stack{Item: id, Count: count}))
	}
	for slot := len(it.Of(e).Bag) - 1; count > 0; slot-- {
		if s := it.Of(e).Slot(slot); s.Item == id && s.plain() {
			count -= it.TakeFrom(e, slot, min(count, s.Count)).Count
		}
	}
	return nil
}

// TakeFrom removes what Part has returned, from the slot itself first.
func (it *Items) TakeFrom(e *world.Entity, slot, count int) Stack {
	b := it.Of(e)
	left, taken := b.Bag[slot], b.Bag[slot]
	here := min(count, left.Count)
	left.Count, taken.Count = left.Count-here, count
	b.put(slot, left)
	_ = it.Take(e, taken.Item, count-here) // Part has counted them
	return taken
}

// Part returns a number of the items in a slot of the bag, without taking them.
// Plain ones are counted over every slot that holds them.
func (it *Items) Part(player *world.Entity, ref game.SlotRef, count int) (Stack, error) {
	s, err := it.Find(player, ref)
	if s.plain() {
		s.Count = it.Count(player, s.Item)
	}
	switch {
	case err != nil:
		return Stack{}, err
	case ref.Worn != "":
		return Stack{}, notice.TakeOffFirst(it.Goods(s))
	case count < 1 || count > s.Count:
		return Stack{}, notice.BadCount(s.Count, count)
	}
	s.Count = count
	return s, nil
}

// whole returns all that a slot of the bag holds.
func (it *Items) whole(player *world.Entity, ref game.SlotRef) (Stack, error) {
	return it.Part(player, ref, it.Of(player).Slot(int(ref.Slot)).Count)
}

// space returns how many of s a slot could take on top of what it holds.
func (it *Items) space(in, s Stack) int {
	limit := 1
	if def := it.world.Catalog.Items[s.Item]; s.plain() && (def == nil || def.Stacks()) {
		limit = it.world.Tuning().Player.StackSize
	}
	if in.Count > 0 && (in.Item != s.Item || !in.plain() || !s.plain()) {
		return 0
	}
	return max(0, limit-in.Count)
}

// Capacity returns how many of s's item fit in a player's bag.
func (it *Items) Capacity(player *world.Entity, s Stack) int {
	total := 0
	for slot := range it.slots(player) {
		total += it.space(it.Of(player).Slot(slot), s)
	}
	return total
}

// Give puts all of s in a player's bag, or none of it.
func (it *Items) Give(player *world.Entity, s Stack) error {
	if it.Capacity(player, s) < s.Count {
		return notice.BagFull
	}
	it.stow(it.Of(player), it.slots(player), s)
	return nil
}

// stow puts what fits of s in a bag with so many slots, and returns how many are left.
func (it *Items) stow(b *Belongings, slots int, s Stack) (left int) {
	for _, topUp := range [...]bool{true, false} {
		for slot := 0; s.Count > 0 && slot < slots; slot++ {
			in := b.Slot(slot)
			if n := min(s.Count, it.space(in, s)); n > 0 && (in.Count > 0) == topUp {
				b.put(slot, Stack{Item: s.Item, Count: in.Count + n, Pet: s.Pet, Gear: s.Gear})
				s.Count -= n
			}
		}
	}
	return s.Count
}

// Ref returns a reference to what is in a slot of the bag now.
func (it *Items) Ref(player *world.Entity, slot int) game.SlotRef {
	return it.Of(player).Slot(slot).ref(game.SlotRef{Slot: uint16(slot)})
}

// WornRef returns a reference to what is in a slot of the equipment now.
func (it *Items) WornRef(player *world.Entity, slot content.Slot) game.SlotRef {
	return it.Of(player).Equipment[slot].ref(game.SlotRef{Worn: slot})
}

func (s Stack) ref(place game.SlotRef) game.SlotRef {
	place.Item = s.Item
	if s.Pet != nil {
		place.Pet = s.Pet.ID
	}
	if s.Gear != nil {
		place.Gear = s.Gear.ID
	}
	return place
}

// Find returns what ref names, if its slot still holds it.
func (it *Items) Find(player *world.Entity, ref game.SlotRef) (Stack, error) {
	s := it.Of(player).Slot(int(ref.Slot))
	if ref.Worn != "" {
		s = it.Of(player).Equipment[ref.Worn]
	}
	if s.Count == 0 || s.ref(game.SlotRef{Slot: ref.Slot, Worn: ref.Worn}) != ref {
		return Stack{}, notice.ItemGone
	}
	return s, nil
}

// Move puts a slot's contents on another slot, stacking if they stack and
// swapping if not.
func (it *Items) Move(player *world.Entity, from game.SlotRef, to int) error {
	moving, err := it.whole(player, from)
	if err != nil || to == int(from.Slot) {
		return err
	}
	if to >= it.slots(player) {
		return notice.NoSuchSlot
	}
	b := it.Of(player)
	there := b.Slot(to)
	if n := min(moving.Count, it.space(there, moving)); n > 0 && there.Count > 0 {
		there.Count += n
		moving.Count -= n
		moving, there = there, moving
	}
	b.put(to, moving)
	b.put(int(from.Slot), there)
	return nil
}

// Drop throws a slot's contents away. A pet is never thrown away: its item goes
// to the mail.
func (it *Items) Drop(player *world.Entity, from game.SlotRef) error {
	s, err := it.whole(player, from)
	if err != nil {
		return err
	}
	if s.Pet == nil {
		it.world.Tell(player, notice.ThrewAway(it.Goods(s)))
	} else {
		if err := it.Post(player, s, notice.SubjectSafeKeeping); err != nil {
			return err
		}
		it.commits.Together(player) // senders go by the stored mailbox
		it.world.Tell(player, notice.PetItemMailed(it.Goods(s)))
	}
	it.Of(player).put(int(from.Slot), Stack{})
	return nil
}
