package svg_test

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os/exec"
	"testing"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/svg"
	"github.com/wildbond/wildbond/internal/svg/internal/released"
	"github.com/wildbond/wildbond/internal/svg/plain"
	"github.com/wildbond/wildbond/internal/testutil"
)

const (
	side = 128
	// Two drawings are alike if few pixels differ by more than farOff of 255, and the mean difference is small.
	farOff, mostFarOff, mostMean = 64, 8, 2.0
)

// sent returns what clients get for a file that needs no warning.
func sent(t *testing.T, source []byte) []byte {
	t.Helper()
	resolved, warnings, err := svg.Resolve(source)
	testutil.Must(t, err)
	if len(warnings) > 0 {
		t.Errorf("got the warnings %v", warnings)
	}
	_, err = plain.Read(resolved)
	testutil.Must(t, err)
	return resolved
}

// bothClients reads a file as today's client does, and as that of the first release does.
func bothClients(t *testing.T, resolved []byte) (*picture.Picture, *released.Picture) {
	t.Helper()
	now, err := picture.Parse(resolved)
	testutil.Must(t, err)
	first, err := released.Parse(resolved)
	testutil.Must(t, err)
	return now, first
}

// canvasIn returns where Whole puts a picture's canvas.
func canvasIn(p *picture.Picture) image.Rectangle {
	size := p.Size.Mulf(side / max(p.Size.X, p.Size.Y))
	left, top := int(math.Round((side-size.X)/2)), int(math.Round((side-size.Y)/2))
	return image.Rect(left, top, side-left, side-top)
}

// wantAlike compares an area of two images.
func wantAlike(t *testing.T, what string, got, want *image.RGBA, area image.Rectangle) {
	t.Helper()
	far, sum := 0, 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			most := 0
			for c := range 4 {
				d := int(got.Pix[got.PixOffset(x, y)+c]) - int(want.Pix[want.PixOffset(x, y)+c])
				most = max(most, d, -d)
			}
			if sum += most; most > farOff {
				far++
			}
		}
	}
	if mean := float64(sum) / float64(area.Dx()*area.Dy()); far > mostFarOff || mean > mostMean {
		t.Errorf("%s: %d pixels are far off, and the mean difference is %.2f", what, far, mean)
	}
}

// wantDrawnAs holds both clients to a reference.
func wantDrawnAs(t *testing.T, source []byte, reference func(*picture.Picture) []byte) {
	t.Helper()
	now, first := bothClients(t, sent(t, source))
	decoded, err := png.Decode(bytes.NewReader(reference(now)))
	testutil.Must(t, err)
	want := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(want, want.Rect, decoded, image.Point{}, draw.Src)
	wantAlike(t, "today's client", now.Whole(side), want, canvasIn(now))
	wantAlike(t, "the first release's client", first.Whole(side), want, canvasIn(now))
}

// rsvg draws a file where Whole does.
func rsvg(t *testing.T, path string, p *picture.Picture) []byte {
	t.Helper()
	size := p.Size.Mulf(side / max(p.Size.X, p.Size.Y))
	out, err := exec.Command("rsvg-convert", "--keep-aspect-ratio", path,
		fmt.Sprint("--width=", side), fmt.Sprint("--height=", side), fmt.Sprint("--page-width=", side), fmt.Sprint("--page-height=", side),
		fmt.Sprintf("--left=%.4f", (side-size.X)/2), fmt.Sprintf("--top=%.4f", (side-size.Y)/2)).Output()
	testutil.Must(t, err)
	return out
}
