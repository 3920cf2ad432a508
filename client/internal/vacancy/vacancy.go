// Package vacancy finds room on a screen.
package vacancy

import (
	"math"

	"github.com/quasilyte/gmath"
)

// Obstacle is an area, and how bad it is to cover a pixel of it.
type Obstacle struct {
	gmath.Rect
	Weight float64
}

// Find returns the corner at which a box covers least of what is taken, and of
// such corners the nearest to wished. It leaves a margin at the screen's edges where it can.
func Find(size, screen, wished gmath.Vec, margin float64, taken []Obstacle) (best gmath.Vec) {
	last := screen.Sub(size).Sub(gmath.Vec{X: margin, Y: margin})
	xs, ys := []float64{margin, last.X, wished.X}, []float64{margin, last.Y, wished.Y}
	for _, r := range taken {
		xs, ys = append(xs, r.Min.X-size.X, r.Max.X), append(ys, r.Min.Y-size.Y, r.Max.Y)
	}
	least := math.Inf(1)
	for _, x := range xs {
		for _, y := range ys {
			corner := gmath.Vec{X: max(0, min(x, last.X)), Y: max(0, min(y, last.Y))}
			cost := corner.DistanceTo(wished) / screen.Len()
			for _, r := range taken {
				cost += r.Weight * max(0, min(r.Max.X, corner.X+size.X)-max(r.Min.X, corner.X)) * max(0, min(r.Max.Y, corner.Y+size.Y)-max(r.Min.Y, corner.Y))
			}
			if cost < least {
				best, least = corner, cost
			}
		}
	}
	return best
}
