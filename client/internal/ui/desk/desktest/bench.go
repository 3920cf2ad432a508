// Package desktest drives windows in tests.
package desktest

import (
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Bench is a desk in front of a game that stands still.
type Bench struct {
	*desk.Desk
	*kittest.Driver
	gameview.Actions
	Game replica.Snapshot
}

// Send records a message.
func (b *Bench) Send(m protocol.Message) { b.Driver.Send(m) }

// New puts a desk on the bench, and opens windows on it.
func New(t *testing.T, d *desk.Desk, open ...keymap.Action) *Bench {
	b := &Bench{Desk: d}
	b.Driver = kittest.New(t, func(c kit.Canvas) { b.Draw(c, b.View()) })
	b.FrameTime = time.Second
	b.Game = replica.Snapshot{Map: &content.Map{}, Catalog: &content.Public{Rules: content.PublicRules{Pets: true, BagSlots: 24, RosterCap: 12}}}
	for _, action := range open {
		b.Open(action)
	}
	return b
}

// View returns the game as a window sees it, with the default bindings of the device in use.
func (b *Bench) View() *gameview.View {
	v := &gameview.View{Snapshot: &b.Game, Do: b}
	if b.Pad {
		v.Keys = keymap.DefaultPad()
	} else if !b.Fingers {
		v.Keys = keymap.Default()
	}
	return v
}

// DragTo drags a control to a place.
func (b *Bench) DragTo(name string, to gmath.Vec) {
	b.T.Helper()
	b.Frame(input.Frame{Cursor: b.Area(name).Center(), Left: input.Button{Pressed: true, Down: true}})
	b.Frame(input.Frame{Cursor: to, Left: input.Button{Down: true}})
	b.Frame(input.Frame{Cursor: to, Left: input.Button{Released: true}})
}

// Strike presses one key.
func (b *Bench) Strike(key keymap.Key) { b.Press(keymap.Chord{Key: key}) }

// ExpectShown rests the cursor at a place, and looks for texts, even across line breaks.
func (b *Bench) ExpectShown(cursor gmath.Vec, texts ...string) {
	b.T.Helper()
	b.Frame(input.Frame{Cursor: cursor})
	b.WantText(texts...)
}

// DoubleClick clicks twice in 200 ms, with the server's answer in between.
func (b *Bench) DoubleClick(name string, answer func()) {
	b.T.Helper()
	at := b.Area(name).Center()
	click := kittest.ClickAt(at)
	b.Frame(click)
	answer()
	b.FrameAfter(100*time.Millisecond, input.Frame{Cursor: at})
	b.FrameAfter(100*time.Millisecond, click)
}

// Approach arrives at once.
func (b *Bench) Approach(_ protocol.ID, _ float64, then protocol.Message) { b.Send(then) }
