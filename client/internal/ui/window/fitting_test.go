package window

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	wordyName  = "Wyrmwarden's Wondrous Mantle of the Western Marshes"
	allTrades  = protocol.ServiceQuests | protocol.ServiceMerchant | protocol.ServiceCrafter | protocol.ServiceUpgrader | protocol.ServiceTeacher
	wordyText  = "The road over the marsh has been under water since the thaw, and nobody has mended the boards. "
	dearestFee = 100_000_000
)

var tradeTabs = []string{"quests", "buy", "sell", "buyback", "craft", "upgrade", "learn", "unlearn"}

func onEveryScreenAndANotch(t *testing.T, test func(*testing.T, kittest.Screen)) {
	kittest.OnEveryScreen(t, test)
	t.Run("notched", func(t *testing.T) { test(t, kittest.Screen{Size: gmath.Vec{X: 607, Y: 350}, Fingers: true}) })
}

// newcomer is a mage in the bundled world who has nothing yet. Its catalog is a copy, which a test may add to.
func newcomer(t *testing.T, on kittest.Screen, open ...keymap.Action) *desktest.Bench {
	b := newBench(t, open...)
	b.Use(on)
	catalog := *b.Bundled().Public
	catalog.Quests, catalog.Abilities, catalog.Factions = maps.Clone(catalog.Quests), maps.Clone(catalog.Abilities), maps.Clone(catalog.Factions)
	b.Game.Catalog, b.Game.You.Class, b.Game.You.Level, b.Game.Bar = &catalog, formula.Mage, 1, &game.Bar{}
	giver := catalog.Quests[slices.Min(slices.Collect(maps.Keys(catalog.Quests)))].Giver
	b.Game.Entities = []replica.Entity{{Appear: protocol.Appear{ID: tinker, Entity: giver, Kind: protocol.KindMob, Attitude: protocol.Friendly}}}
	return b
}

// veteran has one of every bundled item, which overfills the bag. Slot 0 holds wordy gear, and slot 1 a consumable.
func veteran(t *testing.T, on kittest.Screen, open ...keymap.Action) *desktest.Bench {
	b := newcomer(t, on, open...)
	g := &b.Game
	g.You.Level, g.Status.Gold, g.Status.TamingLevel, g.Target.ID = 12, 1234567, 2, tinker
	g.Status.TamingXP = 100
	bonus := content.Bonus{Health: 1200, Mana: 900, AttackPower: 120, SpellPower: 120, Crit: 45, Dodge: 45, Armor: 300, Resilience: 45}
	mantle := protocol.Stack{Count: 1, Value: 98765, Gear: protocol.Gear{Slot: content.SlotHead, ID: "g", Name: wordyName, Quality: content.Imbued, Upgrades: 5, Bonus: bonus}}
	g.Bag = []protocol.Stack{mantle, {}}
	for _, id := range slices.Sorted(maps.Keys(g.Catalog.Items)) {
		s := desk.StackOf(content.ItemCount{Item: id, Count: 1}, &desk.View{View: b.View()})
		if s.Value = 12; g.Catalog.Items[id].Stacks() {
			s.Count = 20
		}
		if g.Bag = append(g.Bag, s); s.Gear.Slot == content.SlotHead {
			g.Bag[0].Item, g.Sheet.Worn = id, []protocol.Stack{s}
		} else if g.Catalog.Items[id].Type == content.ItemConsumable {
			g.Bag[1] = s
		}
	}
	for _, id := range slices.Sorted(maps.Keys(g.Catalog.Abilities)) {
		if a := g.Catalog.Abilities[id]; a.Class == formula.Mage && a.Level <= 12 {
			g.Abilities = append(g.Abilities, replica.Cooldown{Ability: id})
		}
	}
	slots := g.Slots()
	g.Bar.Slots = slots[:]
	return b
}

// addWordyQuest returns the ids of all quests, with its own first.
func addWordyQuest(g *replica.Snapshot) []content.QuestID {
	ids := slices.Sorted(maps.Keys(g.Catalog.Quests))
	quest := *g.Catalog.Quests[ids[0]]
	quest.ID, quest.Name, quest.Description = "wordy", wordyName, strings.Repeat(wordyText, 2)
	quest.Objectives, quest.Rewards.Items = []content.Objective{{Text: wordyText, Count: 100}}, nil
	for _, s := range g.Bag[:9] {
		quest.Rewards.Items = append(quest.Rewards.Items, content.ItemCount{Item: s.Item, Count: 1})
	}
	g.Catalog.Quests[quest.ID] = &quest
	return slices.Insert(ids, 0, quest.ID)
}

func TestTheBagAndItsCardsFit(t *testing.T) {
	onEveryScreenAndANotch(t, func(t *testing.T, on kittest.Screen) {
		newcomer(t, on, keymap.Bag).WantFit("bag.", "empty")
		b := veteran(t, on, keymap.Bag)
		b.Game.Entities[0].Name = wordyName
		b.WantFit("bag.", "full")
		b.Push(keymap.PadA)
		b.WantFit("card.", "worn")
		b.Push(keymap.PadB)
		b.SteerTo("bag.", "slot.0")
		b.Push(keymap.PadA)
		b.WantFit("card.", "gear")
		b.Push(keymap.PadB, keymap.PadRight, keymap.PadA)
		b.WantFit("card.", "consumable")
		b.SteerTo("card.", "bar")
		b.Push(keymap.PadA)
		b.WantFit("card.", "slots")
	})
}

func TestSkillsAndFactionsFit(t *testing.T) {
	onEveryScreenAndANotch(t, func(t *testing.T, on kittest.Screen) {
		newcomer(t, on, keymap.Skills).WantFit("skills.", "empty")
		b := veteran(t, on, keymap.Skills)
		wordy := *b.Game.Catalog.Abilities[b.Game.Abilities[0].Ability]
		wordy.ID, wordy.Name, wordy.Level = "wordy", wordyName, 13
		b.Game.Catalog.Abilities[wordy.ID] = &wordy
		b.WantFit("skills.", "abilities")
		b.Game.Catalog.Factions["wordy"] = &content.Faction{Name: wordyName, Minor: true}
		b.Game.Sheet.CoreFaction, b.Game.Sheet.Standings = "wordy", []content.Standing{{Faction: "wordy", Standing: -1000}}
		b.Click("skills.tab.factions")
		b.WantFit("skills.", "factions")
	})
}

func TestTheQuestLogFits(t *testing.T) {
	onEveryScreenAndANotch(t, func(t *testing.T, on kittest.Screen) {
		b := veteran(t, on, keymap.Quests)
		b.WantFit("quests.", "empty")
		ids := addWordyQuest(&b.Game)
		for _, id := range ids[:6] {
			b.Game.Quests.Active = append(b.Game.Quests.Active, protocol.QuestProgress{Quest: id})
		}
		b.WantFit("quests.", "current")
		b.Click("quests.tab.done")
		b.WantFit("quests.", "none-done")
		b.Game.Quests.Done = ids
		b.WantFit("quests.", "done")
	})
}

func TestHelpFits(t *testing.T) {
	onEveryScreenAndANotch(t, func(t *testing.T, on kittest.Screen) {
		b := newcomer(t, on, keymap.Help)
		b.WantFit("help.", "controls")
		b.Push()
		b.WantFit("help.", "gamepad")
		b.Push(keymap.PadRB)
		b.WantFit("help.", "commands")
	})
}

func TestInstancesFit(t *testing.T) {
	onEveryScreenAndANotch(t, func(t *testing.T, on kittest.Screen) {
		b := newcomer(t, on, keymap.Instances)
		b.WantFit("instances.", "one")
		b.Game.Map, b.Game.Instances.Current = &content.Map{Name: wordyName}, 2
		for n := 1; n <= 12; n++ {
			b.Game.Instances.Open = append(b.Game.Instances.Open, game.Instance{Number: n, Players: 200 / n, Full: n == 1})
		}
		b.WantFit("instances.", "many")
	})
}

func TestEveryTradeFits(t *testing.T) {
	onEveryScreenAndANotch(t, func(t *testing.T, on kittest.Screen) {
		tour := func(b *desktest.Bench, moment string) {
			for _, tab := range tradeTabs {
				b.Click("dialog.tab." + tab)
				b.WantFit("dialog.", moment+tab)
			}
		}
		b := newcomer(t, on)
		b.Game.Dialog = protocol.Dialog{Mob: tinker, Services: allTrades}
		tour(b, "empty-")

		b = veteran(t, on)
		g := &b.Game
		d := protocol.Dialog{Mob: tinker, Services: allTrades, Greeting: wordyText, EnchantedChance: 0.1, UpgradeChance: 0.7, UnlearnPrice: dearestFee}
		for i, id := range addWordyQuest(g)[:4] {
			d.Quests = append(d.Quests, protocol.QuestOffer{Quest: id, State: protocol.QuestState(2 - i%3)})
		}
		g.Bag = g.Bag[:10]
		for i, s := range g.Bag {
			price := []int64{dearestFee, 25, 340}[i%3]
			if d.Wares = append(d.Wares, protocol.Ware{Stack: s, Price: price}); s.Gear.Slot != "" {
				next := s.Gear
				next.Bonus.Armor, next.Bonus.Health = next.Bonus.Armor+9, next.Bonus.Health+20
				d.Crafts = append(d.Crafts, protocol.CraftOffer{Base: s.Item, Price: price})
				d.Upgrades = append(d.Upgrades, protocol.UpgradeOffer{Ref: s.Ref(i), Now: s, Next: next, Price: price})
			}
		}
		for i, known := range g.Abilities {
			d.Lessons = append(d.Lessons, protocol.Lesson{Ability: known.Ability, Price: 150, Refusal: []string{"", wordyText}[i%2]})
			d.Unlearnable = append(d.Unlearnable, known.Ability)
		}
		d.Sold = d.Wares
		g.Dialog = d
		tour(b, "full-")
	})
}

func TestAConversationFits(t *testing.T) {
	onEveryScreenAndANotch(t, func(t *testing.T, on kittest.Screen) {
		b := newcomer(t, on)
		d := &b.Game.Dialog
		*d = protocol.Dialog{Mob: tinker, Greeting: strings.Repeat(wordyText, 20)}
		b.WantFit("dialog.", "greeting")
		d.Page = firstPage
		d.Page.Speaker = b.Game.Entities[0].Entity
		b.WantFit("dialog.", "short")
		d.Services, d.Page.Answers, d.Page.Text.Text = protocol.ServiceMerchant, 1, d.Greeting
		d.Page.Choices = slices.Repeat([]game.Wording{{Text: wordyText + wordyText}}, 20)
		b.WantFit("dialog.", "long")
		b.Click("dialog.tab.buy")
		b.WantFit("dialog.", "long-greeting")
	})
}
