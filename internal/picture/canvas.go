package picture

import (
	"image"
	"math"

	"github.com/quasilyte/gmath"
)

// Canvas draws the whole canvas, with no margin, at about scale pixels a unit.
func (p *Picture) Canvas(scale float64) *image.RGBA {
	whole := func(length float64) int { return max(int(math.Round(length*scale)), 1) }
	dst := image.NewRGBA(image.Rect(0, 0, whole(p.Size.X), whole(p.Size.Y)))
	for i := range p.Parts {
		p.Parts[i].paint(dst, scale, gmath.Vec{})
	}
	return dst
}
