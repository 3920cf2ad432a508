package picture

import "github.com/quasilyte/gmath"

// Back returns where a rider would sit on a creature that faces right: on the top
// edge of its trunk, at x, or with 0 a little behind the trunk's middle.
func (p *Picture) Back(x float64) gmath.Vec {
	trunk, ok := p.BoundsOf(Body)
	if !ok {
		trunk = p.Bounds
	}
	if x == 0 {
		x = trunk.Min.X + 0.38*trunk.Width()
	}
	scale := 64 / max(p.Size.X, p.Size.Y)
	back := gmath.Vec{X: x, Y: trunk.Min.Y + trunk.Height()/2}
	for i := range p.Parts {
		if p.Parts[i].Role != Body {
			continue
		}
		img := p.Parts[i].Render(scale)
		for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
			if img.RGBAAt(int(x*scale), y).A > 127 {
				back.Y = min(back.Y, float64(y)/scale)
				break
			}
		}
	}
	return back
}
