package hud

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

func (tb *table) expectShown(texts ...string) {
	tb.T.Helper()
	for _, text := range texts {
		if !tb.shows(text) {
			tb.T.Errorf("%q is not among %q", text, tb.UI.Texts())
		}
	}
}

func TestThePromptShowsTheLiveTermsAndWalksIntoRangeOnConfirm(t *testing.T) {
	tb := newTable(t)
	tb.expectShown("55%", "Tame [T]")
	tb.Click("target.tame")
	tb.expectShown("40%", "+15%", "Spends no items.")
	tb.WantSent()

	tb.game.Target.Offer = protocol.Offer{Booster: "honey", Rare: true, Catch: formula.Catch{Base: 0.8, Aggression: 0.15, Skill: 0.005, Wounds: 0.2, Item: 0.25, Max: 0.95}}
	tb.expectShown("80%", "−15%", "+0.5%", "+20%", "+25%", "Never more than", "95%", "Spends 1 honey, even if it fails.", "Your bag is full: it goes to your mail.")
	tb.Click("tamingPrompt.confirm")
	if tb.WantSent(&protocol.Tame{Target: goat}); tb.reach != 4 || tb.shows("Confirm") {
		t.Errorf("approached to %g blocks, want 4; shown: %q", tb.reach, tb.UI.Texts())
	}
}

func TestARefusedTameSaysWhyAndCannotBeConfirmed(t *testing.T) {
	tb := newTable(t)
	tb.game.Target.Offer.Refusal = "You need Smoked Fish."
	tb.expectShown("You need Smoked Fish.")
	tb.Click("target.tame")
	tb.Click("tamingPrompt.confirm")
	tb.WantSent()
}

func TestThePromptClosesForGood(t *testing.T) {
	for cause, change := range map[string]func(*table){
		"cancel":         func(tb *table) { tb.Click("tamingPrompt.cancel") },
		"another target": func(tb *table) { tb.game.Target.ID++ },
		"it has gone":    func(tb *table) { tb.game.Entities = nil },
		"the key":        func(tb *table) { tb.game.Channel.Total = time.Second },
	} {
		tb := newTable(t)
		before := tb.game
		tb.Click("actionBar.tame")
		tb.expectShown("Confirm")
		change(tb)
		during := tb.shows("Confirm")
		if tb.game = before; during || tb.shows("Confirm") {
			t.Errorf("%s: the prompt is still open", cause)
		}
		tb.WantSent()
	}
}

func TestWithThePromptHiddenTheTameButtonStillTames(t *testing.T) {
	tb := newTable(t)
	prompt := tb.Layout.Widgets[tamingPromptID]
	prompt.Hidden = true
	tb.Layout.Widgets[tamingPromptID] = prompt
	tb.Click("target.tame")
	tb.WantSent(&protocol.Tame{Target: goat})
}

func TestTheActionBarSaysInWordsWhatStandsInTheWay(t *testing.T) {
	tb := newTable(t)
	tb.game.Catalog.Abilities = map[content.AbilityID]*content.Ability{"bolt": {Cost: 0.5, Range: 6, Effects: []content.Effect{{Type: content.EffectDamage}}}}
	tb.game.Abilities, tb.game.Status = []replica.Cooldown{{Ability: "bolt"}}, protocol.Status{Mana: 9, MaxMana: 20}
	tb.expectShown("Mana")
	tb.game.Status.Mana, tb.game.Entities[0].Pos.X = 10, 7
	tb.expectShown("Far")
	if tb.game.Entities[0].Pos.X = 6; tb.shows("Far") || tb.shows("Mana") {
		t.Errorf("in range, with mana: %q", tb.UI.Texts())
	}
	tb.Click("actionBar.cast.bolt")
	tb.game.Abilities[0].Left, tb.game.Abilities[0].Total = 16500*time.Millisecond, time.Minute
	tb.expectShown("17")

	tb.Click("actionBar.attack")
	tb.game.Status.Attacking = goat
	tb.Click("actionBar.attack")
	tb.Click("actionBar.fly")
	tb.Click("menuButtons.bag")
	tb.WantSent(&protocol.Cast{Ability: "bolt"}, &protocol.Attack{Target: goat})
	testutil.Equal(t, tb.performed, []keymap.Action{keymap.Stop, keymap.Fly, keymap.Bag})
}

func TestThePromptCutsNoQuirksEffectShort(t *testing.T) {
	tb := newTable(t)
	tb.game.Catalog.Quirks = content.Quirks{"serene": {Name: "Serene", Calm: 0.5}, "forager": {Name: "Forager"}}
	forager := tb.game.Catalog.Quirks["forager"]
	forager.Finds.Items, forager.Finds.Blocks = []content.ItemID{"berry", "clover"}, 400
	tb.game.Catalog.Items = map[content.ItemID]*content.Item{"berry": {Name: "Sunberry"}, "clover": {Name: "Sweet Clover"}}
	tb.game.Target.Quirks = "forager serene"
	tb.Click("target.tame")
	tb.WantText("Finds Sunberry or Sweet Clover about every 400 blocks on the ground", "Tameable creatures must be 50% nearer to attack you")
}
