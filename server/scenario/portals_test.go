package scenario_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
)

func TestAKeyHeldThroughAPortalNeverBouncesThePlayerBack(t *testing.T) {
	g := simtest.NewOn(t, bundledWorld(t), 1)
	ash := g.Join("Ash")
	ash.Type("/set level 20")
	crossings, on := 0, ash.Map.ID
	count := func() {
		if ash.Map.ID != on {
			crossings, on = crossings+1, ash.Map.ID
		}
	}
	ash.Type("/goto wood_gate")
	for range 12 * motion.TicksPerSecond {
		ash.Steer(motion.Input{Walk: true, Heading: motion.North})
		g.Step()
		count()
	}
	want(t, "crossings in 12 s", crossings, 1)

	ash.Steer(motion.Input{})
	g.Wait(time.Second)
	ash.Type("/goto wood_edge")
	ash.Walk(motion.North, 1)
	ash.Walk(motion.North, 3*motion.TicksPerSecond, count)
	want(t, "the map after walking in anew", ash.Map.ID, "meadow")
}
