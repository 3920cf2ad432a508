package scenario_test

import (
	"math"
	"testing"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/protocol"
)

type files = simtest.Files

// newGame starts a game on the test content, with the builder Ash in it.
func newGame(t *testing.T, overrides ...files) (*simtest.Game, *simtest.Player) {
	t.Helper()
	g := simtest.New(t, overrides...)
	return g, g.Join("Ash")
}

// withBolt is newGame with Ash's hound Bolt out.
func withBolt(t *testing.T, overrides ...files) (*simtest.Game, *simtest.Player) {
	t.Helper()
	g, ash := newGame(t, overrides...)
	return g, ash.WithPet("hound", "Bolt")
}

// withWren is newGame with a second builder.
func withWren(t *testing.T, overrides ...files) (g *simtest.Game, ash, wren *simtest.Player) {
	t.Helper()
	g, ash = newGame(t, overrides...)
	return g, ash, g.Join("Wren")
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func wantNear(t *testing.T, what string, got, want, slack float64) {
	t.Helper()
	if math.Abs(got-want) > slack {
		t.Errorf("%s = %v, want %v ± %v", what, got, want, slack)
	}
}

func say(line string) protocol.Message { return &protocol.Say{Text: line} }

// blows returns the blows by one creature on another that p has seen since their last command.
func blows(p *simtest.Player, by, on *simtest.Creature) []protocol.Happening {
	var seen []protocol.Happening
	for _, h := range p.Happenings {
		if h.Source == by.ID && h.Target == on.ID && (h.Deed == protocol.DeedHit || h.Deed == protocol.DeedDodge) {
			seen = append(seen, h)
		}
	}
	return seen
}

// plainDamage returns the damage of the first of the blows that is neither dodged nor critical.
func plainDamage(t *testing.T, blows []protocol.Happening) int {
	t.Helper()
	for _, h := range blows {
		if h.Deed == protocol.DeedHit && !h.Crit {
			return int(h.Amount)
		}
	}
	t.Fatalf("no plain hit in %v", blows)
	return 0
}
