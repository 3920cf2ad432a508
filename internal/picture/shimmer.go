package picture

import (
	"image"
	"math"
)

type blend [3]float64

// jewels is what each hue becomes, in even steps from red round to red. None is a green
// or a brown, which would be lost on the ground or look ordinary.
var jewels = [...]blend{
	{0, 0.85, 1}, {0.1, 0.5, 1}, {0.6, 0.1, 1}, {1, 0, 0.9}, {1, 0, 0.7}, {1, 0, 0.5}, {1, 0.1, 0.3},
	{1, 0.1, 0.3}, {1, 0.1, 0.3}, {1, 0.3, 0.3}, {0.2, 1, 0.8}, {0, 1, 0.85}, {0, 0.85, 1},
}

// pearl is what greys become, in even steps from black to white.
var pearl = [...]blend{
	{8, 6, 24}, {36, 24, 70}, {84, 52, 164}, {116, 84, 220}, {126, 130, 244}, {120, 196, 244}, {190, 168, 250}, {250, 172, 228}, {255, 212, 238},
}

// Shimmer gives a picture its rare colours. Each hue becomes another, and greys, which have
// none, take on those of a pearl. It depends only on a pixel's colour, so parts and frames match.
func Shimmer(img *image.RGBA) {
	// Between these differences of its channels, a colour goes from all pearl to all jewel.
	const greyChroma, fullChroma = 36, 64
	for i := 0; i < len(img.Pix); i += 4 {
		pixel := img.Pix[i : i+4]
		if pixel[3] == 0 {
			continue
		}
		alpha := float64(pixel[3]) / 255
		r, g, b := float64(pixel[0])/alpha, float64(pixel[1])/alpha, float64(pixel[2])/alpha
		least, most := min(r, g, b), max(r, g, b)
		coloured := min(max((most-least-greyChroma)/(fullChroma-greyChroma), 0), 1)
		grey, jewel := along(pearl[:], (0.3*r+0.59*g+0.11*b)/255), along(jewels[:], hue(r, g, b))
		most += (255 - most) * 0.3 // or dark colours would be dull
		for c := range grey {
			shade := grey[c]*(1-coloured) + (least+(most-least)*jewel[c])*coloured
			pixel[c] = uint8(min(shade, 255) * alpha)
		}
	}
}

// hue goes from 0 at red, through green and blue, to 1.
func hue(r, g, b float64) float64 {
	return math.Mod(math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b)/(2*math.Pi)+1, 1)
}

// along returns the colour at a place from 0 to 1 on a ramp.
func along(ramp []blend, place float64) (mixed blend) {
	step, share := math.Modf(min(place, 0.9999) * float64(len(ramp)-1))
	from, to := ramp[int(step)], ramp[int(step)+1]
	for c := range mixed {
		mixed[c] = from[c] + (to[c]-from[c])*share
	}
	return mixed
}
