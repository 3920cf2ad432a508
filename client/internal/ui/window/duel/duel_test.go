package duel

import (
	"slices"
	"testing"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
)

func watching(t *testing.T, name string) *desktest.Bench {
	d := &desk.Desk{}
	d.Add(Window())
	b := desktest.New(t, d)
	b.Prefix, b.Game.You.Name, b.Game.Tick = "duel.", name, 50
	b.Game.Duel = game.Duel{
		Left: game.Duellist{ID: 3, Name: "Bolt", Owner: "Ash", HP: 20, MaxHP: 40}, Right: game.Duellist{ID: 4, Name: "Fang", Owner: "Wren", HP: 5, MaxHP: 30},
		Level: 4, Starts: 100, Ends: 1900,
	}
	return b
}

func TestAnOwnerYieldsAndAsksForARematch(t *testing.T) {
	b := watching(t, "Wren")
	b.WantText("level 4", "Bolt", "20 / 40", "Fang", "5 / 30 3 ")
	b.Game.Tick = 300
	b.WantText("1:20")
	b.Click("yield")
	b.Game.Duel.Result, b.Game.Duel.Left.Won = "Wren yields.", true
	b.WantText("Ash wins!", "Wren yields.")
	b.Click("rematch")
	b.WantSent(&game.YieldDuel{}, &game.Invite{Activity: game.ActivityDuel, Name: "Ash"})
}

func TestAnOnlookerHasNoButtonAndOpensItAgainBySelecting(t *testing.T) {
	b := watching(t, "Moss")
	b.Area("panel")
	testutil.Equal(t, slices.Contains(b.UI.Texts(), "Yield"), false)
	b.Click("close")
	b.Frame(input.Frame{})
	testutil.Equal(t, b.IsOpen(action), false)
	b.Game.Target.ID = 4
	b.Area("panel")
	b.Game.Duel = game.Duel{}
	b.Frame(input.Frame{})
	testutil.Equal(t, b.IsOpen(action), false)
}
