package picture_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/wildbond/wildbond/internal/picture"
)

func TestShimmerChangesEveryColourButKeepsOutlinesAndEdges(t *testing.T) {
	shimmered := func(c color.RGBA) color.RGBA {
		img := image.NewRGBA(image.Rect(3, 3, 4, 4))
		img.SetRGBA(3, 3, c)
		picture.Shimmer(img)
		return img.RGBAAt(3, 3)
	}
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	for _, was := range []color.RGBA{
		{255, 255, 255, 255}, {128, 128, 128, 255}, {64, 64, 64, 255}, {255, 0, 0, 255}, {150, 100, 50, 255},
		{250, 210, 60, 255}, {60, 180, 80, 255}, {60, 100, 220, 255}, {160, 60, 200, 255},
	} {
		if now := shimmered(was); max(apart(was.R, now.R), apart(was.G, now.G), apart(was.B, now.B)) < 40 || now.A != 255 {
			t.Errorf("%v became %v, which looks the same", was, now)
		}
	}
	if outline := shimmered(color.RGBA{43, 34, 51, 255}); max(outline.R, outline.G) > 64 {
		t.Errorf("an outline became %v", outline)
	}
	for _, alpha := range []uint8{0, 1, 100} {
		if edge := shimmered(color.RGBA{alpha, alpha / 2, 0, alpha}); edge.A != alpha || max(edge.R, edge.G, edge.B) > alpha {
			t.Errorf("an edge with an alpha of %d became %v", alpha, edge)
		}
	}
}
