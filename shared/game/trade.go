package game

import "github.com/wildbond/wildbond/shared/content"

// Trade is the player's open trade. The zero Trade closes it.
type Trade struct {
	With string
	// Revision changes with every change to either offer, and is never used again on the map.
	Revision uint32
	// Unlocks is the tick from which the player may accept.
	Unlocks      uint32
	Mine, Theirs TradeOffer
	// Slots is how many kinds of goods an offer can hold.
	Slots int
	// Obstacle is what would not fit if both accepted now, or empty.
	Obstacle string
}

// TradeOffer is what one side would give.
type TradeOffer struct {
	Goods []TradeGoods
	Gold  int64
	// GoldChanged is the tick of Gold's last change.
	GoldChanged uint32
	Accepted    bool
	// Change says in words how the offer last changed.
	Change string
}

// Empty reports whether nothing is on offer.
func (o TradeOffer) Empty() bool { return len(o.Goods) == 0 && o.Gold == 0 }

// TradeGoods is one kind of thing on offer.
type TradeGoods struct {
	// Stack has no Item for a pet from the roster.
	Stack Stack
	// FightsAt is a pet's level in fights for its new owner, if that is below its own.
	FightsAt uint8
	// Changed is the tick on which it was offered, or last changed.
	Changed uint32
}

// GoodsID says which of a player's things is meant, wherever it lies in the bag.
// A pet in the roster has only Pet.
type GoodsID struct {
	Item content.ItemID
	Gear GearID
	Pet  PetID
}

// GoodsID returns what tells s from its owner's other things.
func (s Stack) GoodsID() GoodsID { return GoodsID{s.Item, s.Gear.ID, s.Pet.ID} }

// OfferGoods sets how many of a thing are on offer. 0 takes it back.
type OfferGoods struct {
	Goods GoodsID
	Count int32
}

// OfferGold sets the gold on offer.
type OfferGold struct{ Gold int64 }

// AcceptTrade agrees to the Trade with this Revision, and to no other.
type AcceptTrade struct{ Revision uint32 }

// CancelTrade ends the trade, with nothing moved.
type CancelTrade struct{}

func (*Trade) IsMessage()       {}
func (*OfferGoods) IsMessage()  {}
func (*OfferGold) IsMessage()   {}
func (*AcceptTrade) IsMessage() {}
func (*CancelTrade) IsMessage() {}
