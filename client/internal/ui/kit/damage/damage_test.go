package damage

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

type thing struct {
	area image.Rectangle
	hash uint64
}

func over(things []thing, p image.Point) []thing {
	return slices.DeleteFunc(slices.Clone(things), func(t thing) bool { return !p.In(t.area) })
}

func count(areas []image.Rectangle, p image.Point) (n int) {
	for _, r := range areas {
		if p.In(r) {
			n++
		}
	}
	return n
}

func TestEveryPixelThatChangesOrIsPaintedIsCoveredOnce(t *testing.T) {
	dice, size := rand.New(rand.NewPCG(1, 2)), image.Pt(75, 50)
	var (
		grid   Grid
		things []thing
	)
	for frame := range 200 {
		before := slices.Clone(things)
		switch n := len(things); {
		case n < 3 || n < 8 && dice.IntN(3) == 0:
			corner := image.Pt(dice.IntN(110)-20, dice.IntN(80)-20)
			things = append(things, thing{image.Rect(0, 0, dice.IntN(40), dice.IntN(40)).Add(corner), dice.Uint64()})
		case dice.IntN(2) == 0:
			things = things[1:]
		default:
			dice.Shuffle(n, func(i, j int) { things[i], things[j] = things[j], things[i] })
		}
		grid.Begin(size)
		for _, thing := range things {
			grid.Add(thing.area, thing.hash)
		}
		changed, painted := grid.AppendChanged(nil), grid.AppendPainted(nil)
		for i := range size.X * size.Y {
			p := image.Pt(i%size.X, i/size.X)
			now := over(things, p)
			if n := count(changed, p); n > 1 || n == 0 && !slices.Equal(now, over(before, p)) {
				t.Fatalf("frame %d: %v is in %d of the changed areas %v", frame, p, n, changed)
			}
			if n := count(painted, p); n > 1 || n == 0 && len(now) > 0 {
				t.Fatalf("frame %d: %v is in %d of the painted areas %v", frame, p, n, painted)
			}
		}
	}
}

func TestOnlyTheCellsUnderAChangeArePaintedAgain(t *testing.T) {
	var grid Grid
	frame := func(digit uint64) []image.Rectangle {
		grid.Begin(image.Pt(640, 480))
		grid.Add(image.Rect(10, 10, 200, 100), 1<<20)
		grid.Add(image.Rect(40, 20, 50, 40), digit<<8)
		return grid.AppendChanged(nil)
	}
	testutil.Equal(t, frame(1), []image.Rectangle{image.Rect(0, 0, 208, 112)})
	testutil.Equal(t, len(frame(1)), 0)
	testutil.Equal(t, frame(2), []image.Rectangle{image.Rect(32, 16, 64, 48)})
}
