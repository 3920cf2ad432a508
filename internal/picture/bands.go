package picture

import (
	"image"
	"iter"

	"github.com/quasilyte/gmath"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// bandArea is the most pixels in a band. Each takes twelve bytes while it is
// painted, and a browser never gets back the memory of such a burst.
const bandArea = 384 * 384

// Bands yields what Render returns, from the top and some rows at a time. Each
// band's bounds are measured from the Area's top left, and the next overwrites it.
func (p *Part) Bands(scale float64) iter.Seq[*image.RGBA] {
	return func(yield func(*image.RGBA) bool) {
		area := p.Area(scale)
		w, h := area.Dx(), area.Dy()
		if w*h <= bandArea || p.png != nil {
			whole := p.Render(scale)
			whole.Rect = whole.Rect.Sub(area.Min)
			yield(whole)
			return
		}
		rows := max(1, bandArea/w)
		band := image.NewRGBA(image.Rect(0, 0, w, rows))
		stroker := rasterx.NewStroker(w, rows, &stepper{Scanner: rasterx.NewScannerGV(0, 0, band, band.Rect)})
		for y := 0; y < h; y += rows {
			band.Rect = image.Rect(0, y, w, min(y+rows, h))
			band.Pix = band.Pix[:band.Rect.Dy()*band.Stride]
			clear(band.Pix)
			if trace(stroker, p.paths, scale, gmath.VecFromStd(area.Min).Neg()); !yield(band) {
				return
			}
		}
	}
}

// stepper cuts tall lines short. In an area as small as a band the rasteriser
// counts in 512ths of a pixel, and a line drifts by up to one for each row.
type stepper struct {
	rasterx.Scanner
	pen fixed.Point26_6
}

func (s *stepper) Start(p fixed.Point26_6) {
	s.Scanner.Start(p)
	s.pen = p
}

func (s *stepper) Line(to fixed.Point26_6) {
	const stepRows, mostSteps = 16, 256
	way := to.Sub(s.pen)
	steps := min(1+int64(max(way.Y, -way.Y).Floor()/stepRows), mostSteps)
	for i := int64(1); i <= steps; i++ {
		s.Scanner.Line(s.pen.Add(fixed.Point26_6{X: fixed.Int26_6(int64(way.X) * i / steps), Y: fixed.Int26_6(int64(way.Y) * i / steps)}))
	}
	s.pen = to
}
