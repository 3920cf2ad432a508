package mapimage_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/mapimage"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/content"
)

var green, white = color.RGBA{G: 200, A: 255}, color.NRGBA{R: 255, G: 255, B: 255, A: 255}

// lawn returns a map of one tile, which red surrounds on its sheet. paint draws on the tile.
func lawn(t *testing.T, side int, paint func(sheet *image.RGBA)) (*content.Map, map[content.Hash][]byte) {
	t.Helper()
	sheet, tile := image.NewRGBA(image.Rect(0, 0, 3*side, 3*side)), image.Rect(side, side, 2*side, 2*side)
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	draw.Draw(sheet, tile, image.NewUniform(green), image.Point{}, draw.Src)
	paint(sheet)
	var file bytes.Buffer
	testutil.Must(t, png.Encode(&file, sheet))
	art := &tilemap.Art{
		Images: []tilemap.Image{{Hash: "sheet", Size: sheet.Rect.Size()}},
		Sprites: []tilemap.Sprite{{
			Frames: []tilemap.Frame{{Cut: tilemap.Cut{Area: tile}}}, Quad: tilemap.Quad{Across: gmath.Vec{X: 1}, Down: gmath.Vec{Y: 1}},
		}},
		Layers: []tilemap.Layer{{Tint: white, Area: image.Rect(0, 0, 4, 4), Cells: slices.Repeat([]uint16{1}, 16)}},
	}
	return &content.Map{Width: 3, Height: 3, Art: art}, map[content.Hash][]byte{"sheet": file.Bytes()}
}

func TestTilesMeetWithoutASeamAtAnyZoom(t *testing.T) {
	for _, side := range []int{8, 16, 31, 128} {
		m, files := lawn(t, side, func(*image.RGBA) {})
		m.Art.Layers[0].Offset = gmath.Vec{X: -5 / float64(side), Y: -3 / float64(side)}
		for _, block := range []float64{8, 13, 28, 37.5, 56, 57, 70, 112, 300} {
			drawn := mapimage.Whole(m, files, gmath.Vec{X: block, Y: block})
			for pixel := range slices.Chunk(drawn.Pix, 4) {
				if [4]uint8(pixel) != [4]uint8{green.R, green.G, green.B, green.A} {
					t.Fatalf("tiles of %d px at %g px have a pixel of %v", side, block, pixel)
				}
			}
		}
	}
}

func TestPixelArtStaysCrisp(t *testing.T) {
	m, files := lawn(t, 16, func(sheet *image.RGBA) { sheet.Set(21, 21, color.White) })
	// 3.5 pixels to each leave a square of 3 × 3, and a blended rim on two sides.
	drawn, whole, blended := mapimage.Whole(m, files, gmath.Vec{X: 56, Y: 56}), 0, 0
	for y := range 56 {
		for x := range 56 {
			if c := drawn.RGBAAt(x, y); c == color.RGBA(white) {
				whole++
			} else if c != green {
				blended++
			}
		}
	}
	testutil.Equal(t, []int{whole, blended}, []int{9, 7})
}
