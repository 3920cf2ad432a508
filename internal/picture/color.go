package picture

import (
	"image"
	"image/color"
	"strconv"

	"github.com/wildbond/wildbond/shared/content"
)

// ColorOf reads "#rrggbb". Anything else, such as an unset colour, gives fallback.
func ColorOf(c content.Color, fallback color.RGBA) color.RGBA {
	if len(c) != len("#rrggbb") || c[0] != '#' {
		return fallback
	}
	n, err := strconv.ParseUint(string(c[1:]), 16, 24)
	if err != nil {
		return fallback
	}
	return color.RGBA{R: uint8(n >> 16), G: uint8(n >> 8), B: uint8(n), A: 255}
}

// Tint multiplies every pixel by c.
func Tint(img *image.RGBA, c color.RGBA) {
	for i := 0; i < len(img.Pix); i += 4 {
		for channel, by := range [3]uint8{c.R, c.G, c.B} {
			img.Pix[i+channel] = uint8(int(img.Pix[i+channel]) * int(by) / 255)
		}
	}
}
