package motion

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/terrain"
)

// Heading is a direction in 256ths of a turn, clockwise from east.
type Heading uint8

// The compass points.
const (
	East  Heading = 0
	South Heading = 64
	West  Heading = 128
	North Heading = 192
)

// HeadingOf returns the heading nearest to v's direction.
func HeadingOf(v gmath.Vec) Heading {
	return Heading(int(math.Round(math.Atan2(v.Y, v.X) * 128 / math.Pi)))
}

// Vec returns h as a unit vector.
func (h Heading) Vec() gmath.Vec { return gmath.RadToVec(gmath.Rad(float64(h) * math.Pi / 128)) }

// Offset returns a level displacement of the given length along h.
func (h Heading) Offset(units int32) terrain.Point {
	return terrain.Point{X: scale(units, cosines[h], cosineScale), Y: scale(units, cosines[h-South], cosineScale)}
}

const cosineScale = 1 << 12

// cosines is coarse enough that every platform builds the same table, so a
// browser and a server of any architecture take the same step.
var cosines = func() (table [256]int32) {
	for h := range table {
		table[h] = int32(math.Round(Heading(h).Vec().X * cosineScale))
	}
	return table
}()

// scale returns n × numerator / denominator, rounded half away from zero.
func scale(n, numerator, denominator int32) int32 {
	product, half := int64(n)*int64(numerator), int64(denominator/2)
	if product < 0 {
		half = -half
	}
	return int32((product + half) / int64(denominator))
}
