// Package appicon draws a world's icon in the forms that home screens ask for.
package appicon

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"github.com/wildbond/wildbond/internal/picture"
)

// Ground is the colour behind an opaque icon, and the loading page's background.
const Ground = "#1c1926"

// Form is one of the pictures.
type Form struct {
	Name string
	// Side is in pixels.
	Side int
	// Purpose is the manifest's word for it. The page itself names the one that has none.
	Purpose string
	// safe, unless it is 0, is the radius of a circle that no system cuts into, as a share of the side.
	// The picture stays within it, on the Ground.
	safe float64
}

// Forms lists them all.
var Forms = []Form{
	{Name: "192.png", Side: 192, Purpose: "any"},
	{Name: "512.png", Side: 512, Purpose: "any"},
	{Name: "maskable.png", Side: 512, Purpose: "maskable", safe: 0.4},
	{Name: "apple.png", Side: 180, safe: 0.5},
}

// Render turns an SVG or a PNG into a PNG of this form.
func (f Form) Render(source []byte) ([]byte, error) {
	p, err := picture.Parse(source)
	if err != nil {
		return nil, err
	}
	icon := p.Whole(f.Side)
	if f.safe > 0 {
		inner := p.Whole(int(float64(f.Side) * min(1, f.safe/reachOf(icon))))
		draw.Draw(icon, icon.Rect, image.NewUniform(picture.ColorOf(Ground, color.RGBA{})), image.Point{}, draw.Src)
		draw.Draw(icon, icon.Rect.Inset((f.Side-inner.Rect.Dx())/2), inner, inner.Rect.Min, draw.Over)
	}
	var encoded bytes.Buffer
	err = png.Encode(&encoded, icon)
	return encoded.Bytes(), err
}

// reachOf returns how far a square's paint lies from its middle, with two pixels to spare, as a share of its side.
func reachOf(square *image.RGBA) float64 {
	side, reach := square.Rect.Dx(), 0.0
	for i := range side * side {
		if x, y := i%side, i/side; square.RGBAAt(square.Rect.Min.X+x, square.Rect.Min.Y+y).A > 0 {
			reach = max(reach, math.Hypot(float64(2*x+1-side), float64(2*y+1-side))/2)
		}
	}
	return (reach + 2) / float64(side)
}
