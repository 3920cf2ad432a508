// Package damage finds the parts of a picture that must be painted again.
package damage

import (
	"image"
	"slices"
)

// side is a cell's, in pixels.
const side = 16

// Grid compares what is painted on each frame with the frame before, cell by cell. The zero value is ready.
type Grid struct {
	columns, rows int
	// now and before hold a digest of all that touches each cell, in order, or 0 if nothing does.
	now, before []uint64
}

// Begin starts a frame. At a new size, the frame before counts as empty.
func (g *Grid) Begin(size image.Point) {
	if columns, rows := cellsTo(size.X), cellsTo(size.Y); columns != g.columns || rows != g.rows {
		*g = Grid{columns, rows, make([]uint64, columns*rows), make([]uint64, columns*rows)}
	}
	g.now, g.before = g.before, g.now
	clear(g.now)
}

func cellsTo(pixels int) int { return (pixels + side - 1) / side }

// Add notes something that is painted within an area. Things that look different need different hashes.
func (g *Grid) Add(area image.Rectangle, hash uint64) {
	const mixer = 0x9e3779b97f4a7c15
	area = area.Intersect(image.Rect(0, 0, g.columns*side, g.rows*side))
	for y := area.Min.Y / side; y < cellsTo(area.Max.Y); y++ {
		for i := y*g.columns + area.Min.X/side; i < y*g.columns+cellsTo(area.Max.X); i++ {
			g.now[i] = (g.now[i]^g.now[i]>>32)*mixer + hash | 1
		}
	}
}

// AppendChanged adds areas that cover all that differs from the frame before. They don't overlap.
func (g *Grid) AppendChanged(areas []image.Rectangle) []image.Rectangle {
	return g.appendWhere(areas, func(i int) bool { return g.now[i] != g.before[i] })
}

// AppendPainted adds areas that cover all that is painted. They don't overlap.
func (g *Grid) AppendPainted(areas []image.Rectangle) []image.Rectangle {
	return g.appendWhere(areas, func(i int) bool { return g.now[i] != 0 })
}

// appendWhere joins each run of cells to one of the same extent just above it.
func (g *Grid) appendWhere(areas []image.Rectangle, holds func(cell int) bool) []image.Rectangle {
	first := len(areas)
	for y := range g.rows {
		for x := 0; x < g.columns; x++ {
			from := x
			for x < g.columns && holds(y*g.columns+x) {
				x++
			}
			if x == from {
				continue
			}
			run := image.Rect(from*side, y*side, x*side, (y+1)*side)
			above := func(r image.Rectangle) bool {
				return r.Max.Y == run.Min.Y && r.Min.X == run.Min.X && r.Max.X == run.Max.X
			}
			if i := slices.IndexFunc(areas[first:], above); i >= 0 {
				areas[first+i].Max.Y = run.Max.Y
			} else {
				areas = append(areas, run)
			}
		}
	}
	return areas
}
