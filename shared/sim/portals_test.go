package sim_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/simtest"
)

func TestAKeyHeldThroughAPortalNeverBouncesThePlayerBack(t *testing.T) {
	catalog, _ := load.Catalog(resources.FS, nil, "")
	g := simtest.NewOn(t, catalog, 1)
	ash := g.Join("Ash")
	ash.Type("/set level 20")
	crossings, on := 0, ash.Map
	count := func() {
		if ash.Map != on {
			crossings, on = crossings+1, ash.Map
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
	want(t, "the map after walking in anew", ash.Map, "meadow")
}
