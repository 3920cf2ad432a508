package main

import (
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestRenderDrawsAFileWhateverElseIsWrong(t *testing.T) {
	t.Parallel()
	h, out := newHost(t), filepath.Join(t.TempDir(), "out.png")
	drawn := func(line string) image.Image {
		h.run("render "+strings.Replace(line, "OUT", out, 1), 0, "Wrote")
		img, err := png.Decode(strings.NewReader(testutil.ReadFile(t, out)))
		testutil.Must(t, err)
		return img
	}
	h.write("resources/world.yaml", "name: [")
	h.write("resources/items/gem.svg", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="20" height="10" fill="#f00"/></svg>`)
	h.write("resources/maps/town.tmx", `<map width="3" height="2" tilewidth="32" tileheight="32"><tileset firstgid="1" source="ground.tsx"/>
<objectgroup><object type="portal"/></objectgroup></map>`)

	gem := drawn("items/gem.svg OUT")
	testutil.Equal(t, gem.Bounds().Size(), image.Pt(256, 256))
	testutil.Equal(t, []color.Color{gem.At(128, 128), gem.At(128, 10)}, []color.Color{color.NRGBA{R: 255, A: 255}, color.NRGBA{}})
	testutil.Equal(t, drawn(filepath.Join(h.data, "resources", "items", "gem.svg")+" OUT --size 40").Bounds().Size(), image.Pt(40, 40))
	testutil.Equal(t, drawn("maps/town.tmx OUT").Bounds().Size(), image.Pt(96, 64))
	testutil.Equal(t, drawn("maps/meadow.tmx OUT --size 192").Bounds().Size(), image.Pt(192, 144))

	h.write("resources/items/gem.svg", "<svg")
	for line, says := range map[string]string{
		"items/gem.svg OUT":          "not valid XML",
		"maps/twon.tmx OUT":          `did you mean "maps/town.tmx"?`,
		"world.yaml OUT":             "only a picture",
		"maps/town.tmx OUT --size 0": "from 1 to",
		"maps/town.tmx OUT.jpg":      "must end in .png",
		"OUT OUT":                    "is the file to draw",
	} {
		h.run("render "+strings.ReplaceAll(line, "OUT", out), 1, says)
	}
}
