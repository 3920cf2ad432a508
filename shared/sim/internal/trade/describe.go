package trade

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// change is a change of an offer, in words for its own side and for the other.
type change struct{ own, others *notice.Notice }

// changeOf takes what was on offer and what is now. Either may be nil.
func changeOf(name string, was, now *notice.Notice) change {
	switch {
	case was == nil:
		return change{notice.YouOffer(now), notice.TheyOffer(name, now)}
	case now == nil:
		return change{notice.YouNoLongerOffer(was), notice.TheyNoLongerOffer(name, was)}
	default:
		return change{notice.YouOfferInstead(now, was), notice.TheyOfferInstead(name, now, was)}
	}
}

// describe says what goods really are, whatever they have been named.
func (t *Trades) describe(goods game.TradeGoods) *notice.Notice {
	stack := goods.Stack
	items := notice.Goods{Item: stack.Item, Name: t.items.Name(stack.Item), Count: int(stack.Count)}
	switch gear := stack.Gear; {
	case stack.Item == "":
		return t.describePet(goods)
	case stack.Pet.ID != "":
		return notice.OfferedPetItem(items, t.describePet(goods))
	case gear.Slot != "":
		items.Name = gear.Name
		return notice.OfferedGear(items, int(gear.Level), string(gear.Quality), string(gear.Slot))
	default:
		return notice.OfferedItems(items)
	}
}

func (t *Trades) describePet(goods game.TradeGoods) *notice.Notice {
	p := goods.Stack.Pet
	phrase := t.world.WithNature(notice.OfferedPet(int(p.Level), p.SpeciesName, p.Name), world.Nature{Quirks: p.Quirks.IDs(), Shimmering: p.Shimmering})
	if p.Bred > 0 || p.Lineage.Generation > 0 {
		phrase = notice.OfferedFertility(phrase, int(p.Fertility))
	}
	switch p.Status {
	case game.PetDead:
		phrase = notice.OfferedFallen(phrase)
	case game.PetDormant:
		phrase = notice.OfferedDormant(phrase)
	}
	if goods.FightsAt > 0 {
		phrase = notice.OfferedHeldBack(phrase, int(goods.FightsAt))
	}
	return phrase
}

// describeGold returns nil for none.
func describeGold(gold int64) *notice.Notice {
	if gold == 0 {
		return nil
	}
	return notice.OfferedGold(notice.Gold(gold))
}

// describeOffer lists all that s offers.
func (t *Trades) describeOffer(s *side) *notice.Notice {
	if s.empty() {
		return notice.Nothing
	}
	var phrases []*notice.Notice
	for _, goods := range s.goods {
		phrases = append(phrases, t.describe(goods))
	}
	if s.gold > 0 {
		phrases = append(phrases, describeGold(s.gold))
	}
	return notice.Joined(phrases)
}
