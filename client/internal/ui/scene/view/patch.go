package view

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Patch is a warned area as a sheet that can be drawn in strips. Its depth runs
// from 0 to 1 in the way that it fills, and its breadth from one side to the other.
type Patch game.Area

// Point returns a place in the patch, in blocks.
func (p Patch) Point(depth, breadth float64) gmath.Vec {
	way := p.Heading.Vec()
	reach := gmath.Lerp(terrain.Blocks(p.InnerRadius), terrain.Blocks(p.Radius), depth)
	if p.Shape == content.WarnLine {
		return p.At.Vec().Add(way.Mulf(reach)).Add(gmath.Vec{X: -way.Y, Y: way.X}.Mulf((breadth - 0.5) * terrain.Blocks(p.Width)))
	}
	return p.At.Vec().Add(way.Rotated(gmath.Rad((breadth - 0.5) * p.sweep())).Mulf(reach))
}

// sweep is the angle that a round patch covers.
func (p Patch) sweep() float64 {
	if p.Shape == content.WarnCone {
		return float64(p.Degrees) * math.Pi / 180
	}
	return 2 * math.Pi
}

// Round reports whether the patch goes all the way round, and so has no sides.
func (p Patch) Round() bool { return p.Shape != content.WarnLine && p.sweep() >= 2*math.Pi }

// Span returns the patch's breadth at a depth, in blocks.
func (p Patch) Span(depth float64) float64 {
	if p.Shape == content.WarnLine {
		return terrain.Blocks(p.Width)
	}
	return p.sweep() * p.Point(depth, 0).DistanceTo(p.At.Vec())
}

// Length returns the patch's depth, in blocks.
func (p Patch) Length() float64 { return terrain.Blocks(p.Radius - p.InnerRadius) }

// AppendRow appends the corners of the line across the patch at a depth. Every row has as many.
func (p Patch) AppendRow(points []gmath.Vec, depth float64) []gmath.Vec {
	segments := 1
	if p.Shape != content.WarnLine {
		segments = 2 + int(p.sweep()*12)
	}
	for i := range segments + 1 {
		points = append(points, p.Point(depth, float64(i)/float64(segments)))
	}
	return points
}
