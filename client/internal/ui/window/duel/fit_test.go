package duel

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
)

func TestMain(m *testing.M) { kittest.Main(m) }

func TestADuelFitsEveryScreenAndLeavesTheFightInView(t *testing.T) {
	kittest.OnEveryScreen(t, func(t *testing.T, on kittest.Screen) {
		b := watching(t, "Wren")
		b.PlayOn(on)
		d, entity := &b.Game.Duel, b.WordyPet().Entity
		d.Left.Entity, d.Right.Entity = entity, entity
		b.WantFit("duel.", "countdown")
		testutil.Equal(t, b.Area("panel").Height() < on.Size.Y/2, true)
		b.Click("yield")
		b.WantSent(&game.YieldDuel{})
		d.Left.Name, d.Left.Owner, d.Left.Won, d.Left.HP, d.Left.MaxHP = desktest.LongPetName, desktest.LongPlayerName, true, 1200, 1450
		d.Result = desktest.LongPlayerName + "'s " + desktest.LongPetName + " wins the duel against Wren's Fang."
		b.WantFit("duel.", "over")
		b.Game.You.Name = "Moss"
		b.WantFit("duel.", "onlooker")
	})
}

func TestADuelTakesTheGamepadOnlyWhenAsked(t *testing.T) {
	b := watching(t, "Wren")
	b.Push(keymap.PadA)
	b.WantSent()
	b.ToggleFocus(b.UI)
	b.Push(keymap.PadA)
	b.WantSent(&game.YieldDuel{})
}
