// Package cover finds the blocks that a collision shape makes solid.
package cover

import (
	"image"
	"math"
	"slices"

	"github.com/quasilyte/gmath"
)

const (
	// rows is how many lines are measured across each block.
	rows = 8
	// enough is the share of a block that a shape must cover to make it solid.
	enough = 0.35
	// thin is the width in blocks below which a shape is a line, as a fence is.
	thin = 0.7
)

// Shape is an outline in blocks.
type Shape struct {
	Points []gmath.Vec
	// Open is set for a line, which has no inside.
	Open bool
}

// Bounds returns the rectangle that holds the shape, which must have a point.
func (s Shape) Bounds() gmath.Rect {
	b := gmath.Rect{Min: s.Points[0], Max: s.Points[0]}
	for _, p := range s.Points {
		b.Min = gmath.Vec{X: min(b.Min.X, p.X), Y: min(b.Min.Y, p.Y)}
		b.Max = gmath.Vec{X: max(b.Max.X, p.X), Y: max(b.Max.Y, p.Y)}
	}
	return b
}

// Mapped returns the shape with each point moved.
func (s Shape) Mapped(move func(gmath.Vec) gmath.Vec) Shape {
	moved := Shape{Points: make([]gmath.Vec, len(s.Points)), Open: s.Open}
	for i, p := range s.Points {
		moved.Points[i] = move(p)
	}
	return moved
}

// Cost returns about how many steps Blocks takes.
func (s Shape) Cost() float64 {
	size := s.Bounds().Size()
	return rows * ((size.X+1)*(size.Y+1) + float64(len(s.Points))*(size.X+size.Y+1))
}

// Blocks returns those that the shape covers by about a third or more. A thin or
// small shape takes the blocks that its middle runs through, so every shape has one.
func (s Shape) Blocks() []image.Point {
	b := s.Bounds()
	from, to := b.Min.Add(b.Max).Mulf(0.5), b.Min.Add(b.Max).Mulf(0.5)
	// The ends are drawn in, or a line that only touches a block would take it.
	switch reach := b.Size().Mulf(0.5).Sub(gmath.Vec{X: enough, Y: enough}); {
	case s.Open:
		var blocks []image.Point
		for i, p := range s.Points {
			blocks = append(blocks, line(s.Points[max(i-1, 0)], p)...)
		}
		return blocks
	case b.Height() < thin && reach.X > 0:
		from.X, to.X = from.X-reach.X, to.X+reach.X
	case b.Width() < thin && reach.Y > 0:
		from.Y, to.Y = from.Y-reach.Y, to.Y+reach.Y
	default:
		if blocks := s.inside(b); blocks != nil {
			return blocks
		}
	}
	return line(from, to)
}

func line(from, to gmath.Vec) (blocks []image.Point) {
	steps := math.Ceil(from.DistanceTo(to)*rows) + 1
	for step := 0.0; step <= steps; step++ {
		p := from.LinearInterpolate(to, step/steps)
		blocks = append(blocks, image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))))
	}
	return slices.Compact(blocks)
}

func (s Shape) inside(b gmath.Rect) (blocks []image.Point) {
	west := math.Floor(b.Min.X)
	covered := make([]float64, int(b.Max.X-west)+1)
	for y := math.Floor(b.Min.Y); y < b.Max.Y; y++ {
		clear(covered)
		for row := range rows {
			for span := range slices.Chunk(s.crossings(y+(float64(row)+0.5)/rows), 2) {
				from, to := max(span[0], b.Min.X)-west, min(span[1], b.Max.X)-west
				for x := math.Floor(from); x < to; x++ {
					covered[int(x)] += (min(x+1, to) - max(x, from)) / rows
				}
			}
		}
		for x, share := range covered {
			if share >= enough {
				blocks = append(blocks, image.Pt(int(west)+x, int(y)))
			}
		}
	}
	return blocks
}

// crossings returns where the outline crosses a row, from west to east. There is an even number.
func (s Shape) crossings(y float64) (xs []float64) {
	for i, a := range s.Points {
		if b := s.Points[(i+1)%len(s.Points)]; (a.Y <= y) != (b.Y <= y) {
			xs = append(xs, a.X+(b.X-a.X)*(y-a.Y)/(b.Y-a.Y))
		}
	}
	slices.Sort(xs)
	return xs
}
