package trade

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

func (s *side) empty() bool { return len(s.goods) == 0 && s.gold == 0 }

func (s *side) index(id game.GoodsID) int {
	return slices.IndexFunc(s.goods, func(g game.TradeGoods) bool { return g.Stack.GoodsID() == id })
}

// offered returns how many of a thing are on offer.
func (s *side) offered(id game.GoodsID) int {
	if i := s.index(id); i >= 0 {
		return int(s.goods[i].Stack.Count)
	}
	return 0
}

// Offered returns how many of a thing a player has on offer.
func (t *Trades) Offered(player *world.Entity, id game.GoodsID) int {
	if s := t.sides.Get(player); s != nil {
		return s.offered(id)
	}
	return 0
}

// held returns all that a player has of a thing. A pet in the roster is a stack with no Item.
func (t *Trades) held(player *world.Entity, id game.GoodsID) item.Stack {
	if id != (game.GoodsID{Pet: id.Pet}) {
		return t.items.Held(player, id)
	}
	if p, err := t.pets.Identified(player, id.Pet); err == nil {
		return item.Stack{Count: 1, Pet: p}
	}
	return item.Stack{}
}

// appraise returns what a stack of s's is now, for the other side.
func (t *Trades) appraise(s *side, stack item.Stack) game.TradeGoods {
	goods := game.TradeGoods{Stack: t.items.Shown(s.player, stack), Changed: uint32(t.world.Tick)}
	if stack.Pet != nil {
		if level := t.pets.FightingLevel(s.other.player, stack.Pet); level < stack.Pet.Level {
			goods.FightsAt = uint8(level)
		}
	}
	return goods
}

// worth leaves out what drifts by itself, such as a pet's health, and what its next
// owner can set at will. A difference in anything else is a change of the offer.
func worth(goods game.TradeGoods) game.Stack {
	p := &goods.Stack.Pet
	p.XP, p.HP, p.MaxHP, p.ReviveIn, p.Stance = 0, 0, 0, 0, ""
	if p.Status == game.PetActive {
		p.Status = game.PetResting
	}
	return goods.Stack
}

// offerGoods sets how many of a thing are on offer.
func (t *Trades) offerGoods(s *side, id game.GoodsID, count int) error {
	held, i := t.held(s.player, id), s.index(id)
	switch slots := t.world.Tuning().Trade.OfferSlots; {
	case count == 0 && i < 0:
		return notice.NotOffered
	case held.Count == 0 && id.Item == "":
		return notice.NotInRoster
	case held.Count == 0:
		return notice.ItemGone
	case t.items.Bound(id.Item):
		return notice.Untradeable(t.items.Name(id.Item))
	case count < 0 || count > held.Count:
		return notice.BadCount(held.Count, count)
	case count == s.offered(id):
		return notice.OfferedAlready(t.describe(s.goods[i]))
	case i < 0 && len(s.goods) >= slots:
		return notice.OfferFull(slots)
	}
	held.Count = count
	t.setGoods(s, i, t.appraise(s, held))
	return nil
}

// offerGold sets the gold on offer.
func (t *Trades) offerGold(s *side, gold int64) error {
	switch owned := t.items.Of(s.player).Gold; {
	case gold < 0 || gold > owned:
		return notice.BadGoldOffer(notice.Gold(owned))
	case gold == s.gold:
		return notice.OfferedAlready(notice.OfferedGold(notice.Gold(gold)))
	}
	t.setGold(s, gold)
	return nil
}

// review brings an offer into line with what its player has now.
func (t *Trades) review(s *side) {
	for i, was := range slices.Backward(s.goods) {
		held := t.held(s.player, was.Stack.GoodsID())
		held.Count = min(held.Count, int(was.Stack.Count))
		if t.items.Bound(held.Item) {
			held.Count = 0
		}
		if now := t.appraise(s, held); worth(now) == worth(was) {
			s.goods[i].Stack, s.goods[i].FightsAt = now.Stack, now.FightsAt
		} else {
			t.setGoods(s, i, now)
		}
	}
	if owned := t.items.Of(s.player).Gold; owned < s.gold {
		t.setGold(s, max(0, owned))
	}
}

// setGoods replaces an entry of the offer, or with a negative index adds one. A Count of 0 removes it.
func (t *Trades) setGoods(s *side, i int, goods game.TradeGoods) {
	var was, now *notice.Notice
	switch {
	case i < 0:
		now = t.describe(goods)
		s.goods = append(s.goods, goods)
	case goods.Stack.Count == 0:
		was = t.describe(s.goods[i])
		s.goods = slices.Delete(s.goods, i, i+1)
	default:
		was, now = t.describe(s.goods[i]), t.describe(goods)
		s.goods[i] = goods
	}
	t.revise(s, changeOf(s.player.Name, was, now))
}

func (t *Trades) setGold(s *side, gold int64) {
	was := describeGold(s.gold)
	s.gold, s.goldChanged = gold, t.world.Tick
	t.revise(s, changeOf(s.player.Name, was, describeGold(gold)))
}

// revise follows every change of s's offer: it clears both acceptances, and locks both sides.
func (t *Trades) revise(s *side, c change) {
	t.revisions++
	s.lastChange = c
	t.world.Tell(s.player, c.own)
	t.world.Tell(s.other.player, c.others)
	cleared := s.accepted || s.other.accepted
	for _, s := range s.both() {
		s.revision, s.revised, s.accepted = t.revisions, t.world.Tick, false
		t.lock(s)
		if cleared {
			t.world.Tell(s.player, notice.AcceptancesCleared)
		}
	}
}
