package window

import (
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// bench is a desk in front of a game that stands still.
type bench struct {
	*Desk
	*kittest.Driver
	hud.Actions
	game replica.Snapshot
}

func (b *bench) Send(m protocol.Message) { b.Driver.Send(m) }

func newBench(t *testing.T, open ...keymap.Action) *bench {
	b := &bench{Desk: New()}
	b.Driver = kittest.New(t, func(c kit.Canvas) { b.Draw(c, &hud.View{Snapshot: &b.game, Keys: keymap.Default(), Do: b}) })
	b.FrameTime = time.Second
	b.game = replica.Snapshot{Map: &content.Map{}, Catalog: &content.Public{Rules: content.PublicRules{Pets: true, BagSlots: 24, RosterCap: 12}}}
	for _, action := range open {
		b.Open(action)
	}
	return b
}

func (b *bench) drag(name string, to gmath.Vec) {
	b.T.Helper()
	b.Frame(input.Frame{Cursor: b.Area(name).Center(), Left: input.Button{Pressed: true, Down: true}})
	b.Frame(input.Frame{Cursor: to, Left: input.Button{Down: true}})
	b.Frame(input.Frame{Cursor: to, Left: input.Button{Released: true}})
}

func (b *bench) press(key keymap.Key) { b.Press(keymap.Chord{Key: key}) }

// expectShown rests the cursor at a place, and looks for texts, even across line breaks.
func (b *bench) expectShown(cursor gmath.Vec, texts ...string) {
	b.T.Helper()
	b.Frame(input.Frame{Cursor: cursor})
	b.WantText(texts...)
}
