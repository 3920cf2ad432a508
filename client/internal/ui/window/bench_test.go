package window

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// bench is a desk in front of a game that stands still, and what the desk has sent.
type bench struct {
	*Desk
	hud.Actions
	t       *testing.T
	ui      *kit.UI
	screen  gmath.Vec
	now     time.Time
	game    replica.Snapshot
	intents []protocol.Message
}

func newBench(t *testing.T, open ...keymap.Action) *bench {
	library := art.NewLibrary(func(content.Hash) ([]byte, error) { return nil, errors.New("no pictures here") })
	b := &bench{Desk: New(), t: t, ui: kit.New(library, nil), screen: gmath.Vec{X: 1280, Y: 720}, now: time.Unix(0, 0)}
	b.game = replica.Snapshot{Map: &content.Map{}, Catalog: &content.Public{Rules: content.PublicRules{Pets: true, BagSlots: 24, RosterCap: 12}}}
	for _, action := range open {
		b.Open(action)
	}
	return b
}

func (b *bench) Send(m protocol.Message) { b.intents = append(b.intents, m) }

func (b *bench) frame(in input.Frame) { b.frameAfter(time.Second, in) }

func (b *bench) frameAfter(wait time.Duration, in input.Frame) {
	b.now = b.now.Add(wait)
	b.Draw(b.ui.Begin(in, b.screen, 1, b.now), &hud.View{Snapshot: &b.game, Keys: keymap.Default(), Do: b})
	b.ui.End()
}

func (b *bench) area(name string) gmath.Rect {
	b.t.Helper()
	b.frame(input.Frame{})
	i := slices.IndexFunc(b.ui.Controls(), func(c kit.Control) bool { return c.Name == name })
	if i < 0 {
		b.t.Fatalf("no %s among %v", name, b.ui.Controls())
	}
	return b.ui.Controls()[i].Area
}

func (b *bench) click(name string) {
	b.t.Helper()
	b.frame(input.Frame{Cursor: b.area(name).Center(), Left: input.Button{Pressed: true, Released: true}})
}

func (b *bench) drag(name string, to gmath.Vec) {
	b.t.Helper()
	b.frame(input.Frame{Cursor: b.area(name).Center(), Left: input.Button{Pressed: true, Down: true}})
	b.frame(input.Frame{Cursor: to, Left: input.Button{Down: true}})
	b.frame(input.Frame{Cursor: to, Left: input.Button{Released: true}})
}

func (b *bench) press(key keymap.Key) {
	b.frame(input.Frame{Strokes: []input.Stroke{{Chord: keymap.Chord{Key: key}}}})
}

// expectShown rests the cursor at a place, and looks for texts, even across line breaks.
func (b *bench) expectShown(cursor gmath.Vec, texts ...string) {
	b.t.Helper()
	b.frame(input.Frame{Cursor: cursor})
	b.frame(input.Frame{Cursor: cursor})
	for _, text := range texts {
		if !strings.Contains(strings.Join(b.ui.Texts(), " "), text) {
			b.t.Errorf("%q is not among %q", text, b.ui.Texts())
		}
	}
}

func (b *bench) expectSent(want ...protocol.Message) {
	b.t.Helper()
	if !reflect.DeepEqual(b.intents, want) {
		b.t.Errorf("sent %+v, want %+v", b.intents, want)
	}
	b.intents = nil
}
