package window

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

var uprightPhone, sidewaysPhone, monitor = kittest.Screens[0], kittest.Screens[1], kittest.Screens[3]

// withoutAMouse runs a test by finger, by gamepad and by keyboard. use works a control, which is named in two parts.
func withoutAMouse(t *testing.T, bench func(*testing.T, kittest.Screen) *desktest.Bench, test func(b *desktest.Bench, use func(window, name string))) {
	t.Run("finger", func(t *testing.T) {
		b := bench(t, uprightPhone)
		test(b, func(window, name string) { b.Click(window + name) })
	})
	t.Run("gamepad", func(t *testing.T) {
		b := bench(t, monitor)
		test(b, func(window, name string) {
			b.Push()
			b.SteerTo(window, name)
			b.Push(keymap.PadA)
		})
	})
	t.Run("keyboard", func(t *testing.T) {
		b := bench(t, monitor)
		b.Frame(input.Frame{})
		b.ToggleFocus(b.UI)
		test(b, func(window, name string) {
			for tabs := 0; b.UI.Focused() != window+name; tabs++ {
				if b.Strike("Tab"); tabs > 200 {
					t.Fatalf("Tab does not lead to %s%s from %q", window, name, b.UI.Focused())
				}
			}
			b.Strike("Enter")
			b.Frame(input.Frame{})
		})
	})
}

func veteranIn(window keymap.Action) func(*testing.T, kittest.Screen) *desktest.Bench {
	return func(t *testing.T, on kittest.Screen) *desktest.Bench { return veteran(t, on, window) }
}

func TestAnItemsCardComesBeforeAnythingIsDoneWithIt(t *testing.T) {
	withoutAMouse(t, veteranIn(keymap.Bag), func(b *desktest.Bench, use func(string, string)) {
		potion := b.Game.Bag[1]
		use("bag.", "slot.1")
		b.WantText(b.Game.Catalog.Items[potion.Item].Name)
		use("card.", "close")
		b.WantSent()

		for choice, want := range map[string]protocol.Message{
			"use":  &protocol.UseItem{From: potion.Ref(1)},
			"give": &protocol.Give{Mob: tinker, From: potion.Ref(1), Count: 1},
			"drop": &protocol.DropItem{From: potion.Ref(1)},
		} {
			use("bag.", "slot.1")
			if use("card.", choice); choice != "use" {
				b.WantSent()
				use("confirm.", "yes")
			}
			b.WantSent(want)
		}
		use("bag.", "worn.head")
		use("card.", "use")
		b.WantSent(&protocol.UseItem{From: b.Game.Sheet.Worn[0].WornRef()})
	})
}

func TestAnItemGoesOnTheBarFromItsCard(t *testing.T) {
	withoutAMouse(t, veteranIn(keymap.Bag), func(b *desktest.Bench, use func(string, string)) {
		use("bag.", "slot.1")
		use("card.", "bar")
		use("card.", "slot.16")
		b.WantSent(&game.ArrangeBar{Verb: game.BarPlace, Shortcut: game.Shortcut{Item: b.Game.Bag[1].Item}, Slot: 15})
		testutil.Equal(b.T, b.Asking(), false)
	})
}

func TestAnAbilityIsUsedMovedAndTakenOffTheBarFromItsCard(t *testing.T) {
	withoutAMouse(t, veteranIn(keymap.Skills), func(b *desktest.Bench, use func(string, string)) {
		shortcut := game.Shortcut{Ability: b.Game.Abilities[1].Ability}
		for _, choices := range [][]string{{"use"}, {"bar", "slot.7"}, {"bar", "remove"}} {
			use("skills.", "list.about."+string(shortcut.Ability))
			for _, choice := range choices {
				use("card.", choice)
			}
		}
		b.WantSent(&protocol.Cast{Ability: shortcut.Ability},
			&game.ArrangeBar{Verb: game.BarPlace, Shortcut: shortcut, Slot: 6}, &game.ArrangeBar{Verb: game.BarRemove, Shortcut: shortcut})
	})
}

func TestAnAbilitysIconShowsItsCardAndCastsNothing(t *testing.T) {
	withoutAMouse(t, veteranIn(keymap.Skills), func(b *desktest.Bench, use func(string, string)) {
		use("skills.", "list."+string(b.Game.Abilities[1].Ability))
		b.WantSent()
		b.Area("card.use")
	})
}

func TestAFingerThatSlipsOrComesSecondStillGetsTheCard(t *testing.T) {
	for name, touch := range map[string]func(b *desktest.Bench, at gmath.Vec){
		"slips": func(b *desktest.Bench, at gmath.Vec) { b.Swipe(at, at.Add(gmath.Vec{X: 14})) },
		"second": func(b *desktest.Bench, at gmath.Vec) {
			resting := kittest.Touching(gmath.Vec{X: 1, Y: 1}, input.Button{Pressed: true, Down: true})
			b.Frame(resting)
			resting.Touches[0].Pressed = false
			resting.Touches = append(resting.Touches, input.Touch{ID: 2, At: at, Button: input.Button{Pressed: true, Released: true}})
			b.Frame(resting)
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := veteran(t, uprightPhone, keymap.Skills)
			touch(b, b.Area("skills.list.about."+string(b.Game.Abilities[0].Ability)).Center())
			b.WantSent()
			b.Area("card.use")
		})
	}
}

func TestACardGoesWithItsItemItsWindowOrATapBesideIt(t *testing.T) {
	for name, end := range map[string]func(*desktest.Bench){
		"item":   func(b *desktest.Bench) { b.Game.Bag[1] = protocol.Stack{} },
		"window": func(b *desktest.Bench) { b.Close(keymap.Bag) },
		"tap":    func(b *desktest.Bench) { b.Frame(kittest.TapAt(gmath.Vec{X: 20, Y: 20})) },
	} {
		b := veteran(t, uprightPhone, keymap.Bag)
		b.Click("bag.slot.1")
		b.Use(sidewaysPhone)
		b.Area("card.use")
		end(b)
		b.Frame(input.Frame{})
		testutil.Equal(t, b.Asking(), false, name)
		b.WantSent()
	}
}

func TestAFingerScrollsTheBagAndMovesAnItemAfterALongPress(t *testing.T) {
	b := veteran(t, sidewaysPhone, keymap.Bag)
	b.ScrollTo("bag.slot.0")
	to := b.Area("bag.slot.17").Center()
	b.Hold("bag.slot.1")
	b.Frame(kittest.Touching(to, input.Button{Down: true}))
	b.Frame(kittest.Touching(to, input.Button{Released: true}))
	b.WantSent(&protocol.MoveItem{From: b.Game.Bag[1].Ref(1), To: 17})

	b.Swipe(to, to.Sub(gmath.Vec{Y: 40}))
	testutil.Equal(t, b.Area("bag.slot.17").Center(), to.Sub(gmath.Vec{Y: 40}))
	testutil.Equal(t, b.Asking(), false)
	b.WantSent()
}

func TestAGamepadMovesAnItemUsesItAtOnceAndLeavesItsCard(t *testing.T) {
	b := withBag(t)
	b.Push()
	b.SteerTo("bag.", "slot.2")
	b.Push(keymap.PadA, keymap.PadB)
	testutil.Equal(t, b.UI.Focused(), "bag.slot.2")
	b.Push(keymap.PadX, keymap.PadY, keymap.PadRight, keymap.PadY)
	b.WantSent(&protocol.UseItem{From: fineHat.Ref(2)}, &protocol.MoveItem{From: fineHat.Ref(2), To: 3})
}

func TestTheFocusBeginsAfreshOnEachCard(t *testing.T) {
	b := veteran(t, monitor, keymap.Bag)
	b.SteerTo("bag.", "slot.1")
	b.Push(keymap.PadA, keymap.PadUp)
	testutil.Equal(t, b.UI.Focused(), "card.close")
	b.Push(keymap.PadA, keymap.PadA)
	testutil.Equal(t, b.UI.Focused(), "card.use")
	b.Push(keymap.PadRight, keymap.PadA)
	testutil.Equal(t, b.UI.Focused(), "card.slot.1")
}

func TestEveryDealIsMadeWithoutAMouse(t *testing.T) {
	bench := func(t *testing.T, on kittest.Screen) *desktest.Bench {
		b := atTheTinkers(t, protocol.Dialog{
			Services: allTrades, Page: firstPage, Quests: []protocol.QuestOffer{{Quest: "nails", State: protocol.QuestAvailable}},
			Wares: []protocol.Ware{{Stack: nails, Price: 1}}, Sold: []protocol.Ware{{Stack: nails, Price: 6}},
			Crafts: []protocol.CraftOffer{{Base: "knife"}}, Upgrades: []protocol.UpgradeOffer{{Ref: knife.WornRef(), Now: knife}},
			Lessons: []protocol.Lesson{{Ability: "hum"}}, Unlearnable: []content.AbilityID{"juggle"},
		})
		b.Game.Bag = []protocol.Stack{nails}
		b.Use(on)
		return b
	}
	withoutAMouse(t, bench, func(b *desktest.Bench, use func(string, string)) {
		use("dialog.", "quests.list.nails.reward0")
		b.WantText("Your weapon slot is empty.")
		use("card.", "close")
		for _, name := range []string{
			"quests.list.nails.accept", "tab.talk", "talk.choice.2", "tab.buy", "buy.list.0.more", "buy.list.0.buy",
			"tab.sell", "sell.list.0.slot0.all", "tab.buyback", "buyback.list.0.buy", "tab.craft", "craft.list.0.craft",
			"tab.upgrade", "upgrade.list.0.upgrade", "tab.learn", "learn.list.0.hum", "tab.unlearn", "unlearn.list.0.choose", "unlearn.chosen",
		} {
			use("dialog.", name)
		}
		use("confirm.", "yes")
		b.WantSent(
			&protocol.QuestOrder{Verb: protocol.QuestAccept, Mob: tinker, Quest: "nails"}, &game.Answer{Turn: "t1", Choice: 2},
			&protocol.Buy{Mob: tinker, Item: "nail", Count: 2}, &protocol.Sell{Mob: tinker, From: nails.Ref(0), Count: 3},
			&protocol.BuyBack{Mob: tinker, Item: "nail", Count: 3}, &protocol.Craft{Mob: tinker, Base: "knife"},
			&protocol.Upgrade{Mob: tinker, Item: knife.WornRef()}, &protocol.Learn{Mob: tinker, Ability: "hum"},
			&protocol.Unlearn{Mob: tinker, Abilities: []content.AbilityID{"juggle"}})
	})
}

func TestAQuestIsAbandonedWithoutAMouse(t *testing.T) {
	withoutAMouse(t, veteranIn(keymap.Quests), func(b *desktest.Bench, use func(string, string)) {
		b.Game.Quests.Active = []protocol.QuestProgress{{Quest: addWordyQuest(&b.Game)[0]}}
		use("quests.", "list.wordy.abandon")
		use("confirm.", "yes")
		b.WantSent(&protocol.QuestOrder{Verb: protocol.QuestAbandon, Quest: "wordy"})
	})
}

func TestAnInstanceIsJoinedWithoutAMouse(t *testing.T) {
	withoutAMouse(t, veteranIn(keymap.Instances), func(b *desktest.Bench, use func(string, string)) {
		b.Game.Instances = game.Instances{Current: 1, Open: []game.Instance{{Number: 1}, {Number: 2}}}
		use("instances.", "list.2.join")
		b.WantSent(&game.JoinInstance{Number: 2})
	})
}

func TestHelpExplainsTheDeviceInUse(t *testing.T) {
	b := newBench(t, keymap.Help)
	b.WantText("W A S D Walk", "click a raised one")
	b.Use(kittest.Screens[2])
	b.WantText("Long press Read what something is", "tap a raised one")
	b.Push()
	b.WantText("X Tame", "select a raised one")
	for range 10 {
		b.Frame(input.Frame{Pad: input.Pad{Right: gmath.Vec{Y: 1}}})
	}
	b.WantText("Move the focus", "LB RB Change tabs")
}
