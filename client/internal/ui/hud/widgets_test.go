package hud

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// table is a HUD with a goat selected, and what it has asked the game to do.
type table struct {
	*HUD
	t         *testing.T
	ui        *kit.UI
	game      replica.Snapshot
	intents   []protocol.Message
	goals     []gmath.Vec
	reach     float64
	performed []keymap.Action
}

const goat protocol.ID = 7

func newTable(t *testing.T) *table {
	layout, err := DefaultLayout()
	if err != nil {
		t.Fatal(err)
	}
	library := art.NewLibrary(func(content.Hash) ([]byte, error) { return nil, errors.New("no pictures here") })
	return &table{HUD: New(layout), t: t, ui: kit.New(library, nil), game: replica.Snapshot{
		Catalog:  &content.Public{Rules: content.PublicRules{Pets: true, TameRange: 4, ResurrectSeconds: 60}},
		Map:      &content.Map{},
		Entities: []replica.Entity{{Appear: protocol.Appear{ID: goat, Name: "Goat", Level: 3}, HP: 24, MaxHP: 48}},
		Target:   protocol.Target{ID: goat, Tameable: true, Offer: protocol.Offer{Catch: formula.Catch{Base: 0.4, Wounds: 0.15, Max: 1}}},
	}}
}

func (tb *table) Send(m protocol.Message) { tb.intents = append(tb.intents, m) }

func (tb *table) Perform(action keymap.Action) { tb.performed = append(tb.performed, action) }

func (tb *table) WalkTo(place gmath.Vec) { tb.goals = append(tb.goals, place) }

func (tb *table) Approach(_ protocol.ID, reach float64, then protocol.Message) {
	tb.reach = reach
	tb.Send(then)
}

func (tb *table) frame(in input.Frame) kit.Canvas {
	c := tb.ui.Begin(in, gmath.Vec{X: 1280, Y: 720}, 1, time.Unix(0, 0))
	tb.Draw(c, &View{Snapshot: &tb.game, Keys: keymap.Default(), Do: tb})
	tb.ui.End()
	return c
}

func (tb *table) shows(text string) bool {
	tb.frame(input.Frame{})
	return slices.Contains(tb.ui.Texts(), text)
}

func (tb *table) click(name string) {
	tb.t.Helper()
	tb.frame(input.Frame{})
	i := slices.IndexFunc(tb.ui.Controls(), func(c kit.Control) bool { return c.Name == name })
	if i < 0 {
		tb.t.Fatalf("no %s among %v", name, tb.ui.Controls())
	}
	tb.frame(input.Frame{Cursor: tb.ui.Controls()[i].Area.Center(), Left: input.Button{Pressed: true, Released: true}})
}

func (tb *table) expect(want ...protocol.Message) {
	tb.t.Helper()
	if !reflect.DeepEqual(tb.intents, want) {
		tb.t.Errorf("sent %+v, want %+v", tb.intents, want)
	}
}

func TestTheDefaultLayoutPlacesEveryWidget(t *testing.T) {
	tb := newTable(t)
	for _, w := range tb.widgets {
		if _, ok := tb.Layout.Widgets[w.id]; !ok {
			t.Errorf("%s has no place", w.id)
		}
	}
}

func TestAFallenPetCountsDownAndIsThenRevived(t *testing.T) {
	tb := newTable(t)
	tb.game.Roster.Pets = []protocol.Pet{{ID: "q", Name: "Quill", Status: protocol.PetDead, ReviveIn: 42}}
	if !tb.shows("Revive in 0:42") {
		t.Errorf("shown: %q", tb.ui.Texts())
	}
	tb.game.Roster.Pets[0].ReviveIn = 0
	tb.click("pet.Quill.resurrect")
	tb.expect(&protocol.PetOrder{Verb: protocol.PetResurrect, Pets: []protocol.PetID{"q"}})
}

func TestALayoutSaysWhenAWidgetShowsButCannotHideAnOpenChat(t *testing.T) {
	tb := newTable(t)
	target, chat := tb.Layout.Widgets["target"], tb.Layout.Widgets["chat"]
	target.Show, chat.Hidden = hudlayout.InCombat, true
	tb.Layout.Widgets["target"], tb.Layout.Widgets["chat"] = target, chat
	tb.Hear(protocol.Line{Text: "Hello"})
	if tb.shows("Goat") || tb.shows("Hello") {
		t.Errorf("at peace: %q", tb.ui.Texts())
	}
	tb.game.Status.InCombat = true
	tb.Chat.Open(tb.frame(input.Frame{}), "")
	if !tb.shows("Goat") || !tb.shows("Hello") {
		t.Errorf("in combat, typing: %q", tb.ui.Texts())
	}
}

func TestScrollbackStaysPutWhileLinesArrive(t *testing.T) {
	tb := newTable(t)
	hear := func(from, to int) {
		for i := from; i < to; i++ {
			tb.Hear(protocol.Line{Text: fmt.Sprint("line ", i)})
		}
	}
	hear(0, maxChatLines)
	if !tb.shows("line 299") || tb.shows("line 280") {
		t.Fatalf("at first: %q", tb.ui.Texts())
	}
	tb.frame(input.Frame{Cursor: gmath.Vec{X: 100, Y: 600}, Wheel: 5})
	hear(maxChatLines, maxChatLines+50)
	if !tb.shows("line 280") || tb.shows("line 349") || len(tb.Chat.Lines()) != maxChatLines {
		t.Errorf("scrolled back, with %d lines kept: %q", len(tb.Chat.Lines()), tb.ui.Texts())
	}
}

func TestTabCompletesCommandsAndPetNames(t *testing.T) {
	pets := []protocol.Pet{{Name: "Bolt"}, {Name: "Big Émile"}}
	for typed, want := range map[string]string{
		"/ta":                `/talk |/tame |/target |/talk `,
		"/pet sp":            `/pet spawn `,
		"/pet spawn b":       `/pet spawn "Big Émile" |/pet spawn Bolt `,
		`/pet rename "big é`: `/pet rename "Big Émile" `,
		"/pet stance g":      `/pet stance gentle `,
		"hello b":            `hello b`,
	} {
		var c completion
		line := typed
		for step := range strings.SplitSeq(want, "|") {
			if line = c.next(line, pets); line != step {
				t.Errorf("%q became %q, want %q", typed, line, step)
			}
		}
	}
}

func TestChatKeysInOneSlowFrameKeepTheirOrder(t *testing.T) {
	tb := newTable(t)
	key := func(k keymap.Key) input.Stroke { return input.Stroke{Chord: keymap.Chord{Key: k}} }
	tb.Chat.Open(tb.frame(input.Frame{}), "/")
	tb.frame(input.Frame{Strokes: []input.Stroke{{Text: "he"}, key("Tab")}})
	tb.frame(input.Frame{Strokes: []input.Stroke{key("Enter")}})
	tb.Chat.Open(tb.frame(input.Frame{}), "")
	tb.frame(input.Frame{Strokes: []input.Stroke{{Text: "draft"}, key("ArrowUp"), {Text: " pet"}, key("Enter")}})
	tb.expect(&protocol.Say{Text: "/help"}, &protocol.Say{Text: "/help pet"})
}
