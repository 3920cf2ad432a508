package picture

import (
	"image"

	"github.com/quasilyte/gmath"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"github.com/wildbond/wildbond/internal/svg/plain"
)

// bandArea is the most pixels that are painted at once. The rasteriser needs
// eight bytes for each, and a browser never gets back the memory of such a burst.
const bandArea = 384 * 384

// paintPaths paints a large image a band of rows at a time.
func paintPaths(dst *image.RGBA, shapes []plain.Shape, scale float64, shift gmath.Vec) {
	scanner := rasterx.NewScannerGV(0, 0, dst, dst.Rect)
	w, h := dst.Rect.Dx(), dst.Rect.Dy()
	if w*h <= bandArea {
		trace(rasterx.NewStroker(w, h, scanner), shapes, scale, shift)
		return
	}
	rows := max(1, bandArea/w)
	stroker := rasterx.NewStroker(w, rows, &stepper{Scanner: scanner})
	for y := 0; y < h; y += rows {
		scanner.Dest = dst.SubImage(image.Rect(0, y, w, y+rows)).(*image.RGBA)
		trace(stroker, shapes, scale, shift)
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
