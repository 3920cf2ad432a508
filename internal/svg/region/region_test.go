package region

import (
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/geom"
)

func polygon(data []byte) geom.Path {
	var points []gmath.Vec
	for i := 0; i+1 < min(len(data), 64); i += 2 {
		points = append(points, gmath.Vec{X: float64(data[i]) * 64, Y: float64(data[i+1]) * 64})
	}
	return geom.Polyline(points, true)
}

func FuzzCuttingLosesAndAddsNoArea(f *testing.F) {
	f.Add([]byte{0, 0, 200, 0, 200, 200, 0, 200}, []byte{0, 0, 200, 0, 200, 100, 0, 100}, false)
	f.Add([]byte{128, 0, 200, 250, 0, 90, 255, 90, 50, 250}, []byte{0, 0, 255, 255, 255, 0, 0, 255}, true)
	f.Fuzz(func(t *testing.T, first, second []byte, evenOdd bool) {
		budget := Budget(1e7)
		a, b := budget.Fill(polygon(first), evenOdd), budget.Fill(polygon(second), false)
		both, only, either := budget.Intersect(a, b).Area(), budget.Subtract(a, b).Area(), budget.Union(a, b).Area()
		const slack = 4 << 14 // four rows of the grid
		if budget.Spent() || math.Abs(both+only-a.Area()) > slack || math.Abs(only+b.Area()-either) > slack {
			t.Errorf("a %v, b %v, both %v, only a %v, either %v", a.Area(), b.Area(), both, only, either)
		}
	})
}

func TestAStrokeCoversItsTrueArea(t *testing.T) {
	line := geom.Polyline([]gmath.Vec{{}, {X: 3000, Y: 4000}}, false)
	for name, c := range map[string]struct {
		path   geom.Path
		cap    geom.Cap
		dashes []float64
		want   float64
	}{
		"butt":            {line, geom.ButtCap, nil, 5000 * 1000},
		"square":          {line, geom.SquareCap, nil, 6000 * 1000},
		"round":           {line, geom.RoundCap, nil, 5000*1000 + math.Pi*500*500},
		"dashed":          {line, geom.ButtCap, []float64{1000}, 3000 * 1000},
		"a ring":          {geom.Ellipse(0, 0, 2000, 2000), geom.ButtCap, nil, 2 * math.Pi * 2000 * 1000},
		"a filled square": {geom.Rect(0, 0, 200, 200, 0, 0), geom.ButtCap, nil, 1200 * 1200},
	} {
		budget := Budget(1e6)
		pen := geom.Pen{Width: 1000, MiterLimit: 4, Cap: c.cap, Join: geom.MiterJoin}
		if got := budget.Stroke(c.path, pen, Dashes{Lengths: c.dashes}, geom.Identity).Area(); math.Abs(got/c.want-1) > 0.005 {
			t.Errorf("%s covers %.0f, want %.0f", name, got, c.want)
		}
	}
}
