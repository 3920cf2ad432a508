package editor

import (
	"math"

	"github.com/quasilyte/gmath"
)

const (
	// pull is how near a line must be to catch an edge.
	pull = 6
	// margin is the usual distance from the screen's edge, and spacing from another widget.
	margin, spacing = 16, 8
)

// Snapping says what a drag is drawn to. Lines of the screen and of widgets come before the grid.
type Snapping struct {
	Grid, Screen, Widgets bool
	GridSize              float64
}

var defaultSnapping = Snapping{Grid: true, Screen: true, Widgets: true, GridSize: 8}

// Guide is a line, along one axis, that a dragged widget lies on.
type Guide struct{ From, To gmath.Vec }

// span is a rectangle on one axis.
type span struct{ from, to float64 }

func horizontal(r gmath.Rect) span { return span{r.Min.X, r.Max.X} }
func vertical(r gmath.Rect) span   { return span{r.Min.Y, r.Max.Y} }

func (s span) middle() float64 { return (s.from + s.to) / 2 }

func (s span) near(other span) bool { return near(s.from, other.from) && near(s.to, other.to) }

// near allows for the rounding of a layout's numbers.
func near(a, b float64) bool { return math.Abs(a-b) < 0.1 }

func (s span) at(part part) float64 { return [...]float64{s.from, s.middle(), s.to}[part] }

type part int

const (
	nearEdge part = iota
	middle
	farEdge
)

// line catches one part of a span. It comes from a widget's area, or else from the screen.
type line struct {
	at      float64
	catches part
	widget  *gmath.Rect
}

// ruler snaps along one axis of the screen.
type ruler struct {
	length, step float64
	lines        []line
}

func (s Snapping) ruler(length float64, others []neighbour, axis func(gmath.Rect) span) ruler {
	r := ruler{length: length, step: 1}
	if s.Grid {
		r.step = max(1, s.GridSize)
	}
	if s.Screen {
		r.lines = []line{{0, nearEdge, nil}, {margin, nearEdge, nil}, {length / 2, middle, nil}, {length - margin, farEdge, nil}, {length, farEdge, nil}}
	}
	if !s.Widgets {
		return r
	}
	for _, other := range others {
		o, area := axis(other.area), &other.area
		r.lines = append(r.lines, line{o.from, nearEdge, area}, line{o.middle(), middle, area}, line{o.to, farEdge, area},
			line{o.to + spacing, nearEdge, area}, line{o.from - spacing, farEdge, area}, line{o.to, nearEdge, area}, line{o.from, farEdge, area})
	}
	return r
}

// correction returns how far s must move for one of its parts to be snapped.
func (r ruler) correction(s span, parts ...part) float64 {
	best := math.Inf(1)
	for _, l := range r.lines {
		for _, part := range parts {
			if off := l.at - s.at(part); l.catches == part && math.Abs(off) < math.Abs(best) {
				best = off
			}
		}
	}
	if math.Abs(best) <= pull {
		return best
	}
	edge := s.at(parts[0])
	return math.Round(edge/r.step)*r.step - edge
}

func (r ruler) move(s span, by float64) span {
	by += r.correction(span{s.from + by, s.to + by}, nearEdge, middle, farEdge)
	by = gmath.Clamp(by, -s.from, r.length-s.to)
	return span{s.from + by, s.to + by}
}

// stretch moves the edge on one side, leaving s at least so long unless it was shorter.
func (r ruler) stretch(s span, side int, by, least float64) span {
	least = min(math.Ceil(least), s.to-s.from)
	moved := span{s.from + by, s.to + by}
	if side < 0 {
		s.from = gmath.Clamp(moved.from+r.correction(moved, nearEdge), 0, s.to-least)
	} else if side > 0 {
		s.to = gmath.Clamp(moved.to+r.correction(moved, farEdge), s.from+least, r.length)
	}
	return s
}

// guides returns the lines that area lies on: across the screen, or as far as the widget that they come from.
func (s Snapping) guides(area gmath.Rect, screen gmath.Vec, others []neighbour) (guides []Guide) {
	reach := func(l line, axis func(gmath.Rect) span) span {
		if l.widget == nil {
			return axis(gmath.Rect{Max: screen})
		}
		return span{min(axis(area).from, axis(*l.widget).from), max(axis(area).to, axis(*l.widget).to)}
	}
	for _, l := range s.ruler(screen.X, others, horizontal).lines {
		if along := reach(l, vertical); near(horizontal(area).at(l.catches), l.at) {
			guides = append(guides, Guide{gmath.Vec{X: l.at, Y: along.from}, gmath.Vec{X: l.at, Y: along.to}})
		}
	}
	for _, l := range s.ruler(screen.Y, others, vertical).lines {
		if along := reach(l, horizontal); near(vertical(area).at(l.catches), l.at) {
			guides = append(guides, Guide{gmath.Vec{X: along.from, Y: l.at}, gmath.Vec{X: along.to, Y: l.at}})
		}
	}
	return guides
}
