package region

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/geom"
)

const maxLinesPerCurve = 1024

// vertex is smooth if it lies along a curve, where a stroke has no join.
type vertex struct {
	gmath.Vec
	smooth bool
}

// polyline has no point twice running. If it is closed, its last point is its first.
type polyline struct {
	points []vertex
	closed bool
	// heading turns the caps of one that is a single point.
	heading gmath.Vec
}

func (l *polyline) add(p vertex, within float64) {
	if n := len(l.points); n > 0 && l.points[n-1].DistanceTo(p.Vec) <= within/1000 {
		l.points[n-1].smooth = l.points[n-1].smooth && p.smooth
	} else {
		l.points = append(l.points, p)
	}
}

// flatten turns each subpath into straight lines that stray by no more than within.
func (b *Budget) flatten(path geom.Path, within float64) (lines []polyline) {
	for sub := range path.Subpaths {
		if len(sub) < 2 {
			continue
		}
		line := polyline{closed: sub[len(sub)-1].Op == geom.Close, heading: gmath.Vec{X: 1}}
		for i, s := range sub {
			if !b.Spend(pointCost) {
				return nil
			}
			if s.Op == geom.Cubic {
				b.flattenCurve(&line, sub[i-1].To, s, within)
			}
			line.add(vertex{s.To, s.MidArc}, within)
		}
		lines = append(lines, line)
	}
	return lines
}

// flattenCurve adds the points between a curve's ends. They are closer near the ends, where
// the direction decides the look of caps and joins.
func (b *Budget) flattenCurve(line *polyline, from gmath.Vec, s geom.Segment, within float64) {
	bend := max(from.Sub(s.C1.Mulf(2)).Add(s.C2).Len(), s.C1.Sub(s.C2.Mulf(2)).Add(s.To).Len())
	n := math.Ceil(math.Sqrt(0.75 * bend / within))
	if !(n <= maxLinesPerCurve) {
		n = maxLinesPerCurve
	}
	if n < 2 || !b.Spend(pointCost*int(n)) {
		return
	}
	line.add(vertex{s.At(from, 0.25/n), true}, within)
	for i := 1.0; i < n; i++ {
		line.add(vertex{s.At(from, i/n), true}, within)
	}
	line.add(vertex{s.At(from, 1-0.25/n), true}, within)
}
