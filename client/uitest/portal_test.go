//go:build uitest

package uitest

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
)

func TestHoldingAKeyThroughTheWoodGateCrossesOnce(t *testing.T) {
	t.Parallel()
	// The wood's own gate is north of where a traveller arrives.
	const gateBack = 28
	p := desktop.sit(t, "gate", startServer(t, nil).adminLink(), smallWindow)
	p.register("Ash")
	p.say("/goto wood_gate")
	p.waitFor("the gate", func(s probe.State) bool { return s.You.Pos.X > 80 })
	p.holdUntil("W", "the wood beyond its gate", func(s probe.State) bool { return s.You.Pos.X > 1 && s.You.Pos.X < 20 && s.You.Pos.Y < gateBack+0.5 })
	p.say("/look")
	p.waitForFrames(10)
	if at := p.state().You.Pos; at.X > 20 {
		t.Errorf("Ash is back in the meadow, at %v", at)
	}
}
