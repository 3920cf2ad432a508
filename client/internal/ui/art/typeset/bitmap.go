package typeset

import (
	"image"
	"math"
)

// maxWidth is the most pixels of a line that are drawn. Browsers' canvases end soon after.
const maxWidth = 32000

// Bitmap is a rasterised line. The left end of its baseline is at (0, 0).
type Bitmap struct {
	// Letters are to be tinted.
	Letters *image.Alpha
	// Emoji have their own colours. It is nil if there are none.
	Emoji *image.RGBA
}

func (b *Bitmap) emoji() *image.RGBA {
	if b.Emoji == nil {
		b.Emoji = image.NewRGBA(b.Letters.Rect)
	}
	return b.Emoji
}

// Rasterise draws the line. Marks that are piled up higher than any language has them are cut off.
func (l *Line) Rasterise() *Bitmap {
	em := func(share float64) int { return int(math.Ceil(l.font.Size * share)) }
	b := &Bitmap{Letters: image.NewAlpha(image.Rect(-em(0.25), -em(1.3), int(min(l.Width, maxWidth))+em(0.3), em(0.6)))}
	for _, r := range l.runs {
		if r.left < maxWidth {
			r.face.draw(b, r.run, r.left)
		}
	}
	return b
}

// Inked returns the smallest rectangle around all that was drawn.
func (b *Bitmap) Inked() (area image.Rectangle) {
	all := b.Letters.Rect
	for i, cover := range b.Letters.Pix {
		if cover > 0 || b.Emoji != nil && b.Emoji.Pix[4*i+3] > 0 {
			x, y := all.Min.X+i%all.Dx(), all.Min.Y+i/all.Dx()
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return area
}
