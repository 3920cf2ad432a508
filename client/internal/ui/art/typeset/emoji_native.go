//go:build !js

package typeset

import (
	"bytes"
	"image/color"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/quasilyte/gmath"
	"golang.org/x/image/draw"
)

// drawInColour draws a glyph that is a picture, as on Linux and macOS, or is made
// of coloured layers, as on Windows. It reports whether the glyph was either.
func (f openType) drawInColour(dst *Bitmap, glyph font.GID, at pen) bool {
	return f.drawLayers(dst, glyph, at) || f.drawPicture(dst, glyph, at)
}

func (f openType) drawLayers(dst *Bitmap, glyph font.GID, at pen) bool {
	coloured, _ := f.GlyphDataColor(glyph)
	layers, ok := coloured.Paint.(tables.PaintColrLayersResolved)
	if !ok || len(f.CPAL) == 0 {
		return false
	}
	for _, layer := range layers {
		paint := color.NRGBA{R: 255, G: 255, B: 255, A: 255}
		if palette := f.CPAL[0]; int(layer.PaletteIndex) < len(palette) {
			c := palette[layer.PaletteIndex]
			paint = color.NRGBA{R: c.Red, G: c.Green, B: c.Blue, A: c.Alpha}
		}
		f.fill(dst.emoji(), font.GID(layer.GlyphID), at, paint)
	}
	return true
}

func (f openType) drawPicture(dst *Bitmap, glyph font.GID, at pen) bool {
	bitmap, ok := f.GlyphDataBitmap(glyph)
	if !ok || bitmap.Format != font.PNG {
		return false
	}
	picture, err := png.Decode(bytes.NewReader(bitmap.Data))
	box, ok := f.GlyphExtents(glyph)
	if err != nil || !ok {
		return false
	}
	at.origin.X = math.Round(at.origin.X)
	area := gmath.Rect{Min: at.place(box.XBearing, box.YBearing).Rounded(), Max: at.place(box.XBearing+box.Width, box.YBearing+box.Height).Rounded()}
	draw.BiLinear.Scale(dst.emoji(), area.ToStd(), picture, picture.Bounds(), draw.Over, nil)
	return true
}

func (f openType) inColour() bool { return f.COLR != nil || len(f.BitmapSizes()) > 0 }
