package trade

import (
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestMain(m *testing.M) { kittest.Main(m) }

func shown(b *desktest.Bench, name string) bool {
	b.Frame(input.Frame{})
	return slices.ContainsFunc(b.UI.Controls(), func(c kit.Control) bool { return c.Name == name })
}

func TestATradeFitsEveryScreen(t *testing.T) {
	kittest.OnEveryScreen(t, func(t *testing.T, on kittest.Screen) {
		b := trading(t)
		b.PlayOn(on)
		fits := func(moment string) {
			b.WantFit("trade.", moment)
			if shown(b, "trade.add") {
				b.Click("add")
			}
			for _, tab := range []string{"pets", "bag"} {
				b.Click("tab." + tab)
				b.WantFit("trade.", moment+"-"+tab)
			}
			if shown(b, "trade.review") {
				b.Click("review")
			}
		}
		b.Game.Bag, b.Game.Roster.Pets, b.Game.Trade = nil, nil, game.Trade{With: "Wren", Slots: 12}
		fits("empty")

		pet := b.WordyPet()
		full := game.TradeOffer{Gold: 1234567, Accepted: true, Goods: []game.TradeGoods{{Stack: protocol.Stack{Count: 1, Pet: pet}, FightsAt: 12}}}
		b.Game.Bag, b.Game.Roster.Pets, b.Game.Status.Gold = b.WordyStacks(24), []protocol.Pet{pet, drake}, 9999999
		for _, stack := range b.Game.Bag[:11] {
			full.Goods = append(full.Goods, game.TradeGoods{Stack: stack})
		}
		b.Game.Trade = game.Trade{With: desktest.LongPlayerName, Slots: 12, Mine: full, Theirs: full}
		b.Game.Trade.Theirs.Change = desktest.LongPlayerName + " took back " + desktest.LongPetName + "."
		fits("full")
		b.Click("theirs.list.0.pet")
		b.WantFit("card.", "details")
	})
}

func TestATradeOnAPhoneIsAcceptedOnlyWithBothOffersInView(t *testing.T) {
	b := trading(t)
	b.Use(kittest.Screens[0])
	b.Click("add")
	testutil.Equal(t, shown(b, "trade.accept"), false)
	b.Click("bag.slot0")
	b.Click("mine.list.0.all")
	b.Click("mine.list.0.remove")
	b.WantSent(&game.OfferGoods{Goods: fish, Count: 3}, &game.OfferGoods{Goods: fish, Count: 9}, &game.OfferGoods{Goods: fish})

	b.FrameTime = 10 * time.Millisecond
	b.Click("mine.add10")
	b.Click("review")
	b.FrameAfter(settleTime, input.Frame{})
	b.WantSent(&game.OfferGold{Gold: 10})
	b.WantText("You give", "2 × fish", "Wren gives", "Level 2 Goat")
	b.Click("theirs.list.0.pet")
	b.WantText("It has fallen, and must be revived.")
	b.Game.Trade.Revision++
	testutil.Equal(t, shown(b, "card.close"), false, "details of an offer that has changed")
	b.Click("accept")
	b.WantSent(&game.AcceptTrade{Revision: 8})
}

func TestATradeByGamepad(t *testing.T) {
	for _, on := range []kittest.Screen{kittest.Screens[1], kittest.Screens[3]} {
		b := trading(t)
		b.Use(on)
		use := func(name string) {
			if shown(b, "trade."+name) {
				b.SteerTo("trade.", name)
				b.Push(keymap.PadA)
			}
		}
		use("add")
		use("bag.slot0")
		b.Push(keymap.PadX, keymap.PadRB)
		for _, name := range []string{"pets.Bolt", "mine.add10", "review", "theirs.list.0.pet"} {
			use(name)
		}
		testutil.Equal(t, b.UI.Focused(), "card.close")
		b.Push(keymap.PadB)
		use("accept")
		b.WantSent(&game.OfferGoods{Goods: fish, Count: 3}, &game.OfferGoods{Goods: fish, Count: 9},
			&game.OfferGoods{Goods: game.GoodsID{Pet: "p2"}, Count: 1}, &game.OfferGold{Gold: 10}, &game.AcceptTrade{Revision: 7})
	}
}
