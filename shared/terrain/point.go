// Package terrain answers questions about a map's shape: where a body fits,
// what it sees, which room it is in and how it gets somewhere.
package terrain

import (
	"math"

	"github.com/quasilyte/gmath"
)

// Block is the side of a map tile in position units. With 80, the default
// speeds are whole units a tick and a step fits in one msgpack byte.
const Block = 80

// Point is a position in units, exactly as it travels on the wire. Y grows
// southward and Z is altitude.
type Point struct{ X, Y, Z int32 }

// Units converts blocks to the nearest number of position units.
func Units(blocks float64) int32 { return int32(math.Round(blocks * Block)) }

// Blocks converts position units to blocks.
func Blocks(units int32) float64 { return float64(units) / Block }

// PointAt returns the point on the ground at v, which is in blocks.
func PointAt(v gmath.Vec) Point { return Point{X: Units(v.X), Y: Units(v.Y)} }

// Vec returns p's place on the ground, in blocks.
func (p Point) Vec() gmath.Vec { return gmath.Vec{X: Blocks(p.X), Y: Blocks(p.Y)} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y, p.Z + q.Z} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y, p.Z - q.Z} }

// WithZ returns p at altitude z.
func (p Point) WithZ(z int32) Point { return Point{p.X, p.Y, z} }

// Distance returns the distance to q in blocks, altitude included. It is the
// same on every platform.
func (p Point) Distance(q Point) float64 {
	x, y, z := int64(p.X-q.X), int64(p.Y-q.Y), int64(p.Z-q.Z)
	return math.Sqrt(float64(x*x+y*y+z*z)) / Block
}

// GroundDistance returns the distance to q in blocks, ignoring altitude.
func (p Point) GroundDistance(q Point) float64 { return p.Distance(q.WithZ(p.Z)) }

type tile struct{ x, y int32 }

func (p Point) tile() tile { return tile{tileOf(p.X), tileOf(p.Y)} }

func (t tile) centre(z int32) Point {
	return Point{t.x*Block + Block/2, t.y*Block + Block/2, z}
}

// tileOf rounds down, also west and north of the map.
func tileOf(units int32) int32 {
	if units < 0 {
		return (units+1)/Block - 1
	}
	return units / Block
}
