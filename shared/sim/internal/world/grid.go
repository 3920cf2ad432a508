package world

import (
	"iter"
	"slices"

	"github.com/wildbond/wildbond/shared/terrain"
)

// cellSide is the side of a cell of the spatial grid, in units.
const cellSide = 16 * terrain.Block

type grid struct {
	columns, rows int32
	cells         [][]*Entity
	// visited holds, by cell, the sweep that last came by.
	visited []uint32
	sweep   uint32
}

func newGrid(width, height int) grid {
	columns, rows := int32(width*terrain.Block/cellSide+1), int32(height*terrain.Block/cellSide+1)
	return grid{columns: columns, rows: rows, cells: make([][]*Entity, columns*rows), visited: make([]uint32, columns*rows)}
}

func (g *grid) locate(x, y int32) (column, row int32) {
	return min(max(x/cellSide, 0), g.columns-1), min(max(y/cellSide, 0), g.rows-1)
}

func (g *grid) cellOf(e *Entity) int32 {
	column, row := g.locate(e.Body.At.X, e.Body.At.Y)
	return row*g.columns + column
}

func (g *grid) insert(e *Entity) {
	e.cell = g.cellOf(e)
	g.cells[e.cell] = append(g.cells[e.cell], e)
}

func (g *grid) remove(e *Entity) {
	i := slices.Index(g.cells[e.cell], e)
	g.cells[e.cell] = slices.Delete(g.cells[e.cell], i, i+1)
}

func (g *grid) update(e *Entity) {
	if e.Present() && g.cellOf(e) != e.cell {
		g.remove(e)
		g.insert(e)
	}
}

// around visits the cells that overlap the square reaching out from p.
func (g *grid) around(p terrain.Point, reach int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		west, north := g.locate(p.X-reach, p.Y-reach)
		east, south := g.locate(p.X+reach, p.Y+reach)
		for row := north; row <= south; row++ {
			for column := west; column <= east; column++ {
				if !yield(row*g.columns + column) {
					return
				}
			}
		}
	}
}

// Within reports whether q is at most blocks from p along each level axis.
func Within(p, q terrain.Point, blocks float64) bool { return within(p, q, terrain.Units(blocks)) }

func within(p, q terrain.Point, reach int32) bool {
	return q.X >= p.X-reach && q.X <= p.X+reach && q.Y >= p.Y-reach && q.Y <= p.Y+reach
}

// Near visits the entities that are Within blocks of p. The visitor must not
// add, move or remove any.
func (w *World) Near(p terrain.Point, blocks float64) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		reach := terrain.Units(blocks)
		for cell := range w.grid.around(p, reach) {
			for _, e := range w.grid.cells[cell] {
				if within(p, e.Body.At, reach) && !yield(e) {
					return
				}
			}
		}
	}
}

// Nearest returns the nearest entity within blocks of from that match accepts, or nil.
func (w *World) Nearest(from *Entity, blocks float64, match func(*Entity) bool) *Entity {
	var nearest *Entity
	for e := range w.Near(from.Body.At, blocks) {
		if d := from.Distance(e); e != from && d <= blocks && match(e) {
			nearest, blocks = e, d
		}
	}
	return nearest
}

// Cells visits the cells of the spatial grid that hold whatever is Within blocks
// of p: each one's number, which is small, and its entities, to be read only.
func (w *World) Cells(p terrain.Point, blocks float64) iter.Seq2[int32, []*Entity] {
	return func(yield func(int32, []*Entity) bool) {
		for cell := range w.grid.around(p, terrain.Units(blocks)) {
			if !yield(cell, w.grid.cells[cell]) {
				return
			}
		}
	}
}

// AppendAround appends, once each, the entities in the cells that come within
// blocks of any of the centres.
func (w *World) AppendAround(list, centres []*Entity, blocks float64) []*Entity {
	g := &w.grid
	g.sweep++
	for _, centre := range centres {
		for cell, entities := range w.Cells(centre.Body.At, blocks) {
			if g.visited[cell] != g.sweep {
				g.visited[cell] = g.sweep
				list = append(list, entities...)
			}
		}
	}
	return list
}
