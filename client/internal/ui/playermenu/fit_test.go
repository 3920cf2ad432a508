package playermenu

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestMain(m *testing.M) { kittest.Main(m) }

func TestTheMenuAndTheReportFitEveryScreen(t *testing.T) {
	kittest.OnEveryScreen(t, func(t *testing.T, on kittest.Screen) {
		b, screen := newBench(t), desktest.New(t, &desk.Desk{})
		b.Use(on)
		screen.PlayOn(on)
		b.game.Catalog, b.Ask, b.ChangeAppearance = b.Bundled().Public, screen.Ask, func() {}
		b.game.Entities[1].Name, b.game.Roster.Active = desktest.LongPlayerName, ""
		b.game.Party = replica.Party{Leader: "Ash", Size: 5, Members: []replica.Member{{Member: game.Member{Name: desktest.LongPlayerName}}}}
		for _, name := range []string{"Ash", "Juniper", desktest.LongPlayerName} {
			b.Open(name)
			b.WantFit("playerMenu.", name)
		}
		b.Click("report")
		screen.WantFit("confirm.", "report")
	})
}

func TestTheMenuByFingerAndByGamepad(t *testing.T) {
	b := newBench(t)
	b.Use(kittest.Screens[1])
	b.choose("Wren", "ignore")
	b.Open("Wren")
	b.Frame(input.Frame{})
	b.Frame(kittest.TapAt(b.Screen.Sub(gmath.Vec{X: 5, Y: 5})))
	testutil.Equal(t, []bool{b.Close(), b.UI.HasMouse()}, []bool{false, true}, "a tap outside closes it, and is not the world's")

	b.Open("Ash")
	b.SteerTo("playerMenu.", "emote.nod")
	b.Push(keymap.PadA)
	b.WantSent(&game.Ignore{Name: "Wren"}, &protocol.Say{Text: "/emote nod"})
	b.Open("Wren")
	b.Push()
	testutil.Equal(t, b.UI.Focused(), "playerMenu.whisper")
	b.Push(keymap.PadB)
	testutil.Equal(t, b.Close(), false)
}
