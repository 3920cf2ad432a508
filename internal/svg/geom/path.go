// Package geom holds SVG's paths and transforms, and reads the text that describes them.
package geom

import (
	"math"

	"github.com/quasilyte/gmath"
)

// Op is what a segment does.
type Op uint8

// The kinds of segment. Quadratic curves and arcs become cubic curves.
const (
	Move Op = iota
	Line
	Cubic
	Close
)

// Segment runs from the end of the one before it to To.
type Segment struct {
	Op Op
	// MidArc is set where To is only a point along an arc, and no vertex of the path as it was written.
	MidArc bool
	// C1 and C2 are a curve's control points.
	C1, C2, To gmath.Vec
}

// Path is a list of subpaths, each of which starts with a Move.
type Path []Segment

// Cap is the shape of a stroke's ends, as SVG names it.
type Cap string

// Join is the shape of a stroke's corners, as SVG names it.
type Join string

// The caps and joins.
const (
	ButtCap, RoundCap, SquareCap    Cap  = "butt", "round", "square"
	MiterJoin, RoundJoin, BevelJoin Join = "miter", "round", "bevel"
)

// Valid reports whether c is one of the caps.
func (c Cap) Valid() bool { return c == ButtCap || c == RoundCap || c == SquareCap }

// Valid reports whether j is one of the joins.
func (j Join) Valid() bool { return j == MiterJoin || j == RoundJoin || j == BevelJoin }

// Pen is the shape of a stroke.
type Pen struct {
	Width, MiterLimit float64
	Cap               Cap
	Join              Join
}

// Reach is how far from its path a stroke can paint.
func (p Pen) Reach() float64 {
	if p.Join == MiterJoin {
		return p.Width / 2 * max(p.MiterLimit, math.Sqrt2)
	}
	return p.Width / 2 * math.Sqrt2
}

// Map returns a copy with every point passed through move.
func (p Path) Map(move func(gmath.Vec) gmath.Vec) Path {
	moved := make(Path, len(p))
	for i, s := range p {
		if s.To = move(s.To); s.Op == Cubic {
			s.C1, s.C2 = move(s.C1), move(s.C2)
		}
		moved[i] = s
	}
	return moved
}

// Transform returns a transformed copy.
func (p Path) Transform(m Matrix) Path {
	return p.Map(func(v gmath.Vec) gmath.Vec { return Apply(m, v) })
}

// Subpaths yields each subpath.
func (p Path) Subpaths(yield func(Path) bool) {
	from := 0
	for i := 1; i <= len(p); i++ {
		if i == len(p) || p[i].Op == Move {
			if !yield(p[from:i]) {
				return
			}
			from = i
		}
	}
}

// IsDot reports whether a subpath never goes further from its first point than within, along either axis.
func (p Path) IsDot(within float64) bool {
	near := Pad(gmath.Rect{Min: p[0].To, Max: p[0].To}, within)
	for _, s := range p {
		if !s.Inside(near) {
			return false
		}
	}
	return true
}

// HasDot reports whether any subpath is a dot.
func (p Path) HasDot(within float64) bool {
	for sub := range p.Subpaths {
		if sub.IsDot(within) {
			return true
		}
	}
	return false
}

// Inside reports whether the box holds the segment's end and its control points.
func (s Segment) Inside(box gmath.Rect) bool {
	return Holds(box, s.To) && (s.Op != Cubic || Holds(box, s.C1) && Holds(box, s.C2))
}

// At returns the point of a curve at t, from 0 to 1.
func (s Segment) At(from gmath.Vec, t float64) gmath.Vec {
	u := 1 - t
	return from.Mulf(u * u * u).Add(s.C1.Mulf(3 * u * u * t)).Add(s.C2.Mulf(3 * u * t * t)).Add(s.To.Mulf(t * t * t))
}

// Bounds returns the smallest box round the path's lines and curves.
func (p Path) Bounds() gmath.Rect {
	box := Nowhere
	for i, s := range p {
		if box = Grow(box, s.To); s.Op != Cubic || Holds(box, s.C1) && Holds(box, s.C2) {
			continue
		}
		from := p[i-1].To
		x1, x2 := turns(from.X, s.C1.X, s.C2.X, s.To.X)
		y1, y2 := turns(from.Y, s.C1.Y, s.C2.Y, s.To.Y)
		for _, t := range [...]float64{x1, x2, y1, y2} {
			if t > 0 && t < 1 {
				box = Grow(box, s.At(from, t))
			}
		}
	}
	return box
}

// turns returns where one coordinate of a curve turns back. A root that does not exist is NaN or infinite.
func turns(p0, p1, p2, p3 float64) (t1, t2 float64) {
	a, b, c := p3-3*p2+3*p1-p0, p2-2*p1+p0, p1-p0
	q := -(b + math.Copysign(math.Sqrt(b*b-a*c), b))
	return q / a, c / q
}

// Nowhere is the box that holds no point.
var Nowhere = gmath.Rect{Min: gmath.Vec{X: math.Inf(1), Y: math.Inf(1)}, Max: gmath.Vec{X: math.Inf(-1), Y: math.Inf(-1)}}

// Grow returns the smallest box that holds box and v.
func Grow(box gmath.Rect, v gmath.Vec) gmath.Rect {
	return gmath.Rect{
		Min: gmath.Vec{X: min(box.Min.X, v.X), Y: min(box.Min.Y, v.Y)},
		Max: gmath.Vec{X: max(box.Max.X, v.X), Y: max(box.Max.Y, v.Y)},
	}
}

// Pad moves each side of a box outwards.
func Pad(box gmath.Rect, by float64) gmath.Rect {
	return gmath.Rect{Min: box.Min.Sub(gmath.Vec{X: by, Y: by}), Max: box.Max.Add(gmath.Vec{X: by, Y: by})}
}

// Holds reports whether v is in the box or on its edge.
func Holds(box gmath.Rect, v gmath.Vec) bool {
	return v.X >= box.Min.X && v.X <= box.Max.X && v.Y >= box.Min.Y && v.Y <= box.Max.Y
}

// Within reports whether inner lies wholly in outer.
func Within(inner, outer gmath.Rect) bool { return Holds(outer, inner.Min) && Holds(outer, inner.Max) }

// Meet reports whether the boxes share more than an edge.
func Meet(a, b gmath.Rect) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}
