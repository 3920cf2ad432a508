package region

import (
	"cmp"
	"math"
	"slices"

	"github.com/quasilyte/gmath"
)

// farthest keeps coordinates where a float still tells half units apart.
const farthest = 1e12

// edge is a side of a ring that is not level. Its ends are on whole rows.
type edge struct {
	top, bottom gmath.Vec
	slope       float64
	// winding is what crossing the edge adds to the count of each operand.
	winding [2]int
	// x is where it crosses the middle of the current row.
	x float64
	// side is 1 while the result lies to its right, -1 to its left, and 0 while it is no border. That has held since the row since.
	side  int
	since float64
}

func (e *edge) xAt(y float64) float64 { return e.top.X + (y-e.top.Y)*e.slope }

// border is a stretch of the result's outline, which runs clockwise.
type border struct{ from, to gmath.Vec }

type sweeper struct {
	budget  *Budget
	inside  func(first, second int) bool
	active  []*edge
	borders []border
}

// sweep returns the area in which inside holds for the winding numbers of the operands, and
// which lies within the first's rows. It goes down in bands within which no edge starts, ends or crosses another.
func (b *Budget) sweep(first, second Region, inside func(first, second int) bool) Region {
	bounds := first.Bounds()
	edges := b.edges(b.edges(nil, first, 0, bounds), second, 1, bounds)
	slices.SortStableFunc(edges, func(a, b *edge) int { return cmp.Or(cmp.Compare(a.top.Y, b.top.Y), cmp.Compare(a.top.X, b.top.X)) })
	s := sweeper{budget: b, inside: inside}
	for y := 0.0; len(edges)+len(s.active) > 0 && b.Spend(1+len(s.active)); {
		if len(s.active) == 0 {
			y = edges[0].top.Y
		}
		for len(edges) > 0 && edges[0].top.Y == y {
			s.active, edges = append(s.active, edges[0]), edges[1:]
		}
		end := math.Inf(1)
		if len(edges) > 0 {
			end = edges[0].top.Y
		}
		s.sort(y)
		end = s.bandEnd(y, end)
		s.mark(y)
		y = end
		s.active = slices.DeleteFunc(s.active, func(e *edge) bool {
			if e.bottom.Y <= y {
				s.turn(e, 0, y)
			}
			return e.bottom.Y <= y
		})
	}
	if b.Spent() {
		return nil
	}
	return link(s.borders)
}

// edges adds those of a region that lie within the rows of bounds.
func (b *Budget) edges(edges []*edge, r Region, operand int, bounds gmath.Rect) []*edge {
	snap := func(p gmath.Vec) gmath.Vec {
		return gmath.Vec{X: gmath.Clamp(p.X, -farthest, farthest), Y: math.Round(gmath.Clamp(p.Y, -farthest, farthest))}
	}
	top, bottom := snap(bounds.Min).Y, snap(bounds.Max).Y
	for _, ring := range r {
		if !b.Spend(1 + len(ring)) {
			return nil
		}
		for i := range ring {
			p, q, winding := snap(ring[i]), snap(ring[(i+1)%len(ring)]), 1
			if p.Y > q.Y {
				p, q, winding = q, p, -1
			}
			if from, to := max(p.Y, top), min(q.Y, bottom); from < to && b.Spend(pointCost) {
				e := &edge{top: p, slope: (q.X - p.X) / (q.Y - p.Y)}
				e.top, e.bottom = gmath.Vec{X: e.xAt(from), Y: from}, gmath.Vec{X: e.xAt(to), Y: to}
				e.winding[operand] = winding
				edges = append(edges, e)
			}
		}
	}
	return edges
}

// sort is by insertion, since few edges change places between two bands.
func (s *sweeper) sort(y float64) {
	for i, e := range s.active {
		e.x = e.xAt(y + 0.5)
		to := i
		for ; to > 0 && s.active[to-1].x > e.x; to-- {
			s.active[to] = s.active[to-1]
		}
		if s.active[to] = e; to < i && !s.budget.Spend(i-to) {
			return
		}
	}
}

// bandEnd returns the first row after y at which an edge ends or two cross, or else limit.
func (s *sweeper) bandEnd(y, limit float64) float64 {
	for i, e := range s.active {
		if limit = min(limit, e.bottom.Y); i == 0 {
			continue
		}
		if left := s.active[i-1]; left.slope > e.slope+1e-9 {
			if crossing := math.Round(y + 0.5 + (e.x-left.x)/(left.slope-e.slope)); crossing < limit {
				limit = max(y+1, crossing)
			}
		}
	}
	return limit
}

// mark notes which edges are borders from y on.
func (s *sweeper) mark(y float64) {
	first, second, within := 0, 0, false
	for i, e := range s.active {
		first, second = first+e.winding[0], second+e.winding[1]
		side := 0
		// Of edges that lie on each other only the last counts, so that no sliver is left between them.
		hidden := i+1 < len(s.active) && s.active[i+1].x-e.x < 1e-6 && math.Abs(s.active[i+1].slope-e.slope) < 1e-9
		if !hidden && s.inside(first, second) != within {
			if within, side = !within, -1; within {
				side = 1
			}
		}
		if side != e.side {
			s.turn(e, side, y)
		}
	}
}

// turn ends an edge's border at y, if it is one.
func (s *sweeper) turn(e *edge, side int, y float64) {
	if e.side != 0 && s.budget.Spend(pointCost) {
		b := border{gmath.Vec{X: e.xAt(e.since), Y: e.since}, gmath.Vec{X: e.xAt(y), Y: y}}
		if e.side > 0 {
			b.from, b.to = b.to, b.from
		}
		s.borders = append(s.borders, b)
	}
	e.side, e.since = side, y
}

// link joins borders into rings. As many end on a row as start on it, and a level line covers
// nothing, so it is always right to join the nth end from the left to the nth start.
func link(borders []border) (r Region) {
	compare := func(a, b gmath.Vec) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
	slices.SortStableFunc(borders, func(a, b border) int { return compare(a.to, b.to) })
	next := make([]int, len(borders))
	for i := range next {
		next[i] = i
	}
	slices.SortStableFunc(next, func(a, b int) int { return compare(borders[a].from, borders[b].from) })
	for start := range borders {
		var ring []gmath.Vec
		for i := start; next[i] >= 0; i, next[i] = next[i], -1 {
			ring = extend(extend(ring, borders[i].from), borders[i].to)
		}
		if len(ring) > 2 {
			r = append(r, ring)
		}
	}
	return r
}

// extend adds a point to a ring, in place of the last if that lies on the way to it.
func extend(ring []gmath.Vec, p gmath.Vec) []gmath.Vec {
	if n := len(ring); n >= 2 {
		last, span := ring[n-1].Sub(ring[n-2]), p.Sub(ring[n-2])
		if math.Abs(cross(last, span)) <= 1e-3*span.Len() {
			ring = ring[:n-1]
		}
	}
	return append(ring, p)
}

func cross(a, b gmath.Vec) float64 { return a.X*b.Y - a.Y*b.X }
