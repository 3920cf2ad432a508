package picture

import (
	"image"
	"math"

	"github.com/quasilyte/gmath"
)

// Hull is an octagon with upright and diagonal sides, whose corners are on whole
// pixels. Drawing only what is inside it spares the clear corners of an image.
type Hull struct {
	// reach is how far the hull goes towards each of the headings.
	reach [8]float64
	holds bool
}

// headings go clockwise from the east.
var headings = [8]gmath.Vec{{X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}}

// HullOf surrounds what is painted, and the half pixel beyond it that a filter
// spreads to. It is measured from the image's top left.
func HullOf(pixels *image.RGBA) (h Hull) {
	whole := *pixels
	whole.Rect = image.Rectangle{Max: pixels.Rect.Size()}
	h.AddBand(&whole, whole.Rect.Size())
	return h
}

// AddBand grows the hull as HullOf would, round some rows of an image of a size.
func (h *Hull) AddBand(band *image.RGBA, size image.Point) {
	for y := band.Rect.Min.Y; y < band.Rect.Max.Y; y++ {
		row, left, right := band.Pix[band.PixOffset(0, y):], 0, size.X
		for left < right && row[4*left+3] == 0 {
			left++
		}
		for left < right && row[4*right-1] == 0 {
			right--
		}
		if left < right {
			inked := image.Rect(left, y, right, y+1).Inset(-1).Intersect(image.Rectangle{Max: size})
			for _, corner := range [...]image.Point{inked.Min, inked.Max, {inked.Min.X, inked.Max.Y}, {inked.Max.X, inked.Min.Y}} {
				h.Add(gmath.VecFromStd(corner))
			}
		}
	}
}

// Add grows the hull to hold a point.
func (h *Hull) Add(p gmath.Vec) {
	for i, heading := range headings {
		if reach := math.Ceil(p.Dot(heading)); !h.holds || reach > h.reach[i] {
			h.reach[i] = reach
		}
	}
	h.holds = true
}

// Bounds returns the box around the hull.
func (h *Hull) Bounds() gmath.Rect {
	return gmath.Rect{Min: gmath.Vec{X: -h.reach[4], Y: -h.reach[6]}, Max: gmath.Vec{X: h.reach[0], Y: h.reach[2]}}
}

// Corners returns the corners clockwise, from the lower end of the right side. Some may coincide.
func (h *Hull) Corners() [8]gmath.Vec {
	r := h.reach
	return [8]gmath.Vec{
		{X: r[0], Y: r[1] - r[0]}, {X: r[1] - r[2], Y: r[2]}, {X: r[2] - r[3], Y: r[2]}, {X: -r[4], Y: r[3] - r[4]},
		{X: -r[4], Y: r[4] - r[5]}, {X: r[6] - r[5], Y: -r[6]}, {X: r[7] - r[6], Y: -r[6]}, {X: r[0], Y: r[0] - r[7]},
	}
}
