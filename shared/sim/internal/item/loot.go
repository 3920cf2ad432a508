package item

import (
	"slices"

	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// lootReach is how far a player can pick a sack up from, in blocks.
const lootReach = 3

type sack struct {
	stacks []Stack
	// owner is a name, so that the claim outlasts a lost connection.
	owner           string
	opens, vanishes world.Tick
}

// DropLoot leaves a dead mob's items where it fell. owner may be nil.
func (it *Items) DropLoot(mob, owner *world.Entity, stacks []Stack) {
	if len(stacks) == 0 {
		return
	}
	w, tuning := it.world, it.world.Tuning().Combat
	s := &sack{stacks: stacks, vanishes: w.Tick + world.Ticks(tuning.LootSeconds)}
	if owner != nil {
		s.owner, s.opens = owner.Name, w.Tick+world.Ticks(tuning.LootExclusiveSeconds)
	}
	name := it.Describe(stacks[0])
	if len(stacks) > 1 {
		name += " and more"
	}
	it.sacks.Set(w.Add(&world.Entity{Kind: protocol.KindLoot, Name: name, Body: mob.Body}), s)
}

// Loot moves what fits of a sack into a player's bag. With no sack it takes from
// every one in reach.
func (it *Items) Loot(player, only *world.Entity) error {
	var inReach []*world.Entity
	for e := range it.world.Near(player.Body.At, lootReach) {
		if it.sacks.Get(e) != nil && player.Distance(e) <= lootReach && (only == nil || e == only) {
			inReach = append(inReach, e)
		}
	}
	var refusal error = world.Refusal("There is no loot within reach.")
	took := false
	for _, e := range inReach {
		err := it.empty(player, e)
		if took = took || err == nil; err != nil {
			refusal = err
		}
	}
	if took {
		return nil
	}
	return refusal
}

func (it *Items) empty(player, e *world.Entity) error {
	s := it.sacks.Get(e)
	if it.world.Tick < s.opens && s.owner != player.Name {
		return world.Refuse("That loot is %s's for now.", s.owner)
	}
	before := len(s.stacks)
	s.stacks = slices.DeleteFunc(s.stacks, func(stack Stack) bool {
		if it.Give(player, stack) != nil {
			return false
		}
		it.world.Tell(player, protocol.VoiceReward, "You pick up %s.", it.Describe(stack))
		return true
	})
	switch len(s.stacks) {
	case before:
		return ErrBagFull
	case 0:
		it.world.Remove(e)
	}
	return nil
}

// Step clears away old loot.
func (it *Items) Step() {
	for e, s := range it.sacks.All() {
		if it.world.Tick >= s.vanishes {
			it.world.Remove(e)
		}
	}
}
