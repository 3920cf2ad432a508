package kit

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"
)

// Sweep is Picture for only the share of the image that a clock's hand has yet to pass.
func (c Canvas) Sweep(image *ebiten.Image, r gmath.Rect, share float64, tint color.NRGBA) {
	if image != nil && share > 0 {
		c.add(mark{kind: sweepMark, area: c.device(r), image: image, share: min(share, 1)}, tint)
	}
}

// paintSweep draws a fan from twelve o'clock backwards, with a spoke to each corner.
func paintSweep(dst *ebiten.Image, m mark) {
	half := gmath.VecFromStd(m.image.Bounds().Size()).Mulf(0.5)
	corner := m.area.Center().Sub(half).Rounded()
	vertex := func(src gmath.Vec) ebiten.Vertex { return tinted(corner.Add(src), src, m.tint) }
	vertices, indices := []ebiten.Vertex{vertex(half)}, []uint16(nil)
	for eighth := range uint16(math.Ceil(m.share*8)) + 1 {
		sin, cos := math.Sincos(2 * math.Pi * min(float64(eighth)/8, m.share))
		spoke := gmath.Vec{X: -sin, Y: -cos}.Divf(max(math.Abs(sin), math.Abs(cos)))
		if vertices = append(vertices, vertex(half.Add(half.Mul(spoke)))); eighth > 0 {
			indices = append(indices, 0, eighth, eighth+1)
		}
	}
	dst.DrawTriangles(vertices, indices, m.image, nil)
}

func tinted(dst, src gmath.Vec, tint color.NRGBA) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: float32(dst.X), DstY: float32(dst.Y), SrcX: float32(src.X), SrcY: float32(src.Y),
		ColorR: float32(tint.R) / 255, ColorG: float32(tint.G) / 255, ColorB: float32(tint.B) / 255, ColorA: float32(tint.A) / 255,
	}
}
