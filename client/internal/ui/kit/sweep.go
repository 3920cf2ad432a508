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

// addSweep adds a fan from twelve o'clock backwards, with a spoke to each corner.
func (u *UI) addSweep(p *patch) {
	whole, shift := gmath.RectFromStd(p.image.Bounds()), p.to.Min.Sub(p.from.Min)
	half := whole.Size().Mulf(0.5)
	hub := whole.Min.Add(half).Add(shift)
	tip := func(eighth int) gmath.Vec {
		sin, cos := math.Sincos(2 * math.Pi * min(float64(eighth)/8, p.share))
		return hub.Add(half.Mul(gmath.Vec{X: -sin, Y: -cos}).Divf(max(math.Abs(sin), math.Abs(cos))))
	}
	for eighth := range int(math.Ceil(p.share * 8)) {
		first := uint32(len(u.vertices))
		for i, at := range clipPolygon([]gmath.Vec{hub, tip(eighth), tip(eighth + 1)}, p.to) {
			if u.vertices = append(u.vertices, tinted(at, at.Sub(shift), p.tint)); i >= 2 {
				u.indices = append(u.indices, first, first+uint32(i)-1, first+uint32(i))
			}
		}
	}
}

func tinted(dst, src gmath.Vec, tint color.NRGBA) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: float32(dst.X), DstY: float32(dst.Y), SrcX: float32(src.X), SrcY: float32(src.Y),
		ColorR: float32(tint.R) / 255, ColorG: float32(tint.G) / 255, ColorB: float32(tint.B) / 255, ColorA: float32(tint.A) / 255,
	}
}
