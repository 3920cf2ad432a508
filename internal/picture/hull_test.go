package picture_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestAHullCutsOffClearCornersAndStaysOnItsImage(t *testing.T) {
	// A triangle in the image's top left corner, of the faintest paint.
	pixels := image.NewRGBA(image.Rect(-5, 7, 15, 27))
	for y := range 10 {
		for x := range 10 - y {
			pixels.SetRGBA(x-5, y+7, color.RGBA{A: 1})
		}
	}
	hull := picture.HullOf(pixels)
	testutil.Equal(t, hull.Bounds(), gmath.Rect{Max: gmath.Vec{X: 11, Y: 11}})
	testutil.Equal(t, hull.Corners(), [8]gmath.Vec{{X: 11, Y: 2}, {X: 2, Y: 11}, {Y: 11}, {Y: 11}, {}, {}, {X: 11}, {X: 11}})
}
