package window

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

const tinker protocol.ID = 5

var (
	nails = protocol.Stack{Item: "nail", Count: 3, Value: 2}
	knife = protocol.Stack{Item: "knife", Count: 1, Value: 4, Gear: protocol.Gear{Slot: content.SlotWeapon, Level: 1, WeaponDamage: 3, Bonus: content.Bonus{Dodge: 2}}}
	sabre = protocol.Stack{Item: "knife", Count: 1, Value: 9, Gear: protocol.Gear{
		Slot: content.SlotWeapon, ID: "g1", Name: "Keen Sabre", Level: 1, Quality: content.Imbued, WeaponDamage: 4.5,
	}}
)

// atTheTinkers is a bench with 10 gold, in a dialog.
func atTheTinkers(t *testing.T, d protocol.Dialog) *desktest.Bench {
	b := newBench(t)
	d.Mob = tinker
	b.Game.Dialog, b.Game.Status.Gold, b.Game.You.Level, b.Game.Target.ID = d, 10, 1, tinker
	b.Game.Entities = []replica.Entity{{Appear: protocol.Appear{ID: tinker, Entity: "tinker", Attitude: protocol.Friendly}}}
	catalog := b.Game.Catalog
	catalog.Entities = map[content.EntityID]content.PublicEntity{"tinker": {Name: "Tinker"}}
	catalog.Items = map[content.ItemID]*content.Item{"nail": {Name: "Nail"}, "knife": {Name: "Knife", Type: content.ItemWeapon}}
	catalog.Abilities = map[content.AbilityID]*content.Ability{"hum": {Name: "Hum"}, "juggle": {Name: "Juggle"}}
	catalog.Quests = map[content.QuestID]*content.Quest{"nails": {
		ID: "nails", Name: "Loose Nails", Giver: "tinker", Objectives: []content.Objective{{Text: "Find nails", Count: 4}},
		Rewards: content.Rewards{XP: 5, Items: []content.ItemCount{{Item: "knife", Count: 1}}},
	}}
	return b
}

func TestTheDialogFollowsTheServer(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{Services: protocol.ServiceQuests | protocol.ServiceMerchant | protocol.ServiceTeacher})
	b.ExpectShown(gmath.Vec{}, "Tinker is here.", "10 gold", "Nothing for sale")
	b.Game.Dialog.Shows = protocol.ServiceTeacher
	b.ExpectShown(gmath.Vec{}, "Nothing left to learn")

	b.Click("dialog.close")
	b.Frame(input.Frame{})
	b.Frame(input.Frame{})
	b.WantSent(&protocol.Talk{})
	if b.IsOpen(dialogAction) {
		t.Error("it opened again before the server could answer")
	}
	b.Game.Tick += 40 // the player talked again within the tick, so the server never ended it
	b.Area("dialog.close")

	b.Game.Dialog = protocol.Dialog{}
	b.Frame(input.Frame{})
	b.WantSent()
	if b.IsOpen(dialogAction) {
		t.Error("it is open after the server ended it")
	}
}

func TestWaresAreCountedComparedAndOnlyBoughtWithEnoughGold(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{Services: protocol.ServiceMerchant, Wares: []protocol.Ware{{Stack: nails, Price: 4}, {Stack: sabre, Price: 10}}})
	b.Game.Sheet.Worn = []protocol.Stack{knife}
	b.Click("dialog.buy.list.0.more")
	b.Click("dialog.buy.list.0.buy")
	b.Click("dialog.buy.list.1.buy")
	b.WantSent(&protocol.Buy{Mob: tinker, Item: "nail", Count: 2}, &protocol.Buy{Mob: tinker, Item: "knife", Gear: "g1", Count: 1})

	buy := b.Area("dialog.buy.list.0.buy").Center()
	b.Click("dialog.buy.list.0.more")
	b.ExpectShown(b.Area("dialog.buy.list.1.item").Center(), "12 gold", "2 short", "In place of your Knife: +1.5 weapon damage −2 dodge")
	b.Frame(kittest.ClickAt(buy))
	b.WantSent()
}

func TestSellingAsksFirstOnlyForFineGear(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{Services: protocol.ServiceMerchant})
	b.Game.Bag = []protocol.Stack{{Item: "letter", Count: 1}, nails, sabre}
	b.Click("dialog.tab.sell")
	b.Click("dialog.sell.list.0.slot1.one")
	b.Click("dialog.sell.list.0.slot1.all")
	b.Click("dialog.sell.list.1.slot2.one")
	b.WantSent(&protocol.Sell{Mob: tinker, From: nails.Ref(1), Count: 1}, &protocol.Sell{Mob: tinker, From: nails.Ref(1), Count: 3})
	b.Click("confirm.yes")
	b.WantSent(&protocol.Sell{Mob: tinker, From: sabre.Ref(2), Count: 1})
}

func TestATeacherGivesReasonsAndAsksBeforeUnlearning(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{
		Services: protocol.ServiceTeacher, Lessons: []protocol.Lesson{{Ability: "whistle", Refusal: "Not yet."}},
		Unlearnable: []content.AbilityID{"hum", "juggle"}, UnlearnPrice: 5,
	})
	b.ExpectShown(gmath.Vec{}, "Not yet.")
	b.Click("dialog.tab.unlearn")
	b.Click("dialog.unlearn.list.1.choose")
	b.Click("dialog.unlearn.chosen")
	b.Click("confirm.yes")
	b.Click("dialog.unlearn.all")
	b.ExpectShown(gmath.Vec{}, "You pay 10 gold and forget Hum, Juggle.")
	b.Click("confirm.no")
	b.WantSent(&protocol.Unlearn{Mob: tinker, Abilities: []content.AbilityID{"juggle"}})
}

func TestTheQuestLogShowsProgressAndAsksBeforeAbandoning(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{})
	b.Game.Dialog = protocol.Dialog{}
	b.Game.Quests = protocol.Quests{Active: []protocol.QuestProgress{{Quest: "gone"}, {Quest: "nails", Counts: []int32{3}}}, Done: []content.QuestID{"gone", "nails"}}
	b.Open(keymap.Quests)
	b.ExpectShown(gmath.Vec{}, "rewarded by Tinker", "3/4 Find nails", "Rewards: 5 XP, Knife")
	b.Click("quests.list.nails.abandon")
	b.WantSent()
	b.Click("confirm.yes")
	b.WantSent(&protocol.QuestOrder{Verb: protocol.QuestAbandon, Quest: "nails"})
	b.Click("quests.tab.done")
	b.ExpectShown(gmath.Vec{}, "Loose Nails for Tinker")
}

func TestGivingFromTheBagAndSeeingStandings(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{})
	b.Game.Dialog, b.Game.Bag = protocol.Dialog{}, []protocol.Stack{nails}
	b.Open(keymap.Bag)
	b.Click("bag.give")
	b.Click("bag.slot.0")
	b.Click("confirm.yes")
	b.WantSent(&protocol.Give{Mob: tinker, From: nails.Ref(0), Count: 1})

	b.Game.Catalog.Factions = map[content.FactionID]*content.Faction{"folk": {Name: "Folk"}, "guild": {Name: "Guild", Minor: true}}
	b.Game.Sheet = protocol.Sheet{CoreFaction: "folk", Standings: []content.Standing{{Faction: "guild", Standing: -4}}}
	b.Open(keymap.Skills)
	b.Click("skills.tab.factions")
	b.ExpectShown(gmath.Vec{}, "Your people Folk", "Guild Enemy · -4")
}
