package light_test

import (
	"image"
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/scene/light"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

func at(hour float64, starts, ends int16) game.Clock {
	return game.Clock{Millis: int32(hour * content.HourMillis), NightStarts: 60 * starts, NightEnds: 60 * ends}
}

func TestDuskAndDawnTakeTwoHours(t *testing.T) {
	for hour, want := range map[float64]float64{0: 1, 4.5: 1, 5: 1, 6: 0.5, 7: 0, 12: 0, 18: 0, 19.5: 0.75, 20: 1} {
		testutil.Equal(t, light.Darkness(at(hour, 20, 5)), want, hour)
	}
	testutil.Equal(t, light.Darkness(at(23.5, 1, 4)), 0.25, "a dusk across midnight")
	testutil.Equal(t, light.Darkness(at(20, 20, 20)), 0, "with no night")
	indoors := at(23, 20, 5)
	indoors.Indoors = true
	testutil.Equal(t, light.Darkness(indoors), 0, "indoors")
}

func TestTheSkyNeverJumps(t *testing.T) {
	// The last has a day too short for both twilights.
	for _, night := range [][2]int16{{20, 5}, {1, 4}, {13, 12}} {
		was := light.Sky(light.Darkness(at(23.99, night[0], night[1])))
		for minute := range 24 * 60 {
			sky := light.Sky(light.Darkness(at(float64(minute)/60, night[0], night[1])))
			if change := math.Abs(float64(sky.R-was.R)) + math.Abs(float64(sky.G-was.G)) + math.Abs(float64(sky.B-was.B)); change > 0.03 {
				t.Fatalf("with the night %v, the sky changes by %.2f at minute %d", night, change, minute)
			}
			was = sky
		}
	}
}

func TestAPoolOfLightKeepsItsPlaceOnTheMap(t *testing.T) {
	lamp, lit := gmath.Vec{X: 500, Y: 400}, func(corner image.Point, lamp, place gmath.Vec) light.Tint {
		var f light.Field
		f.Reset(light.Sky(1), corner, image.Pt(800, 600), 42)
		f.Shine(lamp.Sub(gmath.VecFromStd(corner)), 200, light.Day, 1)
		return f.At(place.Sub(gmath.VecFromStd(corner)))
	}
	near := lamp.Add(gmath.Vec{X: 50})
	want := lit(image.Point{}, lamp, near)
	testutil.Equal(t, want.R > 0.75, true, "near the lamp")
	for _, corner := range []image.Point{{13, 29}, {-31, -5}, {520, 0}} {
		testutil.Equal(t, math.Abs(float64(lit(corner, lamp, near).R-want.R)) < 1e-4, true, corner)
	}
	testutil.Equal(t, lit(image.Point{}, lamp, gmath.Vec{X: -9000, Y: 9000}), light.Sky(1), "far off the screen")
}

func TestPatchesCoverAnAreaOnce(t *testing.T) {
	var f light.Field
	screen := image.Rect(0, 0, 400, 300)
	f.Reset(light.Sky(1), image.Pt(17, -3), screen.Max, 42)
	testutil.Equal(t, f.AppendPatches(nil, screen), []image.Rectangle{screen}, "with no lamp")
	f.Shine(gmath.Vec{X: 120, Y: 150}, 60, light.Day, 1)
	for _, area := range []image.Rectangle{screen, screen.Inset(-900), image.Rect(100, 101, 163, 290)} {
		covered := map[image.Point]int{}
		for _, patch := range f.AppendPatches(nil, area) {
			testutil.Equal(t, patch.In(area), true, patch)
			for y := patch.Min.Y; y < patch.Max.Y; y++ {
				for x := patch.Min.X; x < patch.Max.X; x++ {
					covered[image.Pt(x, y)]++
				}
			}
		}
		shown := area.Intersect(screen)
		for i := range shown.Dx() * shown.Dy() {
			if p := shown.Min.Add(image.Pt(i%shown.Dx(), i/shown.Dx())); covered[p] != 1 {
				t.Fatalf("%v of %v is covered %d times", p, area, covered[p])
			}
		}
	}
}
