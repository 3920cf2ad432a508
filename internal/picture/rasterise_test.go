package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"math"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/assets/ui"
	"github.com/wildbond/wildbond/internal/svg/plain"
	"github.com/wildbond/wildbond/internal/testutil"
)

func svg(body string) string { return `<svg viewBox="0 0 64 64">` + body + `</svg>` }

func parse(t *testing.T, source string) *Picture {
	t.Helper()
	p, err := Parse([]byte(source))
	testutil.Must(t, err)
	return p
}

// painted returns the covered area in pixels.
func painted(img *image.RGBA) (area float64) {
	for i := 3; i < len(img.Pix); i += 4 {
		area += float64(img.Pix[i]) / 255
	}
	return area
}

func TestShapesCoverTheirTrueAreaAtEveryScale(t *testing.T) {
	const line = `<path d="M4 10H24" fill="none" stroke="red" stroke-width="2"/>`
	for name, c := range map[string]struct {
		source string
		area   float64
	}{
		"a stroke":                    {svg(line), 40},
		"a stroke in a scaled group":  {svg(`<g transform="scale(2 2)">` + line + `</g>`), 160},
		"scale with one factor":       {svg(`<rect width="10" height="10" transform="scale( 3 )"/>`), 900},
		"rx without ry":               {svg(`<rect width="40" height="40" rx="20"/>`), math.Pi * 400},
		"ry without rx":               {svg(`<rect width="40" height="40" ry="20"/>`), math.Pi * 400},
		"a viewBox away from zero":    {`<svg width="100%" viewBox="100 100 64 64"><rect x="150" y="150" width="10" height="10"/></svg>`, 100},
		"style inherited from a root": {`<svg viewBox="0 0 64 64" stroke="red" stroke-width="4"><path d="M4 10H24"/></svg>`, 80},
		"a clip path is not painted":  {svg(`<clipPath><rect width="64" height="64"/></clipPath>` + line), 40},
		"a clone":                     {svg(`<defs><g id="a">` + line + `</g></defs><use href="#a"/>`), 40},
	} {
		t.Run(name, func(t *testing.T) {
			p := parse(t, c.source)
			for _, scale := range []float64{1, 2.5, 4} {
				for how, img := range map[string]*image.RGBA{"whole": p.Whole(int(64 * scale)), "by part": p.Parts[0].Render(scale)} {
					if got := painted(img) / scale / scale; math.Abs(got/c.area-1) > 0.03 {
						t.Errorf("%s at scale %v covers %.1f square units, want %.1f", how, scale, got, c.area)
					}
				}
			}
		})
	}
}

func TestGroupsBecomePartsInPaintOrder(t *testing.T) {
	const box = `<rect x="10" y="20" width="10" height="20"/>`
	p := parse(t, svg(`<g id="far-legs-back" data-pivot="3,4">`+box+`</g><g id="body">`+box+`</g><g id="header">`+box+`</g><g id="near-legs">`+box+`</g>`))
	if len(p.Parts) != 3 {
		t.Fatalf("got %d parts, want 3, with the unknown group joined to the body", len(p.Parts))
	}
	if leg := p.Parts[0]; leg.Role != FarLegs || !leg.Back || leg.Pivot != (gmath.Vec{X: 3, Y: 4}) {
		t.Errorf("first part = role %d, back %v, pivot %v; want a far hind leg about (3, 4)", leg.Role, leg.Back, leg.Pivot)
	}
	if leg := p.Parts[2]; leg.Role != NearLegs || leg.Pivot.DistanceTo(gmath.Vec{X: 15, Y: 22}) > 2 {
		t.Errorf("last part = role %d, pivot %v; want a near leg that turns about its top", leg.Role, leg.Pivot)
	}
}

func TestAPortraitIsTheHeadInACircle(t *testing.T) {
	img := parse(t, svg(`<rect width="64" height="64" fill="blue"/><g id="head"><rect x="44" y="4" width="12" height="12" fill="red"/></g>`)).Portrait(40)
	testutil.Equal(t, img.RGBAAt(8, 20), color.RGBA{R: 255, A: 255}, "the red head")
	testutil.Equal(t, img.RGBAAt(1, 1).A, 0, "the corner is clear")
}

func TestAPNGIsScaledAndTinted(t *testing.T) {
	source := image.NewRGBA(image.Rect(0, 0, 16, 8))
	draw.Draw(source, source.Rect, image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	testutil.Must(t, png.Encode(&file, source))
	img := parse(t, file.String()).Whole(64)
	Tint(img, ColorOf("#ff8000", Ink))
	if got, area := img.RGBAAt(32, 32), painted(img); got != (color.RGBA{R: 255, G: 128, A: 255}) || area != 64*32 {
		t.Errorf("got %v over %v pixels, want orange over 64 × 32", got, area)
	}
}

func TestBrokenFilesAreErrors(t *testing.T) {
	for name, source := range map[string]string{
		"empty":           "",
		"cut short":       `<svg viewBox="0 0 64 64"><g>`,
		"not a picture":   `<html/>`,
		"blank":           svg(""),
		"no size":         `<svg><rect width="5" height="5"/></svg>`,
		"bad colour":      svg(`<rect width="5" height="5" fill="#12345"/>`),
		"a use of itself": svg(`<g id="a"><use href="#a"/><rect width="5" height="5"/></g>`),
		"broken PNG":      "\x89PNG\r\n\x1a\nrest",
	} {
		if _, err := Parse([]byte(source)); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestEveryBundledPictureRasterises(t *testing.T) {
	for _, files := range []fs.FS{resources.FS, ui.FS, os.DirFS("../../client/internal/ui/art/marks")} {
		count := 0
		err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".svg" {
				return err
			}
			count++
			data, err := fs.ReadFile(files, name)
			if err != nil {
				return err
			}
			// The browser reads the client's own pictures as they are, and a load is quickest with the bundled ones so.
			if _, err := plain.Read(data); err != nil {
				t.Errorf("%s is %v", name, err)
			}
			p, err := Parse(data)
			if err != nil || painted(p.Whole(32)) < 5 {
				t.Errorf("%s paints nothing: %v", name, err)
			} else if _, ok := p.BoundsOf(Head); !ok && strings.HasPrefix(name, "entities/") {
				t.Errorf("%s has no head for its portrait", name)
			}
			return nil
		})
		if err != nil || count == 0 {
			t.Errorf("found %d pictures: %v", count, err)
		}
	}
}
