package kit

import (
	"image"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestAClippedStretchKeepsEachPixelsSource(t *testing.T) {
	to, from := Box(100, 50, 80, 10), Box(10, 0, 1, 10)
	for clip, want := range map[gmath.Rect][2]gmath.Rect{
		Box(0, 0, 800, 600):   {to, from},
		Box(140, 54, 800, 3):  {Box(140, 54, 40, 3), Box(10.5, 4, 0.5, 3)},
		Box(180, 0, 800, 600): {},
	} {
		gotTo, gotFrom := clipPatch(to, from, clip)
		testutil.Equal(t, [2]gmath.Rect{gotTo, gotFrom}, want, clip)
	}
}

func TestAShapesPatchesPaintWhatItsWholePictureWould(t *testing.T) {
	for _, s := range []shape{{radius: 10}, {radius: 10, line: 1.5}, {radius: 12, line: 4}, {radius: 2, line: 3.5}, {line: 1}, {}} {
		const side = 40
		small := s.render().(*image.Alpha)
		got := image.NewAlpha(image.Rect(0, 0, side, side))
		for to, from := range s.patches(Box(0, 0, side, side)) {
			for i := range got.Pix {
				if p := (gmath.Vec{X: float64(i%side) + 0.5, Y: float64(i/side) + 0.5}); to.Contains(p) {
					at := from.Min.Add(p.Sub(to.Min).Mul(from.Size()).Div(to.Size()))
					got.Pix[i] += small.AlphaAt(int(at.X), int(at.Y)).A
				}
			}
		}
		s.dot = side
		testutil.Equal(t, got.Pix, s.render().(*image.Alpha).Pix, s)
	}
}

func TestAClippedTriangleLosesOnlyWhatIsOutside(t *testing.T) {
	triangle := []gmath.Vec{{}, {X: 10}, {Y: 10}}
	for clip, want := range map[gmath.Rect][]gmath.Vec{
		Box(0, 0, 10, 10): triangle,
		Box(0, 0, 10, 5):  {{}, {X: 10}, {X: 5, Y: 5}, {Y: 5}},
		Box(8, 8, 10, 10): nil,
	} {
		testutil.Equal(t, clipPolygon(triangle, clip), want, clip)
	}
}
