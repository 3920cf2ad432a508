package gateway

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"math"
	"net/http"
	"sync"

	"github.com/wildbond/wildbond/assets/ui"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
)

// pageColor is the loading page's background.
const pageColor = "#1c1926"

// iconForm is one of the pictures that home screens ask for.
type iconForm struct {
	name string
	side int
	// purpose is the manifest's word for it. The page itself names the one that has none.
	purpose string
	// safe, unless it is 0, is the radius of a circle that no system cuts into, as a share of the side.
	// The picture stays within it, on an opaque ground.
	safe float64
}

var iconForms = []iconForm{
	{name: "192.png", side: 192, purpose: "any"},
	{name: "512.png", side: 512, purpose: "any"},
	{name: "maskable.png", side: 512, purpose: "maskable", safe: 0.4},
	{name: "apple.png", side: 180, safe: 0.5},
}

// icons are the forms of one picture, by name. Each is drawn when it is first asked for.
type icons struct {
	source content.Hash
	files  map[string]func() (*file, error)
}

// following returns the icons of a catalog, which are the old ones if its picture is the same. old may be nil.
func (old *icons) following(catalog *content.Catalog) *icons {
	source, data := catalog.Brand.Icon, catalog.Files[catalog.Brand.Icon]
	if source == "" {
		data, _ = fs.ReadFile(ui.FS, "logo.svg") // it is compiled in
		source = content.HashOf(data)
	}
	if old != nil && old.source == source {
		return old
	}
	next := &icons{source: source, files: map[string]func() (*file, error){}}
	for _, form := range iconForms {
		next.files[form.name] = sync.OnceValues(func() (*file, error) { return form.render(data) })
	}
	return next
}

func (form iconForm) render(data []byte) (*file, error) {
	p, err := picture.Parse(data)
	if err != nil {
		return nil, err
	}
	icon := p.Whole(form.side)
	if form.safe > 0 {
		inner := p.Whole(int(float64(form.side) * min(1, form.safe/reachOf(icon))))
		draw.Draw(icon, icon.Rect, image.NewUniform(picture.ColorOf(pageColor, color.RGBA{})), image.Point{}, draw.Src)
		draw.Draw(icon, icon.Rect.Inset((form.side-inner.Rect.Dx())/2), inner, inner.Rect.Min, draw.Over)
	}
	var encoded bytes.Buffer
	err = png.Encode(&encoded, icon)
	return &file{mediaType: "image/png", caching: askEachTime, plain: encoded.Bytes()}, err
}

// reachOf returns how far a square's paint lies from its middle, with two pixels to spare, as a share of its side.
func reachOf(square *image.RGBA) float64 {
	side, reach := square.Rect.Dx(), 0.0
	for i := range side * side {
		if x, y := i%side, i/side; square.RGBAAt(square.Rect.Min.X+x, square.Rect.Min.Y+y).A > 0 {
			reach = max(reach, math.Hypot(float64(2*x+1-side), float64(2*y+1-side))/2)
		}
	}
	return (reach + 2) / float64(side)
}

// renderManifest gives only relative addresses, so that they hold under a proxy's
// sub-path, and so that the game never starts with the admin code of the page that installed it.
func renderManifest(catalog *content.Catalog, pictures *icons) (*file, error) {
	type icon struct {
		Src     string `json:"src"`
		Sizes   string `json:"sizes"`
		Type    string `json:"type"`
		Purpose string `json:"purpose"`
	}
	manifest := struct {
		Name        string `json:"name"`
		ShortName   string `json:"short_name"`
		Description string `json:"description,omitempty"`
		StartURL    string `json:"start_url"`
		Scope       string `json:"scope"`
		Display     string `json:"display"`
		Background  string `json:"background_color"`
		Theme       string `json:"theme_color"`
		Icons       []icon `json:"icons"`
	}{
		Name: catalog.World.Name, ShortName: catalog.World.Name, Description: catalog.Brand.Tagline,
		StartURL: "./", Scope: "./", Display: "standalone", Background: pageColor, Theme: pageColor,
	}
	for _, form := range iconForms {
		if form.purpose != "" {
			// Browsers look at an installed icon again only when its address changes.
			src := fmt.Sprintf("icons/%s?v=%s", form.name, pictures.source[:staticDigits])
			manifest.Icons = append(manifest.Icons, icon{src, fmt.Sprintf("%dx%[1]d", form.side), "image/png", form.purpose})
		}
	}
	document, err := json.Marshal(manifest)
	return &file{mediaType: "application/manifest+json", caching: askEachTime, plain: document}, err
}

func (g *Gateway) serveManifest(w http.ResponseWriter, r *http.Request) {
	g.shelf.Load().manifest.ServeHTTP(w, r)
}

func (g *Gateway) serveIcon(w http.ResponseWriter, r *http.Request) {
	render := g.shelf.Load().icons.files[r.PathValue("name")]
	if render == nil {
		http.NotFound(w, r)
		return
	}
	icon, err := render()
	if err != nil {
		http.Error(w, "The game's icon cannot be drawn: "+err.Error(), http.StatusInternalServerError)
		return
	}
	icon.ServeHTTP(w, r)
}

func (g *Gateway) serveWorker(w http.ResponseWriter, r *http.Request) {
	if g.site.worker == nil {
		http.NotFound(w, r)
		return
	}
	g.site.worker.ServeHTTP(w, r)
}
