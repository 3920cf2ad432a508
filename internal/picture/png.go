package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"github.com/quasilyte/gmath"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

const maxBitmapSide = 4096

func parsePNG(data []byte) (*Picture, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if max(config.Width, config.Height) > maxBitmapSide {
		return nil, fmt.Errorf("the PNG is larger than %d pixels a side", maxBitmapSide)
	}
	if _, err := png.Decode(bytes.NewReader(data)); err != nil {
		return nil, err
	}
	size := gmath.Vec{X: float64(config.Width), Y: float64(config.Height)}
	return &Picture{Size: size, Parts: []Part{{Bounds: gmath.Rect{Max: size}, png: data}}}, nil
}

func (p *Part) paintPNG(dst *image.RGBA, scale float64, shift gmath.Vec) {
	bitmap, _ := png.Decode(bytes.NewReader(p.png)) // Parse has tried it
	draw.CatmullRom.Transform(dst, f64.Aff3{scale, 0, shift.X, 0, scale, shift.Y}, bitmap, bitmap.Bounds(), draw.Over, nil)
}
