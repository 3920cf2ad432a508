package builder

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"

	"github.com/wildbond/wildbond/assets/ui"
	"github.com/wildbond/wildbond/internal/oggfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

// portrait is how a definition looks.
type portrait struct {
	File      content.Hash
	Tint      content.Color
	Animation *content.Animation
}

// Link is the picture's address, or a stand-in's.
func (p portrait) Link() string {
	if p.File == "" {
		return "static/standin.svg"
	}
	return "art/" + string(p.File)
}

func (v *visit) portrait(k *kind, id string) portrait {
	c := v.view.Catalog
	if mob := c.Entities[content.EntityID(id)]; mob != nil && k.Name == mobKind {
		return portrait{mob.Art.File, mob.Art.Tint, mob.Art.Animation}
	}
	if art := c.World.Player.Classes.For(k.class).Art; k.class != "" {
		return portrait{art.File, art.Tint, art.Animation}
	}
	if item := c.Items[content.ItemID(id)]; item != nil && k.Name == "items" {
		return portrait{File: item.Icon}
	}
	if ability := c.Abilities[content.AbilityID(id)]; ability != nil && k.Name == "abilities" {
		return portrait{File: ability.Icon}
	}
	if thing := c.Things[content.ThingID(id)]; thing != nil && k.Name == thingKind {
		return portrait{File: thing.Art.File, Tint: thing.Art.Tint}
	}
	if element := c.Elements[content.ElementID(id)]; element != nil && k.Name == "elements" {
		return portrait{File: element.Icon}
	}
	if style := c.Hairstyles[content.HairstyleID(id)]; style != nil && k.Name == "hairstyles" {
		return portrait{File: style.Art}
	}
	return portrait{}
}

// pictureExtension takes all that is not PNG for SVG, which the loader then checks.
func pictureExtension(data []byte) string {
	if bytes.HasPrefix(data, []byte("\x89PNG")) {
		return ".png"
	}
	return ".svg"
}

// foreignFormat explains an upload that the loader has refused for being neither
// SVG nor PNG, and returns "" for any other.
func foreignFormat(upload []byte) string {
	const advice = "the game takes SVG or PNG, so export it as one of those"
	switch family, format, _ := strings.Cut(http.DetectContentType(upload), "/"); {
	case family == "text", format == "png":
		return ""
	case family == "image", format == "pdf", format == "zip":
		return fmt.Sprintf("this is a %s file; %s", strings.ToUpper(strings.TrimPrefix(format, "x-")), advice)
	}
	return "this file is in another format; " + advice
}

// mediaTypes is our own because the system's table is often wrong on Windows.
var mediaTypes = map[string]string{
	".png": "image/png", ".svg": "image/svg+xml", ".ttf": "font/ttf",
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
}

func (v *visit) sendPicture(data []byte) {
	v.w.Header().Set("Content-Security-Policy", picturePolicy)
	v.send(mediaTypes[pictureExtension(data)], forBrowsers(data))
}

func (v *visit) picture() {
	data := v.view.Catalog.Files[content.Hash(v.r.PathValue("hash"))]
	if data == nil {
		v.notFound()
		return
	}
	v.w.Header().Set("Cache-Control", "private, max-age=31536000, immutable")
	if oggfile.Is(data) {
		// A player seeks by asking for ranges.
		v.w.Header().Set("Content-Type", oggfile.MediaType)
		http.ServeContent(v.w, v.r, "", time.Time{}, bytes.NewReader(data))
		return
	}
	v.sendPicture(data)
}

// mapPicture draws a map at a pixel a tile, darker where something stands.
func (v *visit) mapPicture() {
	m := v.view.Catalog.Maps[content.MapID(v.r.PathValue("id"))]
	if m == nil {
		v.notFound()
		return
	}
	colors := make([]color.NRGBA, len(m.Grounds))
	for i, ground := range m.Grounds {
		c := &colors[i]
		c.A = 255
		_, _ = fmt.Sscanf(string(ground.Color), "#%02x%02x%02x", &c.R, &c.G, &c.B) // black, if it has none
	}
	picture := image.NewNRGBA(image.Rect(0, 0, m.Width, m.Height))
	for i, ground := range m.Tiles {
		c := colors[ground]
		if m.Obstacles[i] != terrain.None && m.Grounds[ground].Obstacle == terrain.None {
			c.R, c.G, c.B = c.R/3*2, c.G/3*2, c.B/3*2
		}
		picture.SetNRGBA(i%m.Width, i/m.Width, c)
	}
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		v.fail(err)
		return
	}
	v.sendPicture(data.Bytes())
}

// serveStatic is open to all, for the log-in page. It holds nothing of the host's.
func serveStatic(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	data := map[string][]byte{"medium.ttf": gomedium.TTF, "bold.ttf": gobold.TTF}[name]
	var err error
	switch {
	case name == "logo.svg" || name == "standin.svg":
		data, err = fs.ReadFile(ui.FS, name)
	case data == nil:
		data, err = fs.ReadFile(files, "static/"+name)
	}
	if err != nil {
		http.NotFound(w, r)
		return
	}
	tag := `"` + string(content.HashOf(data)) + `"`
	w.Header().Set("ETag", tag)
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("Content-Type", mediaTypes[path.Ext(name)])
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
