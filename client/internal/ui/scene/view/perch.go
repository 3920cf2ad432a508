package view

import (
	"iter"

	"github.com/quasilyte/gmath"
)

// settleTime is how long a better place must stay free before a sign moves there, in seconds.
const settleTime = 0.5

// Side is a place beside a creature.
type Side uint8

// The sides. Nowhere is a sign that has no room.
const (
	Nowhere Side = iota
	Above
	AboveLeft
	AboveRight
	Below
	BelowLeft
	BelowRight
	Left
	Right
)

// Beside returns where a sign of some size lies on that side of body.
func (s Side) Beside(body gmath.Rect, size gmath.Vec) gmath.Rect {
	middle := body.Min.Add(body.Max).Mulf(0.5)
	corner := gmath.Vec{X: middle.X - size.X/2, Y: body.Min.Y - size.Y}
	switch s {
	case AboveLeft, BelowLeft:
		corner.X = middle.X - size.X
	case AboveRight, BelowRight:
		corner.X = middle.X
	case Left:
		corner = gmath.Vec{X: body.Min.X - size.X, Y: middle.Y - size.Y/2}
	case Right:
		corner = gmath.Vec{X: body.Max.X, Y: middle.Y - size.Y/2}
	}
	if s.IsBelow() {
		corner.Y = body.Max.Y
	}
	return gmath.Rect{Min: corner, Max: corner.Add(size)}
}

// IsAbove reports whether the side is over the head.
func (s Side) IsAbove() bool { return s == Above || s == AboveLeft || s == AboveRight }

// IsBelow reports whether the side is under the feet.
func (s Side) IsBelow() bool { return s == Below || s == BelowLeft || s == BelowRight }

// Perch is what a plate, marker or bubble remembers between frames. The zero value is ready.
type Perch struct {
	Side Side
	// Age is how long it has been on that side, in seconds.
	Age float64
	// tempted is how long a better side has been free.
	tempted float64
	placed  bool
}

// Room gives signs places that cover neither a creature nor each other. The zero value is ready.
type Room struct {
	// taken holds each area in every cell of the screen that it touches.
	taken [rows][columns][]gmath.Rect
}

// The outermost cells go on for ever.
const columns, rows, cellWidth, cellHeight = 32, 24, 96, 64

func (r *Room) cellsOf(area gmath.Rect) iter.Seq[*[]gmath.Rect] {
	column := func(x float64) int { return gmath.Clamp(int(x/cellWidth), 0, columns-1) }
	row := func(y float64) int { return gmath.Clamp(int(y/cellHeight), 0, rows-1) }
	return func(yield func(*[]gmath.Rect) bool) {
		for y := row(min(area.Min.Y, area.Max.Y)); y <= row(area.Max.Y); y++ {
			for x := column(min(area.Min.X, area.Max.X)); x <= column(area.Max.X); x++ {
				if !yield(&r.taken[y][x]) {
					return
				}
			}
		}
	}
}

// Clear frees everything.
func (r *Room) Clear() {
	for cell := range r.cellsOf(gmath.Rect{Max: gmath.Vec{X: columns * cellWidth, Y: rows * cellHeight}}) {
		*cell = (*cell)[:0]
	}
}

// Keep keeps signs off an area.
func (r *Room) Keep(area gmath.Rect) {
	for cell := range r.cellsOf(area) {
		*cell = append(*cell, area)
	}
}

// Place finds room for a sign beside body, on the first of sides that is free.
// A sign leaves at once when it is in the way but is slow to come back, so it
// does not flicker. dt is in seconds.
func (r *Room) Place(p *Perch, sides []Side, body gmath.Rect, size gmath.Vec, dt float64) (gmath.Rect, bool) {
	best := Nowhere
	for _, side := range sides {
		if r.free(side.Beside(body, size)) {
			best = side
			break
		}
	}
	p.Age, p.tempted = p.Age+dt, p.tempted+dt
	if best == p.Side {
		p.tempted = 0
	} else if !p.placed || p.tempted >= settleTime || p.Side != Nowhere && !r.free(p.Side.Beside(body, size)) {
		*p = Perch{Side: best}
	}
	if p.placed = true; p.Side == Nowhere {
		return gmath.Rect{}, false
	}
	area := p.Side.Beside(body, size)
	r.Keep(area)
	return area, true
}

func (r *Room) free(area gmath.Rect) bool {
	area = Grow(area, -0.01) // touching is not covering, however it rounds
	for cell := range r.cellsOf(area) {
		for _, other := range *cell {
			if other.Min.Y < area.Max.Y && area.Min.Y < other.Max.Y && other.Min.X < area.Max.X && area.Min.X < other.Max.X {
				return false
			}
		}
	}
	return true
}
