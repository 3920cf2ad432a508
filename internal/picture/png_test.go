package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

func bitmapOf(t *testing.T, width, height int, at func(x, y int) color.NRGBA) *picture.Picture {
	t.Helper()
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		pixels.SetNRGBA(i%width, i/width, at(i%width, i/width))
	}
	var data bytes.Buffer
	testutil.Must(t, png.Encode(&data, pixels))
	p, err := picture.Parse(data.Bytes())
	testutil.Must(t, err)
	return p
}

func chequered(x, y int) color.NRGBA { return color.NRGBA{R: uint8((x + y) % 2 * 255), A: 255} }

func paintedColors(pixels *image.RGBA) map[color.RGBA]int {
	counts := map[color.RGBA]int{}
	for i := 0; i < len(pixels.Pix); i += 4 {
		if p := pixels.Pix[i:]; p[3] > 0 {
			counts[color.RGBA{R: p[0], G: p[1], B: p[2], A: p[3]}]++
		}
	}
	return counts
}

func TestPixelArtGainsNoColoursAtAnyScale(t *testing.T) {
	for _, side := range []int{16, 48, 200} {
		p := bitmapOf(t, side, side, chequered)
		for _, scale := range []float64{1, 56.0 / 48, 1.75, 3.5, 4} {
			testutil.Equal(t, len(paintedColors(p.Parts[0].Render(scale))), 2, side, scale)
			icon := paintedColors(p.Whole(int(float64(side) * scale)))
			testutil.Equal(t, len(icon), 2, side, scale)
			px := int(float64(side) * scale)
			testutil.Equal(t, icon[color.RGBA{A: 255}]+icon[color.RGBA{R: 255, A: 255}], px*px, "no gaps", side, scale)
		}
	}
}

func TestPaintedAndShrunkenPicturesAreSmooth(t *testing.T) {
	painted := bitmapOf(t, 100, 100, func(x, y int) color.NRGBA {
		return color.NRGBA{R: chequered(x, y).R, G: uint8(x), B: uint8(y), A: 255}
	})
	for name, pixels := range map[string]*image.RGBA{"painted": painted.Whole(250), "shrunken": bitmapOf(t, 32, 32, chequered).Whole(20)} {
		if r := pixels.RGBAAt(11, 11).R; r == 0 || r == 255 {
			t.Errorf("%s: a pixel is unblended", name)
		}
	}
}

func TestAFrameTakesNothingFromItsNeighbours(t *testing.T) {
	atlas := bitmapOf(t, 24, 24, func(x, y int) color.NRGBA {
		if x/8 == 1 && y/8 == 1 {
			return color.NRGBA{G: 255, A: 255}
		}
		return color.NRGBA{R: 255, A: 255}
	})
	frame := bitmapOf(t, 16, 16, chequered).Frame(atlas, content.AtlasFrame{X: 8, Y: 8, W: 8, H: 8, Left: -2, Top: 4})
	for _, scale := range []float64{0.6, 1, 1.75, 3.5} {
		colors := paintedColors(frame.Parts[0].Render(scale))
		for c := range colors {
			testutil.Equal(t, c.R, 0, "red at", scale)
		}
		testutil.Equal(t, len(colors) > 0, true, "painted at", scale)
	}
	pixels := frame.Parts[0].Render(2)
	testutil.Equal(t, []uint8{pixels.RGBAAt(-5, 8).A, pixels.RGBAAt(-4, 8).A, pixels.RGBAAt(11, 23).A, pixels.RGBAAt(11, 24).A}, []uint8{0, 255, 255, 0})
}

func TestASmoothPictureHasNoSeams(t *testing.T) {
	ramp := bitmapOf(t, 600, 600, func(x, y int) color.NRGBA { return color.NRGBA{R: uint8(x / 3), G: uint8(y / 3), A: 255} })
	pixels := ramp.Whole(200)
	for i := range 200 * 200 {
		x, y := i%200, i/200
		if c := pixels.RGBAAt(x, y); c.A != 255 || max(int(c.R)-x, x-int(c.R), int(c.G)-y, y-int(c.G)) > 1 {
			t.Fatalf("%v at %d, %d", c, x, y)
		}
	}
}
