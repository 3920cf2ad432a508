package terrain_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/terrain"
)

// draw reads a picture: . is open, ~ low, T tall and # cliff.
func draw(rows ...string) *terrain.Grid {
	var cells []terrain.Obstacle
	for _, r := range strings.Join(rows, "") {
		cells = append(cells, terrain.Obstacle(strings.IndexRune(".~T#", r)))
	}
	return terrain.NewGrid(len(rows[0]), cells)
}

func at(x, y float64) terrain.Point { return terrain.PointAt(gmath.Vec{X: x, Y: y}) }

func TestARouteGoesRoundWhatItCannotClear(t *testing.T) {
	ground := draw(
		"..~..",
		"..~..",
		".....",
	)
	var router terrain.Router
	from, to := at(0.5, 0.5), at(4.5, 0.5)
	walked, reached := router.Route(ground, terrain.Trip{From: from, To: to, Effort: 100}, nil)
	if !reached || len(walked) < 2 || walked[len(walked)-1] != to {
		t.Errorf("on foot: %v, reached %v", walked, reached)
	}
	flown, _ := router.Route(ground, terrain.Trip{From: from.WithZ(terrain.Block), To: to, Effort: 100}, nil)
	testutil.Equal(t, len(flown), 1, "a straight line:", flown)
	northOnly := func(p terrain.Point) bool { return p.Y < 2*terrain.Block }
	if near, reached := router.Route(ground, terrain.Trip{From: from, To: to, Effort: 100, Allowed: northOnly}, nil); reached || near[len(near)-1] != at(1.5, 0.5) {
		t.Errorf("confined: %v, reached %v; want it to end at the water", near, reached)
	}
}

func TestARouteNeverSqueezesBetweenCorners(t *testing.T) {
	var router terrain.Router
	if route, reached := router.Route(draw(".T", "T."), terrain.Trip{From: at(0.5, 0.5), To: at(1.5, 1.5), Effort: 100}, nil); reached {
		t.Errorf("found %v", route)
	}
}

func TestEveryLegOfARouteCanBeWalked(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	var router terrain.Router
	for range 300 {
		cells := make([]terrain.Obstacle, 20*20)
		for i := range cells {
			if dice.IntN(4) == 0 {
				cells[i] = terrain.Tall
			}
		}
		ground := terrain.NewGrid(20, cells)
		from, _ := ground.NearestFit(at(dice.Float64()*20, dice.Float64()*20), 5)
		route, _ := router.Route(ground, terrain.Trip{From: from, To: at(dice.Float64()*20, dice.Float64()*20), Effort: 2000}, nil)
		for _, next := range route {
			if !ground.Passable(from, next) {
				t.Fatalf("the leg from %v to %v is blocked", from, next)
			}
			from = next
		}
	}
}

func TestOnlyTallThingsBlockSightAndOnlyOpenGroundConnectsRooms(t *testing.T) {
	ground := draw(".~.T..")
	if !ground.Sees(at(0.5, 0.5), at(2.5, 0.5)) || ground.Sees(at(2.5, 0.5), at(4.5, 0.5)) {
		t.Error("want sight over water, and none through a tree")
	}
	span := func(west, east float64) gmath.Rect {
		return gmath.Rect{Min: gmath.Vec{X: west}, Max: gmath.Vec{X: east, Y: 1}}
	}
	if ground.Connected(span(0, 1), span(1, 3)) || !ground.Connected(span(4, 5), span(5, 6)) {
		t.Error("want no door into water, and one between open tiles")
	}
}
