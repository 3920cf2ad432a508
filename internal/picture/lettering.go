package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
)

// Ink is the colour of every outline.
var Ink = color.RGBA{R: 0x2b, G: 0x22, B: 0x33, A: 0xff}

// Lettering draws an area of letters in white, with an outline that many pixels thick.
// The outline also goes round emoji, which may be nil.
func Lettering(mask *image.Alpha, emoji *image.RGBA, area image.Rectangle, outline float64) *image.RGBA {
	bounds := area.Inset(-int(math.Ceil(outline)) - 2)
	letters := image.NewAlpha(bounds)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(letters.Pix[letters.PixOffset(area.Min.X, y):][:area.Dx()], mask.Pix[mask.PixOffset(area.Min.X, y):])
	}
	shapes := letters
	if emoji != nil {
		shapes = &image.Alpha{Pix: slices.Clone(letters.Pix), Stride: letters.Stride, Rect: bounds}
		draw.Draw(shapes, area, emoji, area.Min, draw.Over)
	}

	img := image.NewRGBA(bounds)
	draw.DrawMask(img, bounds, image.NewUniform(Ink), image.Point{}, thicken(shapes, outline), bounds.Min, draw.Over)
	// Half-covered pixels sink into the outline and thin the letters, so they are lifted.
	for i, cover := range letters.Pix {
		letters.Pix[i] = uint8(255 - (255-int(cover))*(255-int(cover))/255)
	}
	draw.DrawMask(img, bounds, image.White, image.Point{}, letters, bounds.Min, draw.Over)
	return img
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
