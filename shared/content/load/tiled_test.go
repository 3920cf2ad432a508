package load_test

import (
	"bytes"
	"cmp"
	"flag"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/mapimage"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// tiledFolder holds maps of image tiles, and under want how tmxrasterizer 1.8 draws each.
const tiledFolder = "testdata/tiled"

var redraw = flag.Bool("redraw", false, "have tmxrasterizer draw the pictures that maps are compared with")

func tiledFiles(t testing.TB) files {
	t.Helper()
	all := files{}
	testutil.Must(t, fs.WalkDir(os.DirFS(tiledFolder), "maps", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[name] = testutil.ReadFile(t, tiledFolder, name)
		}
		return err
	}))
	return all
}

func isMap(name string) bool { return path.Ext(name) == ".tmx" || path.Ext(name) == ".tmj" }

func render(t *testing.T, own files, name string) image.Image {
	t.Helper()
	drawn, problems := load.Stack{Own: own.fs()}.Render(smallGame().fs(), name, 0)
	if drawn == nil || len(problems) > 0 {
		t.Fatalf("%s:\n%s", name, lines(problems))
	}
	return drawn
}

// differing returns the share of got's pixels that are further than tolerance from want's, which may be larger.
func differing(got, want image.Image, tolerance int) float64 {
	count, area := 0, got.Bounds()
	for y := range area.Dy() {
		for x := range area.Dx() {
			a, b := color.RGBAModel.Convert(got.At(x, y)).(color.RGBA), color.RGBAModel.Convert(want.At(x, y)).(color.RGBA)
			apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
			if max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)) > tolerance {
				count++
			}
		}
	}
	return float64(count) / float64(area.Dx()*area.Dy())
}

func TestMapsAreDrawnAsTiledDrawsThem(t *testing.T) {
	all, compared := tiledFiles(t), 0
	for name := range all {
		if !isMap(name) {
			continue
		}
		// Tiled exported each JSON map from the one with the same name.
		stem := strings.TrimSuffix(strings.TrimSuffix(path.Base(name), path.Ext(name)), "_json")
		wantFile := filepath.Join(tiledFolder, "want", stem+".png")
		if *redraw {
			oracle := exec.Command("tmxrasterizer", filepath.Join(tiledFolder, "maps", stem+".tmx"), wantFile)
			oracle.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
			testutil.Must(t, oracle.Run())
		}
		want, err := png.Decode(strings.NewReader(testutil.ReadFile(t, wantFile)))
		testutil.Must(t, err)
		// Tiled adds room for a layer's offset, and does not smooth a slanted edge.
		got, tolerance, allowed := render(t, all, name), 4, 0.0
		if stem == "stretched" {
			tolerance, allowed = 40, 0.02
		}
		if size := got.Bounds().Size(); size != want.Bounds().Size() && stem != "layers" && stem != "objects" {
			t.Errorf("%s is %v px, want %v", name, size, want.Bounds().Size())
		}
		if share := differing(got, want, tolerance); share > allowed {
			t.Errorf("%s: %.2f%% of the pixels differ from Tiled's", name, 100*share)
		}
		compared++
	}
	testutil.Equal(t, compared, 14)
}

// tmxrasterizer 1.8 knows none of these, so each is compared with the same map written without it.
func TestLaterFeaturesOfTiledDrawWhatTheirPlainFormDoes(t *testing.T) {
	const (
		sheet  = `<tileset firstgid="1" source="sheet.tsx"/>`
		post   = `<tile id="0"><image width="20" height="30" source="art/post.png"/></tile>`
		bench  = `<image width="40" height="12" source="art/bench.png"/>`
		placed = `<objectgroup><object gid="6" x="9" y="30" width="16" height="16" rotation="90"/></objectgroup>`
	)
	for name, pair := range map[string][2]string{
		"sub-rectangle": {
			`<tileset firstgid="1"><tile id="0" x="19" y="19" width="16" height="16"><image source="art/sheet.png"/></tile></tileset>
			<objectgroup><object gid="1" x="9" y="30" rotation="90"/></objectgroup>`, sheet + placed},
		"template":      {`<objectgroup><object template="things/a.tx" x="9" y="30"/></objectgroup>`, sheet + placed},
		"JSON template": {`<objectgroup><object template="things/a.tj" x="9" y="30" rotation="90"/></objectgroup>`, sheet + placed},
		"template with its own tile": {
			sheet + `<objectgroup><object template="things/a.tx" gid="2" x="9" y="30"/></objectgroup>`, sheet + strings.Replace(placed, `"6"`, `"2"`, 1)},
		"tiles fitted to the grid": {
			`<tileset firstgid="1" tilerendersize="grid">` + post + `</tileset><layer><data encoding="csv">0,0,0,0,1,0,0,0,0</data></layer>`,
			`<tileset firstgid="1">` + post + `</tileset><objectgroup><object gid="1" x="16" y="32" width="16" height="16"/></objectgroup>`},
		"kept aspect": {
			`<tileset firstgid="1" fillmode="preserve-aspect-fit">` + post + `</tileset><objectgroup><object gid="1" y="40" width="40" height="30"/></objectgroup>`,
			`<tileset firstgid="1">` + post + `</tileset><objectgroup><object gid="1" x="10" y="40"/></objectgroup>`},
		"repeated image": {
			`<imagelayer repeatx="1" offsetx="5" offsety="3">` + bench + `</imagelayer>`,
			`<imagelayer offsetx="-35" offsety="3">` + bench + `</imagelayer><imagelayer offsetx="5" offsety="3">` + bench + `</imagelayer>
			<imagelayer offsetx="45" offsety="3">` + bench + `</imagelayer>`},
	} {
		t.Run(name, func(t *testing.T) {
			own := tiledFiles(t)
			own["maps/things/a.tx"] = `<template><tileset firstgid="11" source="../sheet.tsx"/><object gid="16" width="16" height="16" rotation="90"/></template>`
			own["maps/things/a.tj"] = `{"type": "template", "tileset": {"firstgid": 1, "source": "../sheet.tsj"}, "object": {"gid": 6, "rotation": 0}}`
			var drawn [2]image.Image
			for i, inner := range pair {
				own["maps/a.tmx"] = `<map width="3" height="3" tilewidth="16" tileheight="16">` + inner + `</map>`
				drawn[i] = render(t, own, "maps/a.tmx")
			}
			if blank := image.NewRGBA(drawn[0].Bounds()); differing(drawn[0], drawn[1], 0) > 0 || differing(drawn[0], blank, 0) < 0.05 {
				t.Error("the two differ, or show nothing")
			}
		})
	}
}

// playable gives a map in XML a spawn point, on its first open tile.
func playable(text string) string {
	return strings.Replace(text, "</map>", `<objectgroup><object type="spawn" x="12" y="4"/></objectgroup></map>`, 1)
}

func TestWhatClientsFetchIsWhatRenderDraws(t *testing.T) {
	for _, id := range []content.MapID{"flips", "tiny", "layers", "objects", "stretched", "tall_left_up"} {
		own, name := tiledFiles(t), "maps/"+string(id)+".tmx"
		for other := range own {
			if isMap(other) && other != name {
				delete(own, other)
			}
		}
		own[name] = strings.Replace(playable(own[name]), `x="12" y="4"/>`, `x="12" y="12"/>`, 1)
		c, problems := loadWith(own)
		if c == nil {
			t.Fatal(lines(problems))
		}
		data, err := c.Maps[id].Compact()
		testutil.Must(t, err)
		fetched, err := content.ReadCompactMap(data)
		testutil.Must(t, err)
		testutil.Equal(t, fetched, c.Maps[id])
		want := render(t, own, name)
		block := float64(want.Bounds().Dx() / fetched.Width)
		testutil.Equal(t, differing(mapimage.Whole(fetched, c.Files, gmath.Vec{X: block, Y: block}), want, 0), 0, id)
		for n := bytes.Index(data, []byte("ART")) + 1; n < len(data); n++ {
			_, err := content.ReadCompactMap(data[:n])
			testutil.ErrorContains(t, err, "damaged")
		}
	}
}

// FuzzTiledFiles replaces one of the files of maps that load with any bytes, and draws what comes of it.
func FuzzTiledFiles(f *testing.F) {
	all := tiledFiles(f)
	all["maps/a.tx"] = `<template><tileset firstgid="1" source="sheet.tsx"/><object gid="2" width="16" height="16"/></template>`
	all["maps/shapes.tmx"] = shapesMap
	targets := [][2]string{
		{"maps/objects.tmx"}, {"maps/infinite.tmx"}, {"maps/zstd.tmx"}, {"maps/shapes.tmx"}, {"maps/objects_json.tmj"}, {"maps/infinite_json.tmj"},
		{"maps/layers.tmx", "maps/sheet.tsx"}, {"maps/flips_json.tmj", "maps/sheet.tsj"}, {"maps/shapes.tmx", "maps/a.tx"}, {"maps/tiny.tmx", "maps/art/tiny.bmp"},
	}
	changed := func(target [2]string) string { return cmp.Or(target[1], target[0]) }
	for i, target := range targets {
		text := all[changed(target)]
		for _, seed := range []string{text, text[:len(text)/2], strings.ReplaceAll(text, "16", "1e300"), strings.ReplaceAll(text, "1", "-1"), `{"layers":[[{"data":{}}]]}`} {
			f.Add(uint8(i), seed)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		target, own := targets[int(which)%len(targets)], files{}
		for name, data := range all {
			if !isMap(name) || name == target[0] {
				own[name] = data
			}
		}
		own[changed(target)] = text
		if drawn, problems := (load.Stack{Own: own.fs()}).Render(smallGame().fs(), target[0], 64); (drawn == nil) != problems.HasErrors() {
			t.Fatalf("drawn = %t, with:\n%s", drawn != nil, lines(problems))
		}
		if !strings.Contains(own[target[0]], `"spawn"`) {
			own[target[0]] = playable(own[target[0]])
		}
		c, _ := loadWith(own)
		if c == nil {
			return
		}
		for _, m := range c.Maps {
			data, err := m.Compact()
			if err == nil {
				_, err = content.ReadCompactMap(data)
			}
			testutil.Must(t, err)
		}
	})
}
