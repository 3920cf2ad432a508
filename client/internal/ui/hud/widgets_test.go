package hud

import (
	"fmt"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// table is a HUD with a goat selected, and what it has asked the game to do.
type table struct {
	*HUD
	*kittest.Driver
	game      replica.Snapshot
	goals     []gmath.Vec
	reach     float64
	performed []keymap.Action
}

const goat protocol.ID = 7

func newTable(t *testing.T) *table {
	layout, err := DefaultLayout()
	testutil.Must(t, err)
	tb := &table{HUD: New(layout), game: replica.Snapshot{
		Catalog:  &content.Public{Rules: content.PublicRules{Pets: true, TameRange: 4, ResurrectSeconds: 60}},
		Map:      &content.Map{},
		Entities: []replica.Entity{{Appear: protocol.Appear{ID: goat, Name: "Goat", Level: 3}, HP: 24, MaxHP: 48}},
		Target:   protocol.Target{ID: goat, Tameable: true, Offer: protocol.Offer{Catch: formula.Catch{Base: 0.4, Wounds: 0.15, Max: 1}}},
	}}
	tb.Driver = kittest.New(t, func(c kit.Canvas) { tb.Draw(c, tb.view()) })
	return tb
}

func (tb *table) view() *gameview.View {
	return &gameview.View{Snapshot: &tb.game, Keys: keymap.Default(), Do: tb}
}

func (tb *table) Perform(action keymap.Action) { tb.performed = append(tb.performed, action) }

func (tb *table) WalkTo(place gmath.Vec) { tb.goals = append(tb.goals, place) }

func (tb *table) Approach(_ protocol.ID, reach float64, then protocol.Message) {
	tb.reach = reach
	tb.Send(then)
}

func (tb *table) shows(text string) bool {
	tb.Frame(input.Frame{})
	return slices.Contains(tb.UI.Texts(), text)
}

func TestAFallenPetCountsDownAndIsThenRevived(t *testing.T) {
	tb := newTable(t)
	tb.game.Roster.Pets = []protocol.Pet{{ID: "q", Name: "Quill", Status: protocol.PetDead, ReviveIn: 42}}
	tb.expectShown("Revive in 0:42")
	tb.game.Roster.Pets[0].ReviveIn = 0
	tb.Click("pet.Quill.resurrect")
	tb.WantSent(&protocol.PetOrder{Verb: protocol.PetResurrect, Pets: []protocol.PetID{"q"}})
}

func TestALayoutSaysWhenAWidgetShowsButCannotHideAnOpenChat(t *testing.T) {
	tb := newTable(t)
	target, chat := tb.Layout.Widgets["target"], tb.Layout.Widgets["chat"]
	target.Show, chat.Hidden = hudlayout.InCombat, true
	tb.Layout.Widgets["target"], tb.Layout.Widgets["chat"] = target, chat
	tb.Hear(protocol.Line{Text: "Hello"})
	if tb.shows("Goat") || tb.shows("Hello") {
		t.Errorf("at peace: %q", tb.UI.Texts())
	}
	tb.game.Status.InCombat = true
	tb.Chat.Open(tb.UI.Root(), "")
	tb.expectShown("Goat", "Hello")
}

func TestScrollbackStaysPutWhileLinesArrive(t *testing.T) {
	tb := newTable(t)
	hear := func(from, to int) {
		for i := from; i < to; i++ {
			tb.Hear(protocol.Line{Text: fmt.Sprint("line ", i)})
		}
	}
	const maxChatLines = 300
	hear(0, maxChatLines)
	if !tb.shows("line 299") || tb.shows("line 280") {
		t.Fatalf("at first: %q", tb.UI.Texts())
	}
	tb.Frame(input.Frame{Cursor: gmath.Vec{X: 100, Y: 600}, Wheel: 5})
	hear(maxChatLines, maxChatLines+50)
	if !tb.shows("line 280") || tb.shows("line 349") || len(tb.Chat.Lines()) != maxChatLines {
		t.Errorf("scrolled back, with %d lines kept: %q", len(tb.Chat.Lines()), tb.UI.Texts())
	}
}

func TestChatKeysInOneSlowFrameKeepTheirOrder(t *testing.T) {
	tb := newTable(t)
	key := func(k keymap.Key) input.Stroke { return input.Stroke{Chord: keymap.Chord{Key: k}} }
	tb.Frame(input.Frame{})
	tb.Chat.Open(tb.UI.Root(), "/")
	tb.Frame(input.Frame{Strokes: []input.Stroke{{Text: "he"}, key("Tab")}})
	tb.Frame(input.Frame{Strokes: []input.Stroke{key("Enter")}})
	tb.Chat.Open(tb.UI.Root(), "")
	tb.Frame(input.Frame{Strokes: []input.Stroke{{Text: "draft"}, key("ArrowUp"), {Text: " pet"}, key("Enter")}})
	tb.WantSent(&protocol.Say{Text: "/help"}, &protocol.Say{Text: "/help pet"})
}
