package released

import (
	"errors"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/quasilyte/gmath"
	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// paintPaths leaves the paths unchanged. oksvg transforms points but not
// strokes, so widths and dashes are scaled here.
func paintPaths(dst *image.RGBA, paths []oksvg.SvgPath, scale float64, shift gmath.Vec) {
	w, h := dst.Rect.Dx(), dst.Rect.Dy()
	trace(rasterx.NewDasher(w, h, rasterx.NewScannerGV(w, h, dst, dst.Rect)), paths, scale, shift)
}

func trace(dasher *rasterx.Dasher, paths []oksvg.SvgPath, scale float64, shift gmath.Vec) {
	transform := rasterx.Identity.Translate(shift.X, shift.Y).Scale(scale, scale)
	for _, path := range paths {
		scaleStroke(&path, scale)
		path.DrawTransformed(dasher, 1, transform)
	}
}

func scaleStroke(path *oksvg.SvgPath, scale float64) {
	path.LineWidth *= scale
	path.DashOffset *= scale
	var dashes []float64
	period := 0.0
	for _, dash := range path.Dash {
		dashes = append(dashes, dash*scale)
		period += dash * scale
	}
	if period < 0.5 || slices.Min(dashes) < 0 { // too fine to see or invalid, and slow to trace
		dashes = nil
	}
	path.Dash = dashes
}

// ruler is a scanner that paints nothing and notes where it is sent.
type ruler struct {
	rasterx.Scanner
	points []gmath.Vec
}

func newRuler() *ruler {
	none := image.NewRGBA(image.Rectangle{})
	return &ruler{Scanner: rasterx.NewScannerGV(0, 0, none, none.Rect)}
}

func (r *ruler) Start(p fixed.Point26_6) { r.Line(p) }
func (r *ruler) Draw()                   {}
func (r *ruler) Line(p fixed.Point26_6) {
	r.points = append(r.points, gmath.Vec{X: float64(p.X) / 64, Y: float64(p.Y) / 64})
}

// ownScale returns how much a path's transforms enlarge it. oksvg keeps the
// matrix to itself, so a known triangle is sent through it.
func ownScale(path oksvg.SvgPath) float64 {
	const side = 256
	path.Path = nil
	path.Path.Start(fixed.P(0, 0))
	path.Path.Line(fixed.P(side, 0))
	path.Path.Line(fixed.P(0, side))
	path.SetFillColor(color.Black)
	path.SetLineColor(nil)
	r := newRuler()
	path.Draw(rasterx.NewDasher(0, 0, r), 1)
	a, b := r.points[1].Sub(r.points[0]), r.points[2].Sub(r.points[0])
	return math.Sqrt(math.Abs(a.X*b.Y-a.Y*b.X)) / side
}

// measure settles the part's stroke widths and sets its bounds, cut to the canvas and a margin.
func (p *Part) measure(canvas gmath.Vec) error {
	for i := range p.paths {
		scaleStroke(&p.paths[i], ownScale(p.paths[i]))
	}
	r := newRuler()
	trace(rasterx.NewDasher(0, 0, r), p.paths, 1, p.origin.Neg())
	low, high := canvas.Mulf(2), canvas.Neg()
	for _, point := range r.points {
		if point.Len() > 100*canvas.Len() {
			return errors.New("a shape lies far outside the canvas")
		}
		low = gmath.Vec{X: min(low.X, point.X), Y: min(low.Y, point.Y)}
		high = gmath.Vec{X: max(high.X, point.X), Y: max(high.Y, point.Y)}
	}
	const margin = 0.1
	p.Bounds = gmath.Rect{
		Min: gmath.Vec{X: max(low.X, -margin*canvas.X), Y: max(low.Y, -margin*canvas.Y)},
		Max: gmath.Vec{X: min(high.X, (1+margin)*canvas.X), Y: min(high.Y, (1+margin)*canvas.Y)},
	}
	return nil
}
