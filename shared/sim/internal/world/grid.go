package world

import (
	"iter"
	"slices"

	"github.com/wildbond/wildbond/shared/terrain"
)

// cellSide is the side of a cell of the spatial grid, in units.
const cellSide = 16 * terrain.Block

// grid holds slots instead of entities, so that a sweep need not fetch any.
type grid struct {
	columns, rows int32
	cells         [][]int32
	// bySlot holds every entity on the grid, and cellBySlot its cell.
	bySlot     []*Entity
	cellBySlot []int32
	// swept is AppendAround's scratch set of cells.
	swept []bool
}

func newGrid(width, height int) grid {
	columns, rows := int32(width*terrain.Block/cellSide+1), int32(height*terrain.Block/cellSide+1)
	return grid{columns: columns, rows: rows, cells: make([][]int32, columns*rows), swept: make([]bool, columns*rows)}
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
	g.cells[e.cell] = append(g.cells[e.cell], e.slot)
	for int(e.slot) >= len(g.bySlot) {
		g.bySlot, g.cellBySlot = append(g.bySlot, make([]*Entity, 64)...), append(g.cellBySlot, make([]int32, 64)...)
	}
	g.bySlot[e.slot], g.cellBySlot[e.slot] = e, e.cell
}

func (g *grid) remove(e *Entity) {
	i := slices.Index(g.cells[e.cell], e.slot)
	g.cells[e.cell], g.bySlot[e.slot] = slices.Delete(g.cells[e.cell], i, i+1), nil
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
			for _, slot := range w.grid.cells[cell] {
				if e := w.grid.bySlot[slot]; within(p, e.Body.At, reach) && !yield(e) {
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

// Cells visits the numbers, which are small, of the cells of the spatial grid
// that hold whatever is Within blocks of p.
func (w *World) Cells(p terrain.Point, blocks float64) iter.Seq[int32] {
	// Written out, this is inlined and allocates nothing.
	return func(yield func(int32) bool) {
		for number := range w.grid.around(p, terrain.Units(blocks)) {
			if !yield(number) {
				return
			}
		}
	}
}

// Slot returns a small number that no other entity has while e is present.
func (e *Entity) Slot() int32 { return e.slot }

// Slots returns a multiple of 64 that is above every entity's slot.
func (w *World) Slots() int { return len(w.grid.bySlot) }

// SlotsIn returns the slots of the entities in a cell. The caller must not change it.
func (w *World) SlotsIn(cell int32) []int32 { return w.grid.cells[cell] }

// AppendAround appends, once each, the entities in the Cells around any of the
// centres. They come in order of slot, which is about their order in memory: a
// pass over thousands of them is otherwise mostly cache misses.
func (w *World) AppendAround(list, centres []*Entity, blocks float64) []*Entity {
	g := &w.grid
	for _, centre := range centres {
		for number := range w.Cells(centre.Body.At, blocks) {
			g.swept[number] = true
		}
	}
	for slot, cell := range g.cellBySlot {
		if g.swept[cell] && g.bySlot[slot] != nil {
			list = append(list, g.bySlot[slot])
		}
	}
	clear(g.swept)
	return list
}
