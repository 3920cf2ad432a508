package window

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestADoubleClickDoesNotReachTheNextRow(t *testing.T) {
	nail := protocol.Stack{Item: "nail", Count: 1, Value: 2}
	b := atTheTinkers(t, protocol.Dialog{
		Services: protocol.ServiceMerchant | protocol.ServiceTeacher | protocol.ServiceUpgrader,
		Lessons:  []protocol.Lesson{{Ability: "hum"}, {Ability: "juggle"}},
		Upgrades: []protocol.UpgradeOffer{{Ref: knife.WornRef(), Now: knife}, {Ref: sabre.Ref(2), Now: sabre}},
	})
	game := &b.Game
	game.Bag = []protocol.Stack{nail, knife}
	b.Click("dialog.tab.sell")
	b.DoubleClick("dialog.sell.list.0.slot0.one", func() { game.Bag[0] = protocol.Stack{} })
	b.WantSent(&protocol.Sell{Mob: tinker, From: nail.Ref(0), Count: 1})

	b.Click("dialog.tab.learn")
	b.DoubleClick("dialog.learn.list.0.hum", func() { game.Dialog.Lessons = game.Dialog.Lessons[1:] })
	b.WantSent(&protocol.Learn{Mob: tinker, Ability: "hum"})

	b.Click("dialog.tab.upgrade")
	b.DoubleClick("dialog.upgrade.list.0.upgrade", func() { game.Dialog.Upgrades = game.Dialog.Upgrades[1:] })
	b.WantSent(&protocol.Upgrade{Mob: tinker, Item: knife.WornRef()})

	game.Mail = []protocol.Letter{{ID: "one", Holds: nail}, {ID: "two", Holds: nail}}
	b.Open(keymap.Mail)
	b.DoubleClick("mail.letter.0.take", func() { game.Mail = game.Mail[1:] })
	b.WantSent(&protocol.TakeMail{Letter: "one", KeepText: true})

	b.Open(keymap.Bag)
	b.DoubleClick("bag.slot.1", func() { game.Bag[1] = sabre }) // what was worn takes the slot
	b.WantSent(&protocol.UseItem{From: knife.Ref(1)})
}

func TestASaleIsBoughtBackWholeAndOneAtATime(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{Services: protocol.ServiceMerchant})
	b.Click("dialog.tab.buyback")
	b.ExpectShown(gmath.Vec{}, "Nothing to buy back")
	sold := &b.Game.Dialog.Sold
	*sold = []protocol.Ware{{Stack: nails, Price: 6}, {Stack: nails, Price: 6}, {Stack: sabre, Price: 12}}
	b.DoubleClick("dialog.buyback.list.0.buy", func() { *sold = (*sold)[1:] })
	b.Click("dialog.buyback.list.1.buy")
	b.ExpectShown(gmath.Vec{}, "2 short")
	b.WantSent(&protocol.BuyBack{Mob: tinker, Item: "nail", Count: 3})

	b.Game.Status.Gold = 12
	b.Click("dialog.buyback.list.1.buy")
	b.WantSent(&protocol.BuyBack{Mob: tinker, Item: "knife", Gear: "g1", Count: 1})
}

func TestADoubleClickDoesNotDismissThePetThatItSummoned(t *testing.T) {
	b := withPets(t)
	b.Game.Roster.Pets[0].Status = protocol.PetResting
	b.DoubleClick("pets.summon", func() { b.Game.Roster.Pets[0].Status = protocol.PetActive })
	b.WantSent(&protocol.PetOrder{Verb: protocol.PetSummon, Pets: []protocol.PetID{"b"}})
}

func TestQuickClicksOnOneButtonAllCount(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{Services: protocol.ServiceMerchant, Wares: []protocol.Ware{{Stack: nails, Price: 1}}})
	buy := &protocol.Buy{Mob: tinker, Item: "nail", Count: 1}
	b.DoubleClick("dialog.buy.list.0.buy", func() { b.Game.Status.Gold-- })
	b.WantSent(buy, buy)

	b.Game.Bag = []protocol.Stack{{Item: "nail", Count: 2, Value: 2}}
	sell := &protocol.Sell{Mob: tinker, From: nails.Ref(0), Count: 1}
	b.Click("dialog.tab.sell")
	b.DoubleClick("dialog.sell.list.0.slot0.one", func() { b.Game.Bag[0].Count-- })
	b.WantSent(sell, sell)
}

func TestAPressedDealWaitsForItsAnswer(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{
		Services: protocol.ServiceMerchant | protocol.ServiceTeacher | protocol.ServiceUpgrader | protocol.ServiceCrafter,
		Wares:    []protocol.Ware{{Stack: nails, Price: 1}}, Crafts: []protocol.CraftOffer{{Base: "knife"}},
		Upgrades: []protocol.UpgradeOffer{{Ref: knife.WornRef(), Now: knife}},
		Lessons:  []protocol.Lesson{{Ability: "hum"}}, Unlearnable: []content.AbilityID{"juggle"},
	})
	b.Game.Bag = []protocol.Stack{nails}
	for tab, button := range map[string]string{"buy": "buy", "sell": "slot0.all", "craft": "craft", "upgrade": "upgrade", "learn": "hum"} {
		name := "dialog." + tab + ".list.0." + button
		b.Click("dialog.tab." + tab)
		b.Click(name)
		order := b.Intents[0]
		b.Game.Unanswered = []protocol.Message{order}
		b.Click(name)
		b.ExpectShown(gmath.Vec{}, "Wait…")
		b.WantSent(order)

		b.Game.Unanswered = nil
		b.Click(name)
		b.WantSent(order)
	}
}
