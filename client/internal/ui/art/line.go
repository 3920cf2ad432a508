package art

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/cache"
)

const (
	// joinAfter is how often a line is drawn before its letters are joined into
	// one image. A running clock never gets there.
	joinAfter = 20
	// maxLine is the widest that is joined, in pixels, and fits any texture.
	maxLine = 2048
)

type lineKey struct {
	text string
	face text.Face
}

type line struct {
	layers []Layer
	area   image.Rectangle
	drawn  int
}

var lines = cache.New[lineKey, *line](2 << 20) // pixels

// LineOf returns s in white, for one drawing. The corners are measured from the line's top left.
func LineOf(s string, face text.Face) []Layer {
	l, ok := lines.Get(lineKey{s, face})
	if !ok {
		l = &line{}
		for _, glyph := range text.AppendGlyphs(nil, s, face, nil) {
			if corner := (gmath.Vec{X: glyph.X, Y: glyph.Y}); glyph.Image != nil {
				l.layers = append(l.layers, Layer{glyph.Image, corner})
				l.area = l.area.Union(image.Rectangle{Max: glyph.Image.Bounds().Size()}.Add(corner.ToStd()))
			}
		}
		lines.Put(lineKey{s, face}, l, 1+l.area.Dx()*l.area.Dy())
	}
	if l.drawn++; l.drawn == joinAfter && len(l.layers) > 1 && l.area.Dx() <= maxLine {
		joined := Layer{Blank(l.area.Dx(), l.area.Dy()), gmath.VecFromStd(l.area.Min)}
		var op text.DrawOptions
		op.GeoM.Translate(-joined.Corner.X, -joined.Corner.Y)
		text.Draw(joined.Image, s, face, &op)
		l.layers = []Layer{joined}
	}
	return l.layers
}
