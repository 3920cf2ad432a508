package window

import (
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// doubleClick clicks twice in 200 ms, with the server's answer in between.
func (b *bench) doubleClick(name string, answer func()) {
	b.T.Helper()
	at := b.Area(name).Center()
	click := kittest.ClickAt(at)
	b.Frame(click)
	answer()
	b.FrameAfter(100*time.Millisecond, input.Frame{Cursor: at})
	b.FrameAfter(100*time.Millisecond, click)
}

func TestADoubleClickDoesNotReachTheNextRow(t *testing.T) {
	nail := protocol.Stack{Item: "nail", Count: 1, Value: 2}
	b := atTheTinkers(t, protocol.Dialog{
		Services: protocol.ServiceMerchant | protocol.ServiceTeacher | protocol.ServiceUpgrader,
		Lessons:  []protocol.Lesson{{Ability: "hum"}, {Ability: "juggle"}},
		Upgrades: []protocol.UpgradeOffer{{Ref: knife.WornRef(), Now: knife}, {Ref: sabre.Ref(2), Now: sabre}},
	})
	game := &b.game
	game.Bag = []protocol.Stack{nail, knife}
	b.Click("dialog.tab.sell")
	b.doubleClick("dialog.sell.list.0.slot0.one", func() { game.Bag[0] = protocol.Stack{} })
	b.WantSent(&protocol.Sell{Mob: tinker, From: nail.Ref(0), Count: 1})

	b.Click("dialog.tab.learn")
	b.doubleClick("dialog.learn.list.0.hum", func() { game.Dialog.Lessons = game.Dialog.Lessons[1:] })
	b.WantSent(&protocol.Learn{Mob: tinker, Ability: "hum"})

	b.Click("dialog.tab.upgrade")
	b.doubleClick("dialog.upgrade.list.0.upgrade", func() { game.Dialog.Upgrades = game.Dialog.Upgrades[1:] })
	b.WantSent(&protocol.Upgrade{Mob: tinker, Item: knife.WornRef()})

	game.Mail = []protocol.Letter{{ID: "one", Holds: nail}, {ID: "two", Holds: nail}}
	b.Open(keymap.Mail)
	b.doubleClick("mail.letter.0.take", func() { game.Mail = game.Mail[1:] })
	b.WantSent(&protocol.TakeMail{Letter: "one"})

	b.Open(keymap.Bag)
	b.doubleClick("bag.slot.1", func() { game.Bag[1] = sabre }) // what was worn takes the slot
	b.WantSent(&protocol.UseItem{From: knife.Ref(1)})
}

func TestASaleIsBoughtBackWholeAndOneAtATime(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{Services: protocol.ServiceMerchant})
	b.Click("dialog.tab.buyback")
	b.expectShown(gmath.Vec{}, "Nothing to buy back")
	sold := &b.game.Dialog.Sold
	*sold = []protocol.Ware{{Stack: nails, Price: 6}, {Stack: nails, Price: 6}, {Stack: sabre, Price: 12}}
	b.doubleClick("dialog.buyback.list.0.buy", func() { *sold = (*sold)[1:] })
	b.Click("dialog.buyback.list.1.buy")
	b.expectShown(gmath.Vec{}, "2 short")
	b.WantSent(&protocol.BuyBack{Mob: tinker, Item: "nail", Count: 3})

	b.game.Status.Gold = 12
	b.Click("dialog.buyback.list.1.buy")
	b.WantSent(&protocol.BuyBack{Mob: tinker, Item: "knife", Gear: "g1", Count: 1})
}

func TestADoubleClickDoesNotDismissThePetThatItSummoned(t *testing.T) {
	b := withPets(t)
	b.game.Roster.Pets[0].Status = protocol.PetResting
	b.doubleClick("pets.summon", func() { b.game.Roster.Pets[0].Status = protocol.PetActive })
	b.WantSent(&protocol.PetOrder{Verb: protocol.PetSummon, Pets: []protocol.PetID{"b"}})
}

func TestQuickClicksOnOneButtonAllCount(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{Services: protocol.ServiceMerchant, Wares: []protocol.Ware{{Stack: nails, Price: 1}}})
	buy := &protocol.Buy{Mob: tinker, Item: "nail", Count: 1}
	b.doubleClick("dialog.buy.list.0.buy", func() { b.game.Status.Gold-- })
	b.WantSent(buy, buy)

	b.game.Bag = []protocol.Stack{{Item: "nail", Count: 2, Value: 2}}
	sell := &protocol.Sell{Mob: tinker, From: nails.Ref(0), Count: 1}
	b.Click("dialog.tab.sell")
	b.doubleClick("dialog.sell.list.0.slot0.one", func() { b.game.Bag[0].Count-- })
	b.WantSent(sell, sell)
}

func TestAPressedDealWaitsForItsAnswer(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{
		Services: protocol.ServiceMerchant | protocol.ServiceTeacher | protocol.ServiceUpgrader | protocol.ServiceCrafter,
		Wares:    []protocol.Ware{{Stack: nails, Price: 1}}, Crafts: []protocol.CraftOffer{{Base: "knife"}},
		Upgrades: []protocol.UpgradeOffer{{Ref: knife.WornRef(), Now: knife}},
		Lessons:  []protocol.Lesson{{Ability: "hum"}}, Unlearnable: []content.AbilityID{"juggle"},
	})
	b.game.Bag = []protocol.Stack{nails}
	for tab, button := range map[string]string{"buy": "buy", "sell": "slot0.all", "craft": "craft", "upgrade": "upgrade", "learn": "hum"} {
		name := "dialog." + tab + ".list.0." + button
		b.Click("dialog.tab." + tab)
		b.Click(name)
		order := b.Intents[0]
		b.game.Unanswered = []protocol.Message{order}
		b.Click(name)
		b.expectShown(gmath.Vec{}, "Wait…")
		b.WantSent(order)

		b.game.Unanswered = nil
		b.Click(name)
		b.WantSent(order)
	}
}
