package sim_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/shared/sim/internal/simtest"
)

func TestALowerCountTakesTheSurplusAway(t *testing.T) {
	g := simtest.New(t, threeGoats)
	ash := g.Join("Ash")
	g.Reload(files{"loaders/goats.yaml": "rules: [{mob: goat, count: 1, room: plain}]"})
	want(t, "goats", len(ash.Mobs("goat")), 1)
	g.Reload(threeGoats)
	want(t, "goats with the old count back", len(ash.Mobs("goat")), 3)
}

func TestAMobWhoseLoaderHasGoneLeavesOnceNobodyIsDealingWithIt(t *testing.T) {
	for _, line := range []string{"/kill", "/tame"} {
		g := simtest.New(t, simtest.Hopeless, threeGoats)
		ash := g.Join("Ash")
		goat := ash.Mobs("goat")[0]
		ash.Type("/goto %g %g", goat.At.Vec().X, goat.At.Vec().Y)
		ash.Type("%s goat", line)
		g.Reload(simtest.Hopeless)
		g.Wait(time.Second)
		want(t, "goats during "+line, len(ash.Mobs("goat")), 1)
		ash.Fly(5)
		g.Until("the goat to leave after "+line, 10*time.Second, func() bool { return goat.Gone })
	}
}

// simtest checks on every tick that nobody is inside an obstacle.
func TestARedrawnMapMovesEverybodyToAFreePlace(t *testing.T) {
	g := simtest.New(t)
	ash, wren := g.Join("Ash").WithPet("hound", "Bolt"), g.Join("Wren")
	goat := ash.Load("goat")
	ash.Type("/kill")
	wren.Type("/goto 110 20")
	g.Reload(simtest.Flooded)
	want(t, "Ash has left the lake", ash.Self().At.Vec().Y != 20.5, true)
	want(t, "Wren, who was beyond the new edge", wren.Self().At.Vec().X, 30.5)
	ash.Fly(5)
	g.Wait(12 * time.Second)
	want(t, "the goat, whose home is under water, is at peace and whole", goat.Vitals.Foe == 0 && goat.Health() == 200, true)
	want(t, "the pet is at its station", atStation(ash), true)
}
