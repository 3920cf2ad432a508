package region

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/geom"
)

// Stroke returns what a pen covers along a path, when both are then transformed onto the grid by m.
func (b *Budget) Stroke(path geom.Path, pen geom.Pen, dashes Dashes, m geom.Matrix) Region {
	_, most := geom.Stretch(m)
	s := stroker{budget: b, pen: pen, radius: pen.Width / 2, within: tolerance / most}
	var rings Region
	endRing := func() {
		for i, p := range s.ring {
			s.ring[i] = geom.Apply(m, p)
		}
		rings, s.ring = append(rings, s.ring), nil
	}
	for _, line := range b.dash(b.flatten(path, s.within), dashes, s.within) {
		for range 2 {
			if s.side(line); line.closed && len(line.points) > 2 {
				endRing()
			}
			slices.Reverse(line.points)
			line.heading = line.heading.Neg()
		}
		endRing()
	}
	return b.Union(rings)
}

// stroker goes out along one side of a line and back along the other. The ring may overlap
// itself, but always winds the same way.
type stroker struct {
	budget         *Budget
	pen            geom.Pen
	radius, within float64
	ring           []gmath.Vec
}

func (s *stroker) add(points ...gmath.Vec) {
	if s.budget.Spend(pointCost * len(points)) {
		s.ring = append(s.ring, points...)
	}
}

// offset leads from a line with that heading to its left side.
func (s *stroker) offset(heading gmath.Vec) gmath.Vec {
	return gmath.Vec{X: heading.Y, Y: -heading.X}.Mulf(s.radius)
}

// side adds the left side of a line, and the cap at its end.
func (s *stroker) side(line polyline) {
	points, last := line.points, len(line.points)-1
	for i := 1; i < last; i++ {
		s.join(points[i-1].Vec, points[i], points[i+1].Vec)
	}
	if line.closed && last > 1 {
		s.join(points[last-1].Vec, points[0], points[1].Vec)
		return
	}
	end, heading := points[last].Vec, line.heading
	if last > 0 {
		heading = unit(end.Sub(points[last-1].Vec))
	}
	out := s.offset(heading)
	switch s.pen.Cap {
	case geom.RoundCap:
		s.arc(end, out, math.Pi)
	case geom.SquareCap:
		end = end.Add(heading.Mulf(s.radius))
		fallthrough
	default:
		s.add(end.Add(out), end.Sub(out))
	}
}

func (s *stroker) join(before gmath.Vec, at vertex, after gmath.Vec) {
	in, out := unit(at.Sub(before)), unit(after.Sub(at.Vec))
	from, to := s.offset(in), s.offset(out)
	angle := math.Atan2(cross(in, out), in.Dot(out))
	if in.Dot(out) < -1+1e-12 {
		angle = math.Pi // both sides of a hairpin are outer ones
	}
	miter := 1 / math.Cos(angle/2)
	tip := at.Add(from.Add(to).Mulf(miter * miter / 2))
	switch {
	case angle <= 0 && s.radius*math.Tan(-angle/2) <= min(at.DistanceTo(before), at.DistanceTo(after))/2:
		s.add(tip)
	case angle <= 0:
		s.add(at.Add(from), at.Vec, at.Add(to))
	case s.radius*(miter-1) < s.within, !at.smooth && s.pen.Join == geom.MiterJoin && miter <= s.pen.MiterLimit:
		s.add(tip)
	case at.smooth || s.pen.Join == geom.RoundJoin:
		s.arc(at.Vec, from, angle)
	default:
		s.add(at.Add(from), at.Add(to))
	}
}

// arc turns a spoke clockwise about a centre.
func (s *stroker) arc(centre, spoke gmath.Vec, angle float64) {
	n := min(math.Ceil(angle*math.Sqrt(s.radius/(8*s.within))+1), maxLinesPerCurve)
	for i := 0.0; i <= n && !s.budget.Spent(); i++ {
		s.add(centre.Add(spoke.Rotated(gmath.Rad(angle * i / n))))
	}
}

func unit(v gmath.Vec) gmath.Vec { return v.Divf(v.Len()) }
