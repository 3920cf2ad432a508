package view

import (
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
)

func xy(x, y float64) gmath.Vec { return gmath.Vec{X: x, Y: y} }

var meadow = xy(96, 72)

func TestTheViewHoldsThePlayerAndStaysWithinReach(t *testing.T) {
	for _, screen := range []gmath.Vec{xy(800, 600), xy(1281, 721), xy(3840, 2160), xy(5120, 1440), xy(1200, 3000)} {
		for _, place := range []gmath.Vec{xy(0.5, 1.5), xy(48.3, 36.7), xy(95.5, 71.5)} {
			for _, altitude := range []float64{0, 4, 30} {
				c := Follow(screen, 1, meadow, place, altitude)
				seen := c.Visible(0)
				if far := max(place.X-seen.Min.X, seen.Max.X-place.X, place.Y-seen.Min.Y, seen.Max.Y-place.Y); far > Reach {
					t.Errorf("screen %v at %v sees %.1f blocks away", screen, place, far)
				}
				if !seen.Contains(place.Sub(xy(0, Lift(altitude)+1))) {
					t.Errorf("screen %v at %v, altitude %v: the player's head is out of view", screen, place, altitude)
				}
				if altitude == 0 && (seen.Min.X < 0 || seen.Min.Y < 0 || seen.Max.X > meadow.X || seen.Max.Y > meadow.Y) {
					t.Errorf("screen %v at %v sees %v, beyond the map", screen, place, seen)
				}
			}
		}
	}
}

// A map of image tiles has nothing to show there.
func TestAFlierWhoFitsDoesNotSeePastTheTopEdge(t *testing.T) {
	testutil.Equal(t, Follow(xy(1280, 720), 1, meadow, xy(40, 6), 4).Corner.Y, 0)
}

func TestABlockIs56LogicalPixels(t *testing.T) {
	testutil.Equal(t, Follow(xy(2560, 1440), 2, meadow, xy(40, 40), 0).Block, 112)
}

func TestASmallMapIsCentred(t *testing.T) {
	testutil.Equal(t, Follow(xy(1280, 720), 1, xy(8, 6), xy(1, 1), 0).GroundAt(xy(640, 360)), xy(4, 3))
}

func TestNothingShimmersAsThePlayerFlies(t *testing.T) {
	var wantPlayer, wantPet, wantGap gmath.Vec
	for step := range 500 {
		place, altitude := xy(30+float64(step)*0.0371, 30+float64(step)*0.0113), float64(step)/100
		c := Follow(xy(1281, 721), 1.25, meadow, place, altitude)
		raised := place.Sub(xy(0, Lift(altitude)))
		player, pet := c.Moving(raised), c.Moving(raised.Sub(xy(1.25, 0.35)))
		gap := c.Fixed(xy(35.31, 31.77)).Sub(c.Fixed(gmath.Vec{}))
		if step == 0 {
			wantPlayer, wantPet, wantGap = player, pet, gap
		}
		if player != wantPlayer || pet != wantPet || gap != wantGap {
			t.Fatalf("step %d: player %v, pet %v, prop %v; want %v, %v, %v", step, player, pet, gap, wantPlayer, wantPet, wantGap)
		}
		if back := c.GroundAt(c.Fixed(place)); math.Abs(back.X-place.X) > 0.02 || math.Abs(back.Y-place.Y) > 0.02 {
			t.Fatalf("a click on %v lands on %v", place, back)
		}
	}
}

func TestEveryBlockOfAltitudeLooksHigher(t *testing.T) {
	if Looming(0) != 1 || ShadowScale(0) != 1 || Haze(4) != 0 {
		t.Errorf("on the ground a figure is × %g and its shadow × %g; at the treetops the haze is %g", Looming(0), ShadowScale(0), Haze(4))
	}
	for low := range 12 {
		a, b := float64(low), float64(low+1)
		if Lift(b) <= Lift(a) || Looming(b) <= Looming(a) || ShadowScale(b) >= ShadowScale(a) || low >= 4 && Haze(b) <= Haze(a) {
			t.Errorf("%g blocks up looks no higher than %g", b, a)
		}
	}
}

func TestAPhoneSeesTenBlocksAlongItsShorterSide(t *testing.T) {
	for screen, want := range map[gmath.Vec]float64{xy(390, 844): 38, xy(844, 390): 38, xy(640, 480): 56, xy(1024, 768): 56} {
		testutil.Equal(t, Follow(screen.Mulf(3), 3, meadow, xy(48, 36), 0).Block, 3*want, screen)
	}
}

func TestWithNoAreaThePlayerStaysInTheMiddleAtAMapsEdge(t *testing.T) {
	for _, screen := range []gmath.Vec{xy(390, 844), xy(1024, 768)} {
		want := Follow(screen, 1, meadow, xy(48, 36), 0).Moving(xy(48, 36))
		for _, place := range []gmath.Vec{xy(1, 1), meadow.Sub(xy(1, 1))} {
			testutil.Equal(t, Follow(screen, 1, gmath.Vec{}, place, 0).Moving(place), want, screen, place)
		}
	}
}
