package typeset

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"github.com/quasilyte/gmath"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// openType is a typeface from a font file.
type openType struct{ *font.Face }

var (
	shaper     shaping.HarfbuzzShaper
	rasteriser vector.Rasterizer
)

func pixels(length fixed.Int26_6) float64 { return float64(length) / 64 }

// shape returns a run's glyphs from left to right.
func (f openType) shape(r run) []shaping.Glyph {
	text := []rune(r.text)
	in := shaping.Input{Text: text, RunEnd: len(text), Face: f.Face, Size: fixed.Int26_6(r.size * 64), Script: r.script}
	if r.rtl {
		in.Direction = di.DirectionRTL
	}
	return shaper.ShapeNoExtents(in).Glyphs
}

// advance shares a ligature's width evenly among its characters.
func (f openType) advance(r run, end int) (width float64) {
	before := utf8.RuneCountInString(r.text[:end])
	for _, g := range f.shape(r) {
		width += pixels(g.Advance) * gmath.Clamp(float64(before-g.TextIndex())/float64(max(1, g.RunesCount())), 0, 1)
	}
	return width
}

func (f openType) draw(dst *Bitmap, r run, x float64) {
	for _, g := range f.shape(r) {
		at := pen{gmath.Vec{X: x + pixels(g.XOffset), Y: -pixels(g.YOffset)}, r.size / float64(f.Upem())}
		if !f.drawInColour(dst, g.GlyphID, at) {
			f.fill(dst.Letters, g.GlyphID, at, color.Opaque)
		}
		x += pixels(g.Advance)
	}
}

// pen is where a glyph's origin lies, and how many pixels one of its font's units is.
type pen struct {
	origin gmath.Vec
	scale  float64
}

// place takes a font's units, which count upwards.
func (p pen) place(x, y float32) gmath.Vec {
	return p.origin.Add(gmath.Vec{X: float64(x), Y: -float64(y)}.Mulf(p.scale))
}

// fill paints a glyph's outline, if it has one.
func (f openType) fill(dst draw.Image, glyph font.GID, at pen, paint color.Color) {
	outline, _ := f.GlyphDataOutline(glyph)
	var area image.Rectangle
	for _, segment := range outline.Segments {
		for _, arg := range segment.ArgsSlice() {
			p := at.place(arg.X, arg.Y)
			x, y := int(math.Floor(p.X)), int(math.Floor(p.Y))
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if area = area.Intersect(dst.Bounds()); area.Empty() {
		return
	}
	at.origin = at.origin.Sub(gmath.VecFromStd(area.Min))
	rasteriser.Reset(area.Dx(), area.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, arg := range segment.ArgsSlice() {
			p := at.place(arg.X, arg.Y)
			x[i], y[i] = float32(p.X), float32(p.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			rasteriser.ClosePath()
			rasteriser.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			rasteriser.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			rasteriser.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			rasteriser.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	rasteriser.ClosePath()
	rasteriser.Draw(dst, area, image.NewUniform(paint), image.Point{})
}
