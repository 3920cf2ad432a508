package playermenu

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAReportNeedsAReasonAndFitsALine(t *testing.T) {
	menu, screen := newBench(t), desktest.New(t, &desk.Desk{})
	screen.Game.Session.Phase, menu.Ask = replica.Playing, screen.Ask
	menu.choose("wren", "report")
	screen.Frame(input.Frame{})
	screen.Press(keymap.Chord{Key: "Enter"})
	testutil.Equal(t, screen.Asking(), true)
	menu.WantSent()

	screen.Frame(input.Frame{Strokes: []input.Stroke{{Text: strings.Repeat("a", game.MaxChat)}}})
	screen.Press(keymap.Chord{Key: "Enter"})
	testutil.Equal(t, screen.Asking(), false)
	menu.WantSent(&protocol.Say{Text: ("/report Wren " + strings.Repeat("a", game.MaxChat))[:game.MaxChat]})
}
