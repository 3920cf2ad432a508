package scenario_test

import (
	"math"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
)

func TestShimmeringIsRolledAtTheOddsShown(t *testing.T) {
	catalog := simtest.Catalog(t, files{"world.yaml": "shimmer: {oneIn: 12, longWait: 6, bestOneIn: 3}"})
	g := simtest.Start(t, simtest.Options{Catalog: catalog, Seeds: simtest.Seeds(1), Unchecked: true})
	ash, met := g.Join("Ash"), int32(0)
	tries, hits := map[int32]float64{}, map[int32]float64{}
	for range 4000 {
		want(t, "the odds shown", ash.Shimmer, game.ShimmerOdds{OneIn: max(3, 12-max(0, met-6)), Met: met, LongWait: 6, BestOneIn: 3})
		shown := ash.Shimmer.OneIn
		tries[shown]++
		if met++; ash.Load("goat").Shimmering {
			hits[shown]++
			met = 0
		}
		ash.Type("/purge")
	}
	want(t, "steps of the odds", len(tries), 10)
	for oneIn, n := range tries {
		p := 1 / float64(oneIn)
		wantNear(t, "the share that shimmered", hits[oneIn]/n, p, 3*math.Sqrt(p*(1-p)/n))
	}
}

func TestACreatureIsMetOnceAndTheLongestWaitCounts(t *testing.T) {
	rare := files{"world.yaml": "shimmer: {oneIn: 1000000, longWait: 0, bestOneIn: 1}"}
	g, ash, wren := withWren(t, rare, files{"loaders/far.yaml": "rules: [{mob: goat, room: shrine}]"})
	ash.Load("dummy")
	ash.Load("goat")
	g.Wait(2 * time.Second)
	want(t, "met by both", [2]int32{ash.Shimmer.Met, wren.Shimmer.Met}, [2]int32{1, 1})
	ash.Type("/goto shrine")
	g.Wait(2 * time.Second)
	wren.Type("/goto shrine")
	ash.Relog()
	g.Wait(2 * time.Second)
	want(t, "met after the far goat", [2]int32{ash.Shimmer.Met, wren.Shimmer.Met}, [2]int32{2, 1})

	g.Reload(files{"world.yaml": "shimmer: {oneIn: 3, longWait: 0, bestOneIn: 1}"})
	want(t, "Wren's goat, at Ash's odds", wren.Load("goat").Shimmering, true)
	g.Wait(time.Second)
	want(t, "the waits after it", [2]int32{ash.Shimmer.Met, wren.Shimmer.Met}, [2]int32{0, 1})

	g.Reload(files{"world.yaml": "shimmer: {oneIn: 0}"})
	want(t, "a goat with shimmering off", wren.Load("goat").Shimmering, false)
	want(t, "the odds then", wren.Shimmer.OneIn, 0)
}

func TestAShimmeringCreatureIsSeenByAllAndAnnouncedOnce(t *testing.T) {
	g, ash, wren := withWren(t, simtest.Sure, files{"world.yaml": "shimmer: {oneIn: 1}", "loaders/far.yaml": "rules: [{mob: goat, room: shrine}]"})
	ash.Type("/goto 72.5 68.5")
	g.Wait(time.Second)
	goat := ash.Mobs("goat")[0]
	want(t, "its colour before it is met", goat.Shimmering, false)
	ash.Type("/goto 82.5 68.5")
	g.Wait(3 * time.Second)
	want(t, "its colour", goat.Shimmering, true)
	want(t, "Ash told", ash.Heard("A shimmering Goat is near, to the east!"), 1)
	want(t, "Wren told from afar", wren.Reported("shimmerNear"), 0)
	wren.Type("/goto 112.5 68.5")
	g.Wait(3 * time.Second)
	want(t, "Wren told", wren.Heard("A shimmering Goat is near, to the west!"), 1)

	ash.Type("/goto %g %g", goat.Pos.X, goat.Pos.Y)
	ash.Type("/target goat")
	ash.Tame()
	g.Wait(time.Second)
	want(t, "the pet as Wren sees it", wren.Creatures[ash.Pet().ID].Shimmering, true)
}
