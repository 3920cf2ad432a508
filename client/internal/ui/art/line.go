package art

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/cache"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
)

const (
	// joinAfter is how often a line is drawn before its letters are joined into
	// one image. A running clock never gets there.
	joinAfter = 20
	// maxLine is the widest image of text, in pixels, and fits any texture.
	maxLine = 2048
)

// Line is a line of text. Its layers' corners are measured from its top left.
type Line struct {
	// Letters are white, ready to be tinted. Emoji are not to be.
	Letters, Emoji []Layer

	area image.Rectangle
	// glyphs is set while each of Letters is one glyph.
	glyphs bool
	drawn  int
}

var lines = cache.New[textKey, *Line](2 << 20) // pixels

// LineOf returns s for one drawing.
func LineOf(s string, face text.Face) *Line {
	key := keyOf(s, face)
	l, ok := lines.Get(key)
	if !ok {
		if typeset.Plain(s) {
			l = lineOfGlyphs(s, face)
		} else {
			l = rasterisedLine(s, face)
		}
		lines.Put(key, l, 1+l.area.Dx()*l.area.Dy())
	}
	if l.drawn++; l.drawn == joinAfter && l.glyphs && len(l.Letters) > 1 && l.area.Dx() <= maxLine {
		joined := Layer{Blank(l.area.Dx(), l.area.Dy()), gmath.VecFromStd(l.area.Min)}
		var op text.DrawOptions
		op.GeoM.Translate(-joined.Corner.X, -joined.Corner.Y)
		text.Draw(joined.Image, s, face, &op)
		l.Letters, l.glyphs = []Layer{joined}, false
	}
	return l
}

// lineOfGlyphs uses images that all lines share, so a text that keeps changing costs no uploads.
func lineOfGlyphs(s string, face text.Face) *Line {
	l := &Line{glyphs: true}
	for _, glyph := range text.AppendGlyphs(nil, s, face, nil) {
		if corner := (gmath.Vec{X: glyph.X, Y: glyph.Y}); glyph.Image != nil {
			l.Letters = append(l.Letters, Layer{glyph.Image, corner})
			l.area = l.area.Union(image.Rectangle{Max: glyph.Image.Bounds().Size()}.Add(corner.ToStd()))
		}
	}
	return l
}

func rasterisedLine(s string, face text.Face) *Line {
	bitmap := Layout(s, face).Rasterise()
	l := &Line{area: bitmap.Inked()}
	for tile := l.area; tile.Min.X < l.area.Max.X; tile.Min.X += maxLine {
		tile.Max.X = min(l.area.Max.X, tile.Min.X+maxLine)
		l.Letters = append(l.Letters, Layer{Upload(bitmap.Letters.SubImage(tile)), fromTop(tile.Min, face)})
		if bitmap.Emoji != nil {
			l.Emoji = append(l.Emoji, Layer{Upload(bitmap.Emoji.SubImage(tile)), fromTop(tile.Min, face)})
		}
	}
	return l
}
