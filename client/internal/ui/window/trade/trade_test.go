package trade

import (
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

var (
	fish  = game.GoodsID{Item: "fish"}
	drake = protocol.Pet{ID: "p1", Name: "Frost Drake", SpeciesName: "Goat", Level: 2, Status: protocol.PetDead}
)

// trading has 2 of the player's 9 fish on offer, against a goat.
func trading(t *testing.T) *desktest.Bench {
	d := &desk.Desk{}
	d.Add(Window())
	b := desktest.New(t, d)
	b.Prefix, b.Game.Status.Gold, b.Game.Tick = "trade.", 250, 1000
	b.Game.Bag = []protocol.Stack{{Item: "fish", Count: 5}, {Item: "fish", Count: 4}}
	b.Game.Roster.Pets = []protocol.Pet{{ID: "p2", Name: "Bolt"}}
	b.Game.Trade = game.Trade{
		With: "Wren", Revision: 7, Slots: 12,
		Mine:   game.TradeOffer{Goods: []game.TradeGoods{{Stack: protocol.Stack{Item: "fish", Count: 2}}}},
		Theirs: game.TradeOffer{Goods: []game.TradeGoods{{Stack: protocol.Stack{Count: 1, Pet: drake}}}},
	}
	return b
}

func TestAPetIsShownAsWhatItIs(t *testing.T) {
	trading(t).WantText("Trade with Wren", "Level 2 Goat", "Fallen · ", "Frost Drake")
}

func TestOfferingAndTakingBackByMouse(t *testing.T) {
	b := trading(t)
	b.Click("bag.slot1")
	b.Frame(input.Frame{Cursor: b.Area("bag.slot0").Center(), Right: input.Button{Pressed: true}})
	b.Click("mine.list.0.remove")
	b.Click("tab.pets")
	b.Click("pets.Bolt")
	b.WantSent(&game.OfferGoods{Goods: fish, Count: 3}, &game.OfferGoods{Goods: fish, Count: 9}, &game.OfferGoods{Goods: fish},
		&game.OfferGoods{Goods: game.GoodsID{Pet: "p2"}, Count: 1})
}

func TestARunOfClicksIsOneChangeAndHoldsAcceptBack(t *testing.T) {
	b := trading(t)
	b.FrameTime = 10 * time.Millisecond
	for _, name := range []string{"mine.add100", "mine.add100", "mine.add100", "mine.list.0.more", "mine.list.0.more", "accept"} {
		b.Click(name)
	}
	b.WantSent()
	b.FrameAfter(settleTime, input.Frame{})
	b.WantSent(&game.OfferGoods{Goods: fish, Count: 4}, &game.OfferGold{Gold: 250})
}

func TestTypedGoldThatIsNoNumberIsNotOffered(t *testing.T) {
	b := trading(t)
	b.Click("mine.gold")
	b.Frame(input.Frame{Strokes: []input.Stroke{{Text: "1x"}}})
	b.Frame(input.Frame{})
	b.WantSent()
	b.Strike("Backspace")
	b.Press(keymap.Chord{Key: "Enter"})
	b.WantSent(&game.OfferGold{Gold: 1})
}

func TestAcceptCountsDownAndNamesTheRevisionThatWasSeen(t *testing.T) {
	b := trading(t)
	b.Game.Trade.Unlocks = 1041
	b.WantText("Accept in 3 s")
	b.Click("accept")
	b.WantSent()

	b.Game.Tick = 1041
	at := b.Area("accept").Center()
	b.Frame(input.Frame{Cursor: at, Left: input.Button{Pressed: true, Down: true}})
	b.Game.Trade.Revision++
	b.Frame(input.Frame{Cursor: at, Left: input.Button{Released: true}})
	b.WantSent()
	b.Click("accept")
	b.WantSent(&game.AcceptTrade{Revision: 8})
}

func TestTheWindowIsOpenForAsLongAsTheTrade(t *testing.T) {
	b := trading(t)
	b.Click("close")
	b.Frame(input.Frame{})
	b.Game.Unanswered = b.Intents
	b.WantSent(&game.CancelTrade{})
	b.Frame(input.Frame{})
	testutil.Equal(t, b.IsOpen(action), false, "while the answer is awaited")

	b.Game.Unanswered = nil
	b.Frame(input.Frame{})
	testutil.Equal(t, b.IsOpen(action), true, "if the order was lost")

	b.Game.Session.Phase = replica.Reconnecting
	b.Frame(input.Frame{})
	testutil.Equal(t, b.IsOpen(action), false, "without a connection")
	b.WantSent()
}

func TestALongOfferScrollsToItsLatestChangeAndSaysWhatIsHidden(t *testing.T) {
	b := trading(t)
	b.Game.Trade.Theirs.Goods = slices.Repeat(b.Game.Trade.Mine.Goods, 12)
	b.WantText("8 more below")
	b.Game.Trade.Theirs.Goods[8].Changed = 1000
	b.WantText("5 more above", "3 more below")
}
