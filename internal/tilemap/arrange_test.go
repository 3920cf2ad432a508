package tilemap_test

import (
	"image"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/internal/tilemap"
)

var tens = gmath.Vec{X: 10, Y: 10}

// upright returns a sprite whose bottom left is at its place.
func upright(width, height float64) tilemap.Sprite {
	return tilemap.Sprite{
		Frames: []tilemap.Frame{{}},
		Quad:   tilemap.Quad{Corner: gmath.Vec{Y: -height}, Across: gmath.Vec{X: width}, Down: gmath.Vec{Y: height}},
	}
}

func TestAnAnimationShowsEachFrameForItsTime(t *testing.T) {
	sprite := upright(1, 1)
	sprite.Frames = []tilemap.Frame{{Cut: tilemap.Cut{Image: 0}, Millis: 100}, {Cut: tilemap.Cut{Image: 1}, Millis: 300}}
	a := tilemap.NewArranger(&tilemap.Art{Sprites: []tilemap.Sprite{sprite}, Layers: []tilemap.Layer{{Objects: []tilemap.Object{{At: gmath.Vec{Y: 1}}}}}})
	for millis, want := range map[int64]int{0: 0, 99: 0, 100: 1, 399: 1, 400: 0, 4500: 1} {
		testutil.Equal(t, a.Arrange(image.Rect(0, 0, 10, 10), tens, millis)[0].Image, want, millis)
	}
}

func TestWhatIsDrawnOnATreeHidesWhatTheTreeDoes(t *testing.T) {
	tree, apple := upright(1, 3), upright(1, 1)
	tree.Stands = true
	at := func(sprite int, x, y float64) tilemap.Object {
		return tilemap.Object{Sprite: sprite, At: gmath.Vec{X: x, Y: y}}
	}
	a := tilemap.NewArranger(&tilemap.Art{Sprites: []tilemap.Sprite{tree, apple}, Layers: []tilemap.Layer{
		{Objects: []tilemap.Object{at(1, 1, 3), at(0, 1, 4), at(1, 1, 2), at(1, 2, 2)}},
		{Objects: []tilemap.Object{at(1, 3, 2)}, Above: true},
	}})
	var depths []float64
	for _, s := range a.Arrange(image.Rect(0, 0, 50, 50), tens, 0) {
		depths = append(depths, s.Depth)
	}
	testutil.Equal(t, depths, []float64{tilemap.Flat, 3.7, 3.7, tilemap.Flat, tilemap.Above})
}

func TestAViewCostsLittleWhateverTheMapHolds(t *testing.T) {
	view := image.Rect(5000, 5000, 5300, 5300)
	for name, art := range map[string]*tilemap.Art{
		"huge tiles everywhere": {
			Sprites: []tilemap.Sprite{upright(500, 500)},
			Layers:  slices.Repeat([]tilemap.Layer{{Area: image.Rect(0, 0, 1000, 1000), Cells: slices.Repeat([]uint16{1}, 1e6)}}, 4),
		},
		"a speck repeated": {
			Sprites: []tilemap.Sprite{upright(1e-9, 1e-9), upright(0, 0)},
			Layers:  []tilemap.Layer{{RepeatX: true, RepeatY: true, Objects: []tilemap.Object{{}, {Sprite: 1}}}},
		},
	} {
		if stamps := tilemap.NewArranger(art).Arrange(view, tens, 0); len(stamps) > 100*tilemap.MaxCover {
			t.Errorf("%s gives %d stamps", name, len(stamps))
		}
	}
}
