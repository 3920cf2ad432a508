// Package spatial finds the rectangles near a place without looking at the rest.
package spatial

import (
	"iter"
	"math"

	"github.com/quasilyte/gmath"
)

// finestCell is the side of the first grid's cells. Each further grid doubles it.
const finestCell = 8

// Index files each rectangle once, by its corner, in a grid whose cells are at
// least as large as it. So a huge rectangle costs no more than a small one.
// The zero Index is empty, and one that is no longer added to is safe for concurrent use.
type Index struct{ grids []grid }

type grid map[cell][]int32

type cell struct{ x, y int32 }

func cellAt(x, y, side float64) cell {
	return cell{int32(math.Floor(x / side)), int32(math.Floor(y / side))}
}

// Add files a rectangle, which must be finite, under a number.
func (x *Index) Add(number int, r gmath.Rect) {
	level, side := 0, float64(finestCell)
	for side < max(r.Width(), r.Height()) {
		level, side = level+1, 2*side
	}
	for len(x.grids) <= level {
		x.grids = append(x.grids, grid{})
	}
	at := cellAt(r.Min.X, r.Min.Y, side)
	x.grids[level][at] = append(x.grids[level][at], int32(number))
}

// Near yields, once each, the numbers of all rectangles that touch r, and of
// some that only lie near it. Small ones come before large ones.
func (x *Index) Near(r gmath.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		for level, g := range x.grids {
			side := float64(int(finestCell) << level)
			first, last := cellAt(r.Min.X-side, r.Min.Y-side, side), cellAt(r.Max.X, r.Max.Y, side)
			for row := first.y; row <= last.y; row++ {
				for column := first.x; column <= last.x; column++ {
					for _, number := range g[cell{column, row}] {
						if !yield(int(number)) {
							return
						}
					}
				}
			}
		}
	}
}
