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
func paintSweep(dst *ebiten.Image, m *mark) {
	half, corner := gmath.VecFromStd(m.image.Bounds().Size()).Mulf(0.5), m.centred(m.image)
	hub := corner.Add(half)
	tip := func(eighth int) gmath.Vec {
		sin, cos := math.Sincos(2 * math.Pi * min(float64(eighth)/8, m.share))
		return hub.Add(half.Mul(gmath.Vec{X: -sin, Y: -cos}).Divf(max(math.Abs(sin), math.Abs(cos))))
	}
	var vertices []ebiten.Vertex
	var indices []uint16
	for eighth := range int(math.Ceil(m.share * 8)) {
		first := uint16(len(vertices))
		for i, p := range clipPolygon([]gmath.Vec{hub, tip(eighth), tip(eighth + 1)}, m.clip) {
			if vertices = append(vertices, tinted(p, p.Sub(corner), m.tint)); i >= 2 {
				indices = append(indices, first, first+uint16(i)-1, first+uint16(i))
			}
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
