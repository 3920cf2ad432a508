package motion_test

import (
	"math/rand/v2"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

var gait = motion.Gait{Walk: 20, Fly: 28, Climb: 20, Ceiling: 12 * terrain.Block}

func TestNoInputTakesABodyOrItsEscortIntoAnObstacleOrFaster(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for range 100 {
		cells := make([]terrain.Obstacle, 16*16)
		for i := range cells {
			if dice.IntN(4) == 0 {
				cells[i] = terrain.Obstacle(dice.IntN(4))
			}
		}
		ground := terrain.NewGrid(16, cells)
		var body motion.Body
		body.At, _ = ground.NearestFit(terrain.Point{X: 640, Y: 640}, 8)
		pet := motion.Body{At: motion.Station(ground, body)}
		for range 40 {
			in := motion.Input{Walk: true, Heading: motion.Heading(dice.IntN(256)), Effort: uint8(dice.IntN(256)), Climb: int8(dice.IntN(190) - 128)}
			for range dice.IntN(20) {
				was := body.At
				body = motion.Step(ground, gait, body, in)
				pet, _ = motion.Escort(ground, pet, body, body.At.Sub(was))
				// Rounding can add a unit.
				if stride := terrain.Units(was.GroundDistance(body.At)); stride > gait.Stride(body.At.Z)+1 || body.At.Z > gait.Ceiling {
					t.Fatalf("%+v went from %v to %v", in, was, body.At)
				}
				if !ground.Fits(body.At) || !ground.Fits(pet.At) {
					t.Fatalf("%+v put the body at %v and its escort at %v", in, body.At, pet.At)
				}
			}
		}
	}
}

func TestAWalkerSlidesAlongAWallAndRoundATrunk(t *testing.T) {
	cells := make([]terrain.Obstacle, 10*10)
	cells[5*10+5] = terrain.Tall
	ground := terrain.NewGrid(10, cells)
	walk := func(from terrain.Point, heading motion.Heading) terrain.Point {
		body := motion.Body{At: from}
		for range 20 {
			body = motion.Step(ground, gait, body, motion.Input{Walk: true, Heading: heading})
		}
		return body.At
	}
	testutil.Equal(t, walk(terrain.Point{X: 40, Y: 40}, motion.North+32), terrain.Point{X: 320, Y: 24})
	if got := walk(terrain.Point{X: 280, Y: 410}, motion.East); got.X < 560 {
		t.Errorf("east at the edge of a trunk ends at %v", got)
	}
}
