package trade

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// lot is the things themselves that an offer names.
type lot struct {
	stacks []item.Stack
	// pets are those from the roster.
	pets []*world.Pet
	gold int64
}

// allPets includes those in items.
func (l lot) allPets() []*world.Pet {
	pets := slices.Clone(l.pets)
	for _, stack := range l.stacks {
		if stack.Pet != nil {
			pets = append(pets, stack.Pet)
		}
	}
	return pets
}

func (t *Trades) lotOf(s *side) lot {
	l := lot{gold: s.gold}
	for _, goods := range s.goods {
		switch held := t.held(s.player, goods.Stack.GoodsID()); {
		case held.Item != "":
			held.Count = int(goods.Stack.Count)
			l.stacks = append(l.stacks, held)
		case held.Pet != nil:
			l.pets = append(l.pets, held.Pet)
		}
	}
	return l
}

// obstacle returns what would not fit on either side, in words for reader, or nil. It only reads.
func (t *Trades) obstacle(reader *side) *notice.Notice {
	for _, s := range reader.both() {
		out, in, name := t.lotOf(s), t.lotOf(s.other), s.player.Name
		pick := func(own, others *notice.Notice) *notice.Notice {
			if s == reader {
				return own
			}
			return others
		}
		if stack, found := t.items.Misfit(s.player, out.stacks, in.stacks); found {
			return pick(notice.NoRoomInYourBag(t.items.Goods(stack)), notice.NoRoomInTheirBag(name, t.items.Goods(stack)))
		}
		if p := t.pets.Misfit(s.player, len(out.pets), in.pets); p != nil {
			return pick(notice.NoRoomForYourPet(p.Name), notice.NoRoomForPet(name, p.Name))
		}
		if gain := in.gold - out.gold; gain > 0 && gain > item.MaxGold-t.items.Of(s.player).Gold {
			return pick(notice.YourPurseFull(notice.Gold(gain)), notice.TheirPurseFull(name, notice.Gold(gain)))
		}
	}
	return nil
}

// complete moves everything in a trade that has no obstacle. It is one commit, and
// neither side hears of it until that is stored.
func (t *Trades) complete(s *side) {
	// This comes first, so that a fault further down drops both players unsaved.
	t.commits.Together(s.player, s.other.player)
	t.close(s)
	mine, theirs := t.lotOf(s), t.lotOf(s.other)
	t.pets.Surrender(s.player, mine.pets...)
	t.pets.Surrender(s.other.player, theirs.pets...)
	for _, p := range mine.allPets() {
		t.commits.NoteGone(s.player, game.EventTraded, p)
	}
	for _, p := range theirs.allPets() {
		t.commits.NoteGone(s.other.player, game.EventTraded, p)
	}
	t.settle(s, mine, theirs)
	t.settle(s.other, theirs, mine)
}

func (t *Trades) settle(s *side, out, in lot) {
	player := s.player
	t.items.Exchange(player, out.stacks, in.stacks)
	t.items.SetGold(player, t.items.Of(player).Gold-out.gold+in.gold)
	t.world.Tell(player, notice.TradeDone(s.other.player.Name, t.describeOffer(s), t.describeOffer(s.other)))
	for _, p := range in.pets {
		name := p.Name
		t.pets.Adopt(player, p)
		if p.Name != name {
			t.world.Tell(player, notice.TradedPetRenamed(name, p.Name))
		}
	}
	for _, p := range in.allPets() {
		t.commits.Note(player, game.EventTraded, p)
	}
	t.record(player, out, notice.TradedAway)
	t.record(player, in, notice.TradedFor)
}

// record reports each thing in a lot, unshown.
func (t *Trades) record(player *world.Entity, l lot, entry func(notice.Goods, notice.Gold, game.PetID) *notice.Notice) {
	for _, stack := range l.stacks {
		t.world.Tell(player, entry(t.items.Goods(stack), 0, stack.GoodsID().Pet))
	}
	for _, p := range l.pets {
		t.world.Tell(player, entry(notice.Goods{}, 0, p.ID))
	}
	if l.gold > 0 {
		t.world.Tell(player, entry(notice.Goods{}, notice.Gold(l.gold), ""))
	}
}
