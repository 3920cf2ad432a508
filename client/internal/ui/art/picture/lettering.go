package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// Ink is the colour of every outline.
var Ink = color.RGBA{R: 0x2b, G: 0x22, B: 0x33, A: 0xff}

// Lettering draws a line of white text with an outline that many pixels thick.
// The line's top left corner is the image's (0, 0), and advance is its width.
func Lettering(s string, face font.Face, outline float64) (img *image.RGBA, advance int) {
	metrics := face.Metrics()
	advance = min(font.MeasureString(face, s).Ceil(), maxBitmapSide/2)
	reach := int(math.Ceil(outline))
	bounds := image.Rect(0, 0, advance, (metrics.Ascent + metrics.Descent).Ceil()).Inset(-reach - 2)
	letters := image.NewAlpha(bounds)
	pen := font.Drawer{Dst: letters, Src: image.Opaque, Face: face, Dot: fixed.P(0, metrics.Ascent.Round())}
	pen.DrawString(s)

	img = image.NewRGBA(bounds)
	draw.DrawMask(img, bounds, image.NewUniform(Ink), image.Point{}, thicken(letters, outline), bounds.Min, draw.Over)
	// Half-covered pixels sink into the outline and thin the letters, so they are lifted.
	for i, cover := range letters.Pix {
		letters.Pix[i] = uint8(255 - (255-int(cover))*(255-int(cover))/255)
	}
	draw.DrawMask(img, bounds, image.White, image.Point{}, letters, bounds.Min, draw.Over)
	return img, advance
}

// thicken needs a clear margin of radius around the mask, or rows would wrap.
func thicken(mask *image.Alpha, radius float64) *image.Alpha {
	thick := image.NewAlpha(mask.Rect)
	reach := int(math.Ceil(radius))
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			weight := int(256 * min(1, radius+1-math.Hypot(float64(dx), float64(dy))))
			if weight <= 0 {
				continue
			}
			step := dy*mask.Stride + dx
			from, to := mask.Pix[max(0, -step):], thick.Pix[max(0, step):]
			for i := range min(len(from), len(to)) {
				to[i] = max(to[i], uint8(int(from[i])*weight>>8))
			}
		}
	}
	return thick
}
