package picture_test

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"io/fs"
	"path"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/formula"
)

var (
	green = color.RGBA{G: 255, A: 255}
	gaudy = picture.Palette{
		picture.Skin: {R: 120, G: 70, B: 50, A: 255}, picture.Hair: {R: 240, G: 140, B: 190, A: 255},
		picture.Clothes: {R: 20, G: 20, B: 40, A: 255}, picture.Trim: {R: 255, G: 255, B: 255, A: 255},
	}
)

func pictureIn(t *testing.T, files fs.FS, name string) *picture.Picture {
	t.Helper()
	data, err := fs.ReadFile(files, name)
	testutil.Must(t, err)
	p, err := picture.Parse(data)
	testutil.Must(t, err)
	return p
}

func classFile(class formula.Class) string { return "players/" + string(class) + ".svg" }

func TestAClassIsDrawnAsReleasedUntilItIsDressedAndAReleasedPictureAlways(t *testing.T) {
	data, err := fs.ReadFile(resources.FS, "releases/001-adce7cb.zip")
	testutil.Must(t, err)
	release, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	testutil.Must(t, err)
	hair := pictureIn(t, resources.FS, "hairstyles/long.svg")
	for _, class := range formula.PlayerClasses() {
		old, today := pictureIn(t, release, classFile(class)), pictureIn(t, resources.FS, classFile(class))
		for name, p := range map[string]*picture.Picture{
			"today's": today, "today's in no colours": today.Dyed(picture.Palette{}), "the release's, dressed": old.WithHair(hair, true).Dyed(gaudy),
		} {
			if !bytes.Equal(p.Whole(64).Pix, old.Whole(64).Pix) {
				t.Errorf("%s: %s differs from the release's", class, name)
			}
		}
		testutil.Equal(t, []bool{old.Dressable(), today.Dressable()}, []bool{false, true}, class)
	}
}

func TestABaseAndItsMasksAddUpToTheDyedPart(t *testing.T) {
	p := pictureIn(t, resources.FS, "players/assassin.svg").WithHair(pictureIn(t, resources.FS, "hairstyles/ponytail.svg"), false)
	for i := range p.Parts {
		base, masks := p.Parts[i].Separate(1)
		for at, want := range p.Dyed(gaudy).Parts[i].Render(1).Pix {
			sum := int(base.Pix[at])
			for dye, mask := range masks {
				if c := gaudy[dye]; mask != nil {
					sum += int(mask.Pix[at]) * int([]uint8{c.R, c.G, c.B, 0}[at%4]) / 255
				}
			}
			if off := sum - int(want); off < -6 || off > 6 {
				t.Fatalf("byte %d of part %d adds up to %d, want %d", at, i, sum, want)
			}
		}
	}
}

func TestEveryBundledHairstyleShowsUnderEveryHat(t *testing.T) {
	greens := func(img *image.RGBA) (n int) {
		for i := 0; i < len(img.Pix); i += 4 {
			if img.Pix[i+1] > 170 && img.Pix[i] < 70 && img.Pix[i+2] < 70 {
				n++
			}
		}
		return n
	}
	styles, err := fs.Glob(resources.FS, "hairstyles/*.svg")
	if err != nil || len(styles) == 0 {
		t.Fatal("no hairstyles:", err)
	}
	for _, class := range formula.PlayerClasses() {
		body := pictureIn(t, resources.FS, classFile(class))
		for _, style := range styles {
			if n := greens(body.WithHair(pictureIn(t, resources.FS, style), false).Dyed(picture.Palette{picture.Hair: green}).Whole(64)); n < 40 {
				t.Errorf("%s shows %d of 4,096 pixels on a %s", path.Base(style), n, class)
			}
		}
	}
}
