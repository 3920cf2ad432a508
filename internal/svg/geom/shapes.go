package geom

import (
	"math"

	"github.com/quasilyte/gmath"
)

// kappa is how far along its tangents a quarter circle of radius 1 has its control points.
const kappa = 0.5522847498307936

// Rect returns a rectangle, with its corners rounded if both radii are above zero.
func Rect(x, y, w, h, rx, ry float64) Path {
	corners := [4]gmath.Vec{{X: x + w, Y: y}, {X: x + w, Y: y + h}, {X: x, Y: y + h}, {X: x, Y: y}}
	if rx <= 0 || ry <= 0 {
		return Polyline([]gmath.Vec{corners[3], corners[0], corners[1], corners[2]}, true)
	}
	rx, ry = min(rx, w/2), min(ry, h/2)
	along := [5]gmath.Vec{{X: rx}, {Y: ry}, {X: -rx}, {Y: -ry}, {X: rx}}
	p := append(make(Path, 0, 10), Segment{To: corners[3].Add(along[0])})
	for i, corner := range corners {
		if to := corner.Sub(along[i]); !to.EqualApprox(p[len(p)-1].To) {
			p = append(p, Segment{Op: Line, To: to})
		}
		p = p.quarter(corner, corner.Add(along[i+1]))
	}
	return append(p, Segment{Op: Close, To: p[0].To})
}

// Ellipse returns an ellipse that starts at its right and runs clockwise.
func Ellipse(cx, cy, rx, ry float64) Path {
	centre, spokes := gmath.Vec{X: cx, Y: cy}, [5]gmath.Vec{{X: rx}, {Y: ry}, {X: -rx}, {Y: -ry}, {X: rx}}
	p := append(make(Path, 0, 6), Segment{To: centre.Add(spokes[0])})
	for i, spoke := range spokes[1:] {
		p = p.quarter(centre.Add(spokes[i]).Add(spoke), centre.Add(spoke))
	}
	return append(p, Segment{Op: Close, To: p[0].To})
}

// quarter adds a quarter of an ellipse, whose tangents meet at corner.
func (p Path) quarter(corner, to gmath.Vec) Path {
	from := p[len(p)-1].To
	return append(p, Segment{Op: Cubic, C1: from.Add(corner.Sub(from).Mulf(kappa)), C2: to.Add(corner.Sub(to).Mulf(kappa)), To: to})
}

// Polyline joins points with straight lines.
func Polyline(points []gmath.Vec, closed bool) Path {
	if len(points) == 0 {
		return nil
	}
	p := append(make(Path, 0, len(points)+1), Segment{To: points[0]})
	for _, point := range points[1:] {
		p = append(p, Segment{Op: Line, To: point})
	}
	if closed {
		p = append(p, Segment{Op: Close, To: points[0]})
	}
	return p
}

// arc adds an arc as a path's "A" describes it. The tilt is in degrees.
func (p Path) arc(rx, ry, tilt float64, large, clockwise bool, to gmath.Vec) Path {
	from := p[len(p)-1].To
	if from == to {
		return p
	}
	// In the ellipse's own space it is a circle of radius 1, and the chord's middle is at 0.
	space := Identity.Translate((from.X+to.X)/2, (from.Y+to.Y)/2).Rotate(tilt*math.Pi/180).Scale(math.Abs(rx), math.Abs(ry))
	start := Apply(space.Invert(), from)
	half := start.Len()
	if !(half > 1e-9 && half < 1e18) {
		return append(p, Segment{Op: Line, To: to})
	}
	if half > 1 {
		space, start, half = space.Scale(half, half), start.Divf(half), 1
	}
	centre, sweep := gmath.Vec{X: start.Y, Y: -start.X}.Mulf(math.Sqrt(1-half*half)/half), 2*math.Asin(half)
	if large == clockwise {
		centre = centre.Neg()
	}
	if large {
		sweep = 2*math.Pi - sweep
	}
	pieces := max(1, math.Ceil(sweep/(math.Pi/2)-1e-3))
	if !clockwise {
		sweep = -sweep
	}
	space = space.Translate(centre.X, centre.Y).Rotate(math.Atan2(start.Y-centre.Y, start.X-centre.X))
	step := sweep / pieces
	handle := 4.0 / 3 * math.Tan(step/4)
	for range int(pieces) {
		c1 := Apply(space, gmath.Vec{X: 1, Y: handle})
		space = space.Rotate(step)
		p = append(p, Segment{Op: Cubic, MidArc: true, C1: c1, C2: Apply(space, gmath.Vec{X: 1, Y: -handle}), To: Apply(space, gmath.Vec{X: 1})})
	}
	p[len(p)-1].To, p[len(p)-1].MidArc = to, false
	return p
}
