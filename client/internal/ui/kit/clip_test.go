package kit

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestAClippedStretchKeepsEachPixelsSource(t *testing.T) {
	to, from := [4]float64{100, 110, 190, 200}, [4]float64{0, 10, 11, 21}
	for _, c := range []struct {
		low, high        float64
		wantTo, wantFrom [4]float64
	}{
		{0, 800, to, from},
		{104, 195, [4]float64{104, 110, 190, 195}, [4]float64{4, 10, 11, 16}},
		{150, 800, [4]float64{150, 150, 190, 200}, [4]float64{10.5, 10.5, 11, 21}},
		{0, 103, [4]float64{100, 103, 103, 103}, [4]float64{0, 3, 3, 3}},
	} {
		if gotTo, gotFrom := clipStretch(to, from, c.low, c.high); gotTo != c.wantTo || gotFrom != c.wantFrom {
			t.Errorf("from %g to %g: %v shows %v, want %v showing %v", c.low, c.high, gotTo, gotFrom, c.wantTo, c.wantFrom)
		}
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
