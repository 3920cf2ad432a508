// Package region works out the areas that fills and strokes cover, and cuts one with another.
//
// Coordinates are on a grid so fine that half a unit cannot be seen. Every step is counted
// against a Budget, which is why no library does this: a hostile file must be stopped after
// the same amount of work on every machine.
package region

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/geom"
)

const (
	// tolerance is how far a straight line may stray from the curve that it stands for.
	tolerance = 3
	// speck is the largest area that counts as nothing.
	speck = 256
	// pointCost is the steps that a new point costs, so that a budget bounds memory too.
	pointCost = 16
)

// Budget is the steps of work that are left. Once it is spent, every result is empty.
type Budget int

// Spend takes steps, and reports whether there were enough.
func (b *Budget) Spend(steps int) bool {
	*b = max(*b-Budget(steps), -1)
	return !b.Spent()
}

// Spent reports whether any work has been refused.
func (b *Budget) Spent() bool { return *b < 0 }

// Region is a set of closed rings. They all wind the same way round what is inside, and none overlap.
type Region [][]gmath.Vec

// Box returns a rectangle.
func Box(r gmath.Rect) Region {
	return Region{{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}}}
}

// Area is in square units.
func (r Region) Area() float64 {
	sum := 0.0
	for _, ring := range r {
		for i, p := range ring {
			q := ring[(i+1)%len(ring)]
			sum += (p.X + q.X) * (q.Y - p.Y)
		}
	}
	return math.Abs(sum) / 2
}

// IsEmpty reports whether the region is too small to see.
func (r Region) IsEmpty() bool { return r.Area() <= speck }

// IsAllOf reports whether a part of whole lacks nothing that could be seen.
func (r Region) IsAllOf(whole Region) bool { return whole.Area()-r.Area() <= speck }

// Bounds returns the smallest box round the region.
func (r Region) Bounds() gmath.Rect {
	box := geom.Nowhere
	for _, ring := range r {
		for _, p := range ring {
			box = geom.Grow(box, p)
		}
	}
	return box
}

// Path returns the region's outline.
func (r Region) Path() (path geom.Path) {
	for _, ring := range r {
		path = append(path, geom.Polyline(ring, true)...)
	}
	return path
}

// Fill returns what a path covers by the non-zero or the even-odd rule.
func (b *Budget) Fill(path geom.Path, evenOdd bool) Region {
	var rings Region
	for _, line := range b.flatten(path, tolerance) {
		ring := make([]gmath.Vec, len(line.points))
		for i, p := range line.points {
			ring[i] = p.Vec
		}
		rings = append(rings, ring)
	}
	if evenOdd {
		return b.sweep(rings, nil, func(winding, _ int) bool { return winding%2 != 0 })
	}
	return b.Union(rings)
}

// Union returns what any of the regions covers.
func (b *Budget) Union(regions ...Region) Region {
	var all Region
	for _, r := range regions {
		all = append(all, r...)
	}
	return b.sweep(all, nil, func(winding, _ int) bool { return winding != 0 })
}

// Intersect returns what both cover.
func (b *Budget) Intersect(r, other Region) Region {
	return b.sweep(r, other, func(first, second int) bool { return first != 0 && second != 0 })
}

// Subtract returns what r covers and other does not. The rings of other may be those of several regions.
func (b *Budget) Subtract(r, other Region) Region {
	return b.sweep(r, other, func(first, second int) bool { return first != 0 && second == 0 })
}
