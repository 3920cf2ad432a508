package item

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// lootReach is how far a player can pick a sack up from, in blocks.
const lootReach = 3

type sack struct {
	stacks []Stack
	gold   int64
	// owner is a name, so that the claim outlasts a lost connection.
	owner           string
	opens, vanishes world.Tick
}

// DropLoot leaves all that a dead mob had where it fell, for the first of the looters.
// Each of the others gets a roll of their own, and then nobody sees another's sack.
func (it *Items) DropLoot(mob *world.Entity, looters []*world.Entity) {
	if len(looters) == 0 {
		it.dropAll(mob, nil)
		return
	}
	// What players gave it, and what it picked up, is not copied.
	made := slices.Clone(it.Of(mob).made)
	for i := range made {
		made[i].Count = min(made[i].Count, it.Count(mob, made[i].Item))
	}
	for i, looter := range looters {
		if i > 0 {
			it.owned.Set(mob, &Belongings{})
			it.Stock(mob)
			for _, goods := range made {
				_ = it.Give(mob, goods) // it carries what fits
			}
		}
		if sack := it.dropAll(mob, looter); sack != nil && len(looters) > 1 {
			sack.OnlyFor = looter.Name
		}
	}
}

// NoteMade records that a mob's own command has made goods, so that every looter gets those that it still has.
func (it *Items) NoteMade(mob *world.Entity, goods Stack) {
	b := it.Of(mob)
	if i := slices.IndexFunc(b.made, func(s Stack) bool { return s.Item == goods.Item }); i >= 0 {
		b.made[i].Count += goods.Count
	} else {
		b.made = append(b.made, goods)
	}
}

func (it *Items) dropAll(mob, owner *world.Entity) *world.Entity {
	for extra := it.world.Calendar.Loot - 1; owner != nil && extra > 0 && world.Roll(it.world.Dice.Loot, extra); extra-- {
		it.Stock(mob)
	}
	b := it.Of(mob)
	stacks := slices.Clone(b.Bag)
	for _, slot := range content.Slots() {
		stacks = append(stacks, b.Equipment[slot])
	}
	return it.Leave(mob, owner, b.Gold, slices.DeleteFunc(stacks, func(s Stack) bool { return s.Count == 0 })...)
}

// Leave puts a sack on the ground where at stands and returns it, or nil if it would be empty. owner may be nil.
func (it *Items) Leave(at, owner *world.Entity, gold int64, stacks ...Stack) *world.Entity {
	if len(stacks) == 0 && gold == 0 {
		return nil
	}
	w, tuning := it.world, it.world.Tuning().Combat
	s := &sack{stacks: stacks, gold: gold, vanishes: w.Tick + world.Ticks(tuning.LootSeconds)}
	if owner != nil {
		s.owner, s.opens = owner.Name, w.Tick+world.Ticks(tuning.LootExclusiveSeconds)
	}
	place := motion.Body{At: w.FreePlace(at.Body.At.WithZ(0))}
	e := w.Add(&world.Entity{Kind: game.KindLoot, Name: it.label(s), Body: place})
	it.sacks.Set(e, s)
	return e
}

func (it *Items) label(s *sack) string {
	switch {
	case len(s.stacks) == 0:
		return notice.SackOfGold(notice.Gold(s.gold)).Text()
	case len(s.stacks) > 1 || s.gold > 0:
		return notice.SackOfSeveral(it.Goods(s.stacks[0])).Text()
	default:
		return it.Goods(s.stacks[0]).String()
	}
}

// Loot moves what fits of a sack into a player's bag. With no sack it takes from
// every one in reach.
func (it *Items) Loot(player, only *world.Entity) error {
	if !player.Alive() {
		return notice.YouAreFallen
	}
	var refusal error = notice.NoLoot
	took := false
	for _, e := range it.sacksInReach(player) {
		if only != nil && e != only {
			continue
		}
		err := it.empty(player, e, "")
		took = took || err == nil
		if err != nil {
			refusal = err
		}
	}
	if took {
		return nil
	}
	return refusal
}

// Scavenge has a mob pick up one kind of item, or with none everything, from
// the sacks in reach that are nobody's.
func (it *Items) Scavenge(mob *world.Entity, only content.ItemID) {
	for _, e := range it.sacksInReach(mob) {
		_ = it.empty(mob, e, only) // what it can't have stays
	}
}

func (it *Items) sacksInReach(taker *world.Entity) (sacks []*world.Entity) {
	for e := range it.world.Near(taker.Body.At, lootReach) {
		if it.sacks.Get(e) != nil && !e.HiddenFrom(taker) && taker.Distance(e) <= lootReach {
			sacks = append(sacks, e)
		}
	}
	return sacks
}

func (it *Items) empty(taker, e *world.Entity, only content.ItemID) error {
	s := it.sacks.Get(e)
	if it.world.Tick < s.opens && (s.owner != taker.Name || !taker.IsPlayer()) {
		return notice.LootClaimed(s.owner)
	}
	before, gold := len(s.stacks), s.gold
	if gold > 0 && only == "" {
		it.Earn(taker, gold)
		s.gold = 0
		it.world.Tell(taker, notice.PickedUpGold(notice.Gold(gold)))
	}
	s.stacks = slices.DeleteFunc(s.stacks, func(stack Stack) bool {
		if only != "" && stack.Item != only || it.Give(taker, stack) != nil {
			return false
		}
		it.world.Tell(taker, notice.PickedUp(it.Goods(stack)))
		return true
	})
	switch {
	case len(s.stacks) == before && s.gold == gold:
		return notice.BagFull
	case len(s.stacks) == 0 && s.gold == 0:
		it.world.Remove(e)
	default:
		it.world.Tell(taker, notice.LootLeft)
	}
	return nil
}

func (it *Items) clearOldLoot() {
	for e, s := range it.sacks.All() {
		if it.world.Tick >= s.vanishes {
			it.world.Remove(e)
		}
	}
}
