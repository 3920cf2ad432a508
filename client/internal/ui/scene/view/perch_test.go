package view

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
)

const frameTime = 1.0 / 60

var anySide = []Side{Above, Below, AboveLeft, AboveRight, BelowLeft, BelowRight, Right, Left}

func TestSignsCoverNeitherCreaturesNorEachOtherInAMovingCrowd(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	bodies, perches := make([]gmath.Rect, 30), make([]Perch, 30)
	for i := range bodies {
		bodies[i] = box(random.Float64()*900, random.Float64()*600, 55, 65)
	}
	var room Room
	shown := 0
	for range 200 {
		room.Clear()
		for i := range bodies {
			bodies[i] = bodies[i].Add(xy(random.NormFloat64(), random.NormFloat64()).Mulf(3))
			room.Keep(bodies[i])
		}
		taken := slices.Clone(bodies)
		for i, body := range bodies {
			if sign, ok := room.Place(&perches[i], anySide, body, xy(100, 22), frameTime); ok {
				if slices.ContainsFunc(taken, Grow(sign, -0.1).Intersects) || !Grow(sign, 1).Intersects(body) {
					t.Fatalf("the sign at %v covers something, or has left its body at %v", sign, body)
				}
				taken = append(taken, sign)
				shown++
			}
		}
	}
	if shown < 200*20 {
		t.Errorf("only %d of 30 signs found room on average", shown/200)
	}
}

func TestAPlateGoesUnderTheFeetAndComesBackWithoutFlicker(t *testing.T) {
	body := box(100, 100, 50, 60)
	var perch Perch
	step := func(northernFeet float64) Side {
		var room Room
		room.Keep(body)
		room.Keep(box(100, northernFeet-60, 50, 60))
		room.Place(&perch, anySide, body, xy(90, 20), frameTime)
		return perch.Side
	}
	if side := step(0); side != Above {
		t.Fatalf("alone, the plate is on side %d", side)
	}
	for frame := range 120 {
		if side := step(81 - 2*float64(frame/5%2)); side != Below {
			t.Fatalf("in frame %d, with a neighbour dithering at its edge, it is on side %d", frame, side)
		}
	}
	for range 40 {
		step(0)
	}
	testutil.Equal(t, perch.Side, Above, "alone again")
}

func TestCreaturesThatOverlapAreDrawnApart(t *testing.T) {
	for name, c := range map[string]struct {
		apart        gmath.Vec
		before, want float64
	}{
		"due south":                {xy(0, 0.6), 0, 1},
		"a little to the west":     {xy(-0.2, -0.6), 0, -0.8},
		"wavering keeps its side":  {xy(-0.1, 0.6), 0.9, 1.1},
		"well across changes side": {xy(-0.5, 0.6), 0.9, -0.5},
		"side by side":             {xy(1.2, 0), 0, 0},
		"far to the north":         {xy(0, -2), 0, 0},
	} {
		if got := Elbow(c.apart, 1, c.before); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s: moved by %g, want %g", name, got, c.want)
		}
	}
}
