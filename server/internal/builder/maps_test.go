package builder_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

const townMap = `<map width="2" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../tilesets/Town Tiles.tsj"/>
<layer><data encoding="csv">1,1,1,1</data></layer><objectgroup><object type="spawn" x="8" y="8"/></objectgroup></map>`

func swatch(t *testing.T, c color.Color) string {
	pixels := image.NewRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(pixels, pixels.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var data bytes.Buffer
	must(t, png.Encode(&data, pixels))
	return data.String()
}

func (b *browser) uploadMap(all files, ticked ...string) *page {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		part, err := form.CreateFormFile("files", name)
		must(b.t, err)
		_, err = part.Write([]byte(all[name]))
		must(b.t, err)
	}
	for _, name := range ticked {
		must(b.t, form.WriteField(name, "on"))
	}
	must(b.t, form.Close())
	return b.send(http.MethodPost, "maps", form.FormDataContentType(), &body)
}

func (b *browser) colorOfMap(id string) color.Color {
	drawn, err := png.Decode(strings.NewReader(b.get("drawn/" + id).source))
	must(b.t, err)
	return color.RGBAModel.Convert(drawn.At(5, 5))
}

func TestAMapIsUploadedWithItsTilesetsAndShown(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b, red, blue := s.builder("Ada"), color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}
	const tileset = `{"tilewidth": 8, "tileheight": 8, "image": "C:\/Art\/Grass.png"}`
	town := files{"Old Town.tmx": townMap, "Town Tiles.tsj": tileset, "grass.png": swatch(t, red)}

	b.uploadMap(files{"Old Town.tmx": townMap}).want(http.StatusUnprocessableEntity, "Town Tiles.tsj", "is missing")
	b.uploadMap(files{"grass.png": "x"}).want(http.StatusUnprocessableEntity, "choose a map")
	b.uploadMap(files{"a.tmx": townMap, "notes.txt": "x"}).want(http.StatusUnprocessableEntity, `"notes.txt" is not named`)
	b.uploadMap(files{"a.zip": "x"}).want(http.StatusUnprocessableEntity, "cannot be unpacked")
	b.uploadMap(files{"Деревня.tmx": townMap}).want(http.StatusUnprocessableEntity, "Деревня.tmx", "from a to z")
	b.uploadMap(files{"a.tmj": "{"}).want(http.StatusUnprocessableEntity, "not valid JSON")
	s.wantFiles(files{})

	b.uploadMap(town).want(http.StatusOK, "Saved", "Old Town", "2 × 2 tiles")
	s.wantFiles(files{
		"maps/old_town.tmx": townMap, "maps/Grass.png": town["grass.png"],
		"tilesets/Town Tiles.tsj": strings.Replace(tileset, `C:\/Art\/`, "../maps/", 1),
	})
	testutil.Equal[color.Color](t, b.colorOfMap("old_town"), red)
	b.uploadMap(town).want(http.StatusOK, "Nothing was changed")

	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for name, text := range (files{"x/maps/old_town.tmx": townMap, "x/tilesets/Town Tiles.tsj": tileset, "x/Grass.png": swatch(t, blue), "x/notes.txt": ""}) {
		entry, err := archive.Create(name)
		must(t, err)
		_, err = entry.Write([]byte(text))
		must(t, err)
	}
	must(t, archive.Close())
	b.uploadMap(files{"town.zip": zipped.String()}).want(http.StatusConflict, "maps/Grass.png", "tick Replace")
	shown := b.uploadMap(files{"town.zip": zipped.String()}, "replace").want(http.StatusOK, "Saved")
	testutil.Equal[color.Color](t, b.colorOfMap("old_town"), blue)

	remove := func(stamp string) *page {
		const field = "--x\r\nContent-Disposition: form-data; name=%q\r\n\r\n%s\r\n"
		body := fmt.Sprintf(field+field+"--x--", "remove", shown.value("remove"), "stamp", stamp)
		return b.send(http.MethodPost, "maps?id=old_town", "multipart/form-data; boundary=x", strings.NewReader(body))
	}
	remove("stale").want(http.StatusConflict)
	remove(shown.value("stamp")).want(http.StatusOK, "Deleted")
	b.get("maps?id=old_town").want(http.StatusNotFound)
}
