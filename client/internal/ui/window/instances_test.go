package window

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/shared/game"
)

func TestTheInstancesWindowJoinsByNumberAndByName(t *testing.T) {
	b := newBench(t, keymap.Instances)
	b.WantText("One instance")
	b.Game.Instances = game.Instances{Current: 2, Open: []game.Instance{{Number: 1, Players: 50, Full: true}, {Number: 2, Players: 9}, {Number: 4, Players: 1}}}
	b.Frame(input.Frame{})
	b.WantText("50 playing", "Full", "Here")
	b.Click("instances.list.4.join")
	b.WantSent(&game.JoinInstance{Number: 4})

	b.Click("instances.friend")
	b.Frame(input.Frame{Strokes: []input.Stroke{{Text: " Bea "}}})
	b.Strike("Enter")
	b.WantSent(&game.JoinInstance{Player: "Bea"})

	b.Game.Status.InCombat = true
	b.Click("instances.list.4.join")
	b.WantSent()
}
