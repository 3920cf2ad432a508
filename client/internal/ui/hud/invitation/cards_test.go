package invitation

import (
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

var twoHigh = gmath.Vec{X: 192, Y: 116}

func invited(t *testing.T) (*kittest.Driver, *replica.Snapshot) {
	s := &replica.Snapshot{Session: replica.Session{Phase: replica.Playing}, Invitations: Samples()}
	var cards Cards
	var d *kittest.Driver
	d = kittest.New(t, func(c kit.Canvas) { cards.Draw(c, twoHigh, s, d.Send) })
	d.Frame(input.Frame{})
	return d, s
}

func TestACardIsAnsweredOnceByMouseAndNeverTakesTheKeyboard(t *testing.T) {
	d, s := invited(t)
	d.FrameAfter(time.Second, input.Frame{})
	d.WantText("Party invitation", "Wren", "42 s", "Trade request", "Juniper")
	d.Click("party.Wren.accept")
	s.Unanswered = []protocol.Message{d.Intents[0]}
	d.Click("party.Wren.accept")
	d.Click("trade.Juniper.decline")
	d.Press(keymap.Chord{Key: "Enter"})
	d.WantSent(&game.Reply{Activity: game.ActivityParty, From: "Wren", Accept: true}, &game.Reply{Activity: game.ActivityTrade, From: "Juniper"})
	testutil.Equal(t, d.UI.Focused(), "")
}

func TestACardThatComesUpUnderAClickingHandIsNotAccepted(t *testing.T) {
	d, _ := invited(t)
	at := d.Area("party.Wren.accept").Center()
	for range 10 {
		d.FrameAfter(400*time.Millisecond, kittest.ClickAt(at))
	}
	held := input.Frame{Cursor: at, Left: input.Button{Pressed: true, Down: true}}
	d.Frame(held)
	d.FrameAfter(2*time.Second, input.Frame{Cursor: at, Left: input.Button{Released: true}})
	d.WantSent()
}

func TestACardThatMovesUpUnderTheCursorWaitsAgain(t *testing.T) {
	d, s := invited(t)
	d.FrameAfter(time.Second, input.Frame{})
	s.Invitations = s.Invitations[1:]
	d.Click("trade.Juniper.accept")
	d.WantSent()
	d.FrameAfter(time.Second, input.Frame{})
	d.Click("trade.Juniper.accept")
	d.WantSent(&game.Reply{Activity: game.ActivityTrade, From: "Juniper", Accept: true})
}

func TestCardsPastTheRoomAreCounted(t *testing.T) {
	d, s := invited(t)
	for _, name := range []string{"Ash", "Bea", "Cy"} {
		s.Invitations = append(s.Invitations, replica.Invitation{Activity: game.ActivityDuel, From: name, Left: time.Second, Total: time.Minute})
	}
	d.WantText("3 more")
	for _, control := range d.UI.Controls() {
		if corner := control.Area.Max; corner.X > twoHigh.X || corner.Y > twoHigh.Y {
			t.Errorf("%s lies at %v", control.Name, control.Area)
		}
	}
}
