package item

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// ErrBagFull refuses what does not fit.
const ErrBagFull = world.Refusal("Your bag is full.")

// Count returns how many of an item a player's bag holds. Items that hold a pet
// are never counted or spent.
func (it *Items) Count(player *world.Entity, id content.ItemID) int {
	total := 0
	for _, s := range it.Of(player).Bag {
		if s.Item == id && s.Pet == nil {
			total += s.Count
		}
	}
	return total
}

// SpendOne takes one of an item that Count has found, from its last stack.
func (it *Items) SpendOne(player *world.Entity, id content.ItemID) {
	b := it.Of(player)
	for slot := len(b.Bag) - 1; slot >= 0; slot-- {
		if s := b.Bag[slot]; s.Item == id && s.Pet == nil {
			it.TakeOne(player, slot)
			return
		}
	}
}

// TakeOne removes one item from a slot that is in use.
func (it *Items) TakeOne(player *world.Entity, slot int) {
	b := it.Of(player)
	s := b.Bag[slot]
	s.Count--
	b.put(slot, s)
}

// space returns how many of s a slot could take on top of what it holds.
func (it *Items) space(in, s Stack) int {
	limit := 1
	if def := it.world.Catalog.Items[s.Item]; s.Pet == nil && (def == nil || def.Stacks()) {
		limit = it.world.Tuning().Player.StackSize
	}
	if in.Count > 0 && (in.Item != s.Item || in.Pet != nil) {
		return 0
	}
	return max(0, limit-in.Count)
}

// Room returns how many of s's item fit in a player's bag.
func (it *Items) Room(player *world.Entity, s Stack) int {
	total := 0
	for slot := range it.world.Tuning().Player.BagSlots {
		total += it.space(it.Of(player).Slot(slot), s)
	}
	return total
}

// Give puts all of s in a player's bag, or none of it.
func (it *Items) Give(player *world.Entity, s Stack) error {
	if it.Room(player, s) < s.Count {
		return ErrBagFull
	}
	b := it.Of(player)
	for _, topUp := range [...]bool{true, false} {
		for slot := 0; s.Count > 0 && slot < it.world.Tuning().Player.BagSlots; slot++ {
			in := b.Slot(slot)
			if n := min(s.Count, it.space(in, s)); n > 0 && (in.Count > 0) == topUp {
				b.put(slot, Stack{Item: s.Item, Count: in.Count + n, Pet: s.Pet})
				s.Count -= n
			}
		}
	}
	return nil
}

// Ref returns a reference to what is in a slot now.
func (it *Items) Ref(player *world.Entity, slot int) protocol.SlotRef {
	s := it.Of(player).Slot(slot)
	ref := protocol.SlotRef{Slot: uint16(slot), Item: s.Item}
	if s.Pet != nil {
		ref.Pet = s.Pet.ID
	}
	return ref
}

// Find returns what ref names, if its slot still holds it.
func (it *Items) Find(player *world.Entity, ref protocol.SlotRef) (Stack, error) {
	if ref.Item == "" || it.Ref(player, int(ref.Slot)) != ref {
		return Stack{}, world.Refusal("That item is no longer there.")
	}
	return it.Of(player).Slot(int(ref.Slot)), nil
}

// Move puts a slot's contents on another slot, stacking if they stack and
// swapping if not.
func (it *Items) Move(player *world.Entity, from protocol.SlotRef, to int) error {
	moving, err := it.Find(player, from)
	if err != nil || to == int(from.Slot) {
		return err
	}
	if to >= it.world.Tuning().Player.BagSlots {
		return world.Refusal("Your bag has no such slot.")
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
func (it *Items) Drop(player *world.Entity, from protocol.SlotRef) error {
	s, err := it.Find(player, from)
	if err != nil {
		return err
	}
	if s.Pet == nil {
		it.world.Tell(player, protocol.VoiceSystem, "You throw away %s.", it.Describe(s))
	} else {
		if err := it.Post(player, s, "Left in safe keeping"); err != nil {
			return err
		}
		it.world.Tell(player, protocol.VoiceSystem, "%s holds a pet, so it waits in your mail.", it.Describe(s))
	}
	it.Of(player).put(int(from.Slot), Stack{})
	return nil
}
