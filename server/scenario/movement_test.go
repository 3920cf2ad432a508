package scenario_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

func TestPlayersWalkAtFiveAndFlyAtSeven(t *testing.T) {
	ash := simtest.New(t).Join("Ash")
	ash.Walk(motion.East, 20)
	want(t, "x after a second's walk", ash.Self().At.Vec().X, 45.5)
	ash.Fly(20)
	want(t, "the ceiling", terrain.Blocks(ash.Self().At.Z), 12)
	ash.Walk(motion.East, 20)
	want(t, "x after a second's flight", ash.Self().At.Vec().X, 52.5)
}

func TestObstaclesAreClearedFromTheirAltitude(t *testing.T) {
	for _, c := range []struct {
		name, from string
		altitude   float64
		edge       float64
		clears     bool
	}{
		{"water on foot", "8.5 53.5", 0, 10, false},
		{"water just below 1", "8.5 53.5", 0.9, 10, false},
		{"water at 1", "8.5 53.5", 1, 10, true},
		{"trees just below 4", "68.5 50.5", 3.9, 70, false},
		{"trees at 4", "68.5 50.5", 4, 70, true},
		{"a cliff at 12", "98.5 47.5", 12, 100, false},
		{"the map's edge at 12", "118.5 10.5", 12, 120, false},
	} {
		ash := simtest.New(t).Join("Ash")
		ash.Type("/goto %s", c.from)
		ash.Fly(c.altitude)
		ash.Walk(motion.East, 20)
		want(t, "passes "+c.name, ash.Self().At.Vec().X > c.edge, c.clears)
	}
}

func TestNobodyLandsInsideAnObstacle(t *testing.T) {
	ash := simtest.New(t).Join("Ash")
	ash.Fly(5)
	ash.Type("/goto 13.5 53.5")
	ash.Fly(0)
	want(t, "altitude over the pond", ash.Self().At.Z, terrain.Block)
	ash.Relog()
	want(t, "place after logging in", ash.Self().At, terrain.Point{X: 1080, Y: 4280, Z: 80})
}

func TestInputsFasterThanTheTickGiveNoExtraSpeed(t *testing.T) {
	g, ash := newGame(t)
	g.Wait(5 * time.Second) // standing still earns nothing either
	for range 40 {
		for range 10 {
			ash.Steer(motion.Input{Walk: true, Heading: motion.East, Effort: 255, Climb: 0})
		}
		g.Step()
	}
	ash.Do()
	want(t, "blocks in 41 ticks", ash.Self().At.Vec().X-40.5, 41*0.25)
}

func TestLateInputsAreMadeUp(t *testing.T) {
	g, ash := newGame(t)
	east := motion.Input{Walk: true, Heading: motion.East}
	ash.Steer(east)
	g.Wait(5 * motion.Tick)
	for range 4 {
		ash.Steer(east)
	}
	for range 4 {
		ash.Steer(east)
		g.Step()
	}
	ash.Do()
	want(t, "blocks in nine steps", ash.Self().At.Vec().X-40.5, 2.25)
}

func TestAWalkWhoseInputsFallEitherSideOfTheTickEvensOut(t *testing.T) {
	g, ash, wren := withWren(t)
	for tick := range 20 {
		if tick == 2 { // one tick finds none, and every later pair is a tick late
			g.Step()
		}
		for range 2 * (1 - tick%2) {
			ash.Steer(motion.Input{Walk: true, Heading: motion.East})
		}
		from := wren.Creatures[ash.ID].At
		g.Step()
		want(t, "blocks in a tick", wren.Creatures[ash.ID].At.Distance(from), 0.25)
	}
}

func TestAPlayerWhoseInputsStopStandsStill(t *testing.T) {
	g, ash := newGame(t)
	ash.Steer(motion.Input{Walk: true, Heading: motion.East})
	g.Wait(10 * time.Second)
	want(t, "x", ash.Self().At.Vec().X, 40.75)
}

func TestAClientIsToldOnlyOfWhatIsWithin32Blocks(t *testing.T) {
	g, ash, wren := withWren(t)
	wren.Type("/goto 72.5 20.5")
	want(t, "seen at 32 blocks", ash.Creatures[wren.ID] != nil, true)
	wren.Walk(motion.East, 1)
	g.Wait(time.Second / 2)
	want(t, "seen at 32.25 blocks", ash.Creatures[wren.ID] != nil, false)
	wren.Type("hello")
	want(t, "heard from there", ash.Heard("hello"), 0)
}

func TestASteadyWalkerCostsAWatcherNothing(t *testing.T) {
	_, ash, wren := withWren(t)
	var sizes []int
	before := ash.Bytes
	wren.Walk(motion.East, 40, func() {
		sizes, before = append(sizes, ash.Bytes-before), ash.Bytes
		want(t, "place as seen", ash.Creatures[wren.ID].At, wren.Self().At)
	})
	want(t, "bytes in a later frame", sizes[30], len(protocol.Encode(&protocol.Changes{})))
}

func TestASlowReaderCatchesUp(t *testing.T) {
	g, ash, wren := withWren(t)
	rat := ash.Load("rat")
	ash.Lagging = true
	wren.Type("/kill rat")
	wren.Await("Rat dies")
	wren.Walk(motion.South, 30)
	wren.Type("/set hp 50")
	wren.Type("hello")
	ash.Lagging = false
	g.Step()

	want(t, "the rat has gone", rat.Gone, true)
	want(t, "Wren's place", ash.Creatures[wren.ID].At, wren.Self().At)
	want(t, "Wren's health", ash.Creatures[wren.ID].HP, wren.Self().HP)
	want(t, "lines heard", ash.Heard("Wren: hello"), 1)
}

func TestAPortalLeadsToAnotherMapAndBack(t *testing.T) {
	ash := simtest.New(t).Join("Ash")
	ash.Fly(2)
	ash.Walk(motion.North, 12)
	want(t, "map after flying over it", ash.Map.ID, "field")
	ash.Fly(0)
	want(t, "map", ash.Map.ID, "cave")
	ash.Type("/goto 10 13")
	ash.Walk(motion.South, 5)
	want(t, "map", ash.Map.ID, "field")
}
