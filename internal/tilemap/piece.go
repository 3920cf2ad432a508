package tilemap

import (
	"image"
	"math"

	"github.com/quasilyte/gmath"
)

// Piece is a sprite's frame, or a part of a large one, at one scale. Equal pieces have the same pixels.
type Piece struct {
	Cut
	// quad and part are in pixels from the top left of the whole.
	quad   Quad
	part   image.Rectangle
	smooth bool
	// tinted pales what is translucent, as Tiled does when it multiplies a layer by a colour.
	tinted bool
}

// Size is in pixels.
func (p Piece) Size() image.Point { return p.part.Size() }

// Zoom returns how many times over the piece enlarges its image.
func (p Piece) Zoom() float64 {
	return max(p.quad.Across.Len()/float64(p.Area.Dx()), p.quad.Down.Len()/float64(p.Area.Dy()))
}

// Render draws the piece from its image, whose Size is given. The pixels may be
// at another scale, as those of an SVG are. Nothing outside the cut shows.
func (p Piece) Render(src *image.RGBA, size image.Point) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: p.Size()})
	density := gmath.VecFromStd(src.Rect.Size()).Div(gmath.VecFromStd(size))
	cut := gmath.Rect{Min: gmath.VecFromStd(p.Area.Min).Mul(density), Max: gmath.VecFromStd(p.Area.Max).Mul(density)}
	within := around(cut).Intersect(image.Rectangle{Max: src.Rect.Size()})
	toSource := p.quad.Inverse().Scaled(cut.Size()).Moved(cut.Min)
	// A pixel is the mean of a box of the source. One as wide as a source pixel blends linearly.
	box := gmath.Vec{X: math.Hypot(toSource.Across.X, toSource.Down.X), Y: math.Hypot(toSource.Across.Y, toSource.Down.Y)}
	if p.smooth {
		box = gmath.Vec{X: max(box.X, 1), Y: max(box.Y, 1)}
	}
	// Written this way round, the test also refuses NaN.
	if !(box.X*box.Y > 0 && box.X*box.Y < math.MaxInt32) {
		return dst
	}
	square := p.quad.Square()
	for y := range dst.Rect.Dy() {
		for x := range dst.Rect.Dx() {
			centre := toSource.At(gmath.Vec{X: float64(p.part.Min.X+x) + 0.5, Y: float64(p.part.Min.Y+y) + 0.5})
			sum, weight := p.sample(src, within, centre.Sub(box.Mulf(0.5)), centre.Add(box.Mulf(0.5)))
			if weight == 0 {
				continue
			}
			// A slanted edge fades out. A square one must stay solid, to meet its neighbour.
			if !square {
				weight = box.X * box.Y
			}
			for c, total := range sum {
				dst.Pix[y*dst.Stride+4*x+c] = uint8(total/weight + 0.5)
			}
		}
	}
	return dst
}

// sample adds up the pixels of a box, each by how much of it is inside.
func (p *Piece) sample(src *image.RGBA, within image.Rectangle, low, high gmath.Vec) (sum [4]float64, weight float64) {
	pixels := around(gmath.Rect{Min: low, Max: high}).Intersect(within)
	for y := pixels.Min.Y; y < pixels.Max.Y; y++ {
		height := min(float64(y+1), high.Y) - max(float64(y), low.Y)
		for x := pixels.Min.X; x < pixels.Max.X; x++ {
			share := height * (min(float64(x+1), high.X) - max(float64(x), low.X))
			pixel := [4]uint8(src.Pix[y*src.Stride+4*x:])
			for c := 0; c < 3 && p.tinted; c++ {
				pixel[c] = uint8((int(pixel[c]) + 255 - int(pixel[3])) * int(pixel[3]) / 255)
			}
			for c, value := range pixel {
				sum[c] += share * float64(value)
			}
			weight += share
		}
	}
	return sum, weight
}
