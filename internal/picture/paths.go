package picture

import (
	"image"
	"image/color"

	"github.com/quasilyte/gmath"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"github.com/wildbond/wildbond/internal/svg/geom"
	"github.com/wildbond/wildbond/internal/svg/plain"
)

var (
	caps  = map[geom.Cap]rasterx.CapFunc{geom.ButtCap: rasterx.ButtCap, geom.RoundCap: rasterx.RoundCap, geom.SquareCap: rasterx.SquareCap}
	joins = map[geom.Join]rasterx.JoinMode{"": rasterx.Bevel, geom.BevelJoin: rasterx.Bevel, geom.RoundJoin: rasterx.Round, geom.MiterJoin: rasterx.Miter}
)

func paintPaths(dst *image.RGBA, shapes []plain.Shape, scale float64, shift gmath.Vec) {
	w, h := dst.Rect.Dx(), dst.Rect.Dy()
	trace(rasterx.NewStroker(w, h, rasterx.NewScannerGV(w, h, dst, dst.Rect)), shapes, scale, shift)
}

func trace(stroker *rasterx.Stroker, shapes []plain.Shape, scale float64, shift gmath.Vec) {
	for _, s := range shapes {
		if filler := &stroker.Filler; s.Fill.A != 0 {
			filler.Clear()
			follow(filler, s.Path, scale, shift)
			if s.Gradient == nil {
				filler.SetColor(s.Fill)
			} else {
				filler.SetColor(gradientOver(filler.GetPathExtent(), *s.Gradient, s.Fill))
			}
			filler.Draw()
		}
		if pen := s.Pen; s.Stroke.A != 0 {
			stroker.Clear()
			stroker.SetStroke(toFixed(pen.Width*scale), toFixed(pen.MiterLimit), caps[pen.Cap], caps[pen.Cap], nil, joins[pen.Join])
			follow(stroker, s.Path, scale, shift)
			stroker.SetColor(s.Stroke)
			stroker.Draw()
		}
	}
}

func gradientOver(extent fixed.Rectangle26_6, g rasterx.Gradient, fill color.NRGBA) rasterx.ColorFunc {
	size := extent.Max.Sub(extent.Min)
	g.Bounds.X, g.Bounds.Y = float64(extent.Min.X)/64, float64(extent.Min.Y)/64
	g.Bounds.W, g.Bounds.H = float64(max(size.X, 1))/64, float64(max(size.Y, 1))/64
	if shading, ok := g.GetColorFunction(float64(fill.A) / 255).(rasterx.ColorFunc); ok {
		return shading
	}
	return func(int, int) color.Color { return g.Stops[0].StopColor }
}

func toFixed(n float64) fixed.Int26_6 { return fixed.Int26_6(n*64 + 0.5) }

func follow(to rasterx.Adder, path geom.Path, scale float64, shift gmath.Vec) {
	at := func(v gmath.Vec) fixed.Point26_6 {
		return fixed.Point26_6{X: toFixed(v.X*scale + shift.X), Y: toFixed(v.Y*scale + shift.Y)}
	}
	for sub := range path.Subpaths {
		to.Start(at(sub[0].To))
		for _, s := range sub[1:] {
			switch s.Op {
			case geom.Line:
				to.Line(at(s.To))
			case geom.Cubic:
				to.CubeBezier(at(s.C1), at(s.C2), at(s.To))
			}
		}
		to.Stop(sub[len(sub)-1].Op == geom.Close)
	}
}

// ruler is a scanner that paints nothing and notes where it is sent.
type ruler struct {
	rasterx.Scanner
	bounds gmath.Rect
}

func (r *ruler) Start(p fixed.Point26_6) { r.Line(p) }
func (r *ruler) Draw()                   {}
func (r *ruler) Line(p fixed.Point26_6) {
	r.bounds = geom.Grow(r.bounds, gmath.Vec{X: float64(p.X) / 64, Y: float64(p.Y) / 64})
}

// measure returns what shapes cover of the canvas and a margin.
func measure(shapes []plain.Shape, canvas gmath.Vec) gmath.Rect {
	none := image.NewRGBA(image.Rectangle{})
	r := &ruler{rasterx.NewScannerGV(0, 0, none, none.Rect), geom.Nowhere}
	trace(rasterx.NewStroker(0, 0, r), shapes, 1, gmath.Vec{})
	const margin = 0.1
	return gmath.Rect{
		Min: gmath.Vec{X: max(r.bounds.Min.X, -margin*canvas.X), Y: max(r.bounds.Min.Y, -margin*canvas.Y)},
		Max: gmath.Vec{X: min(r.bounds.Max.X, (1+margin)*canvas.X), Y: min(r.bounds.Max.Y, (1+margin)*canvas.Y)},
	}
}
