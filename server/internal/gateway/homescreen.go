package gateway

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"sync"

	"github.com/wildbond/wildbond/assets/ui"
	"github.com/wildbond/wildbond/server/internal/appicon"
	"github.com/wildbond/wildbond/shared/content"
)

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
	for _, form := range appicon.Forms {
		next.files[form.Name] = sync.OnceValues(func() (*file, error) {
			drawn, err := form.Render(data)
			return &file{mediaType: "image/png", caching: askEachTime, plain: drawn}, err
		})
	}
	return next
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
		StartURL: "./", Scope: "./", Display: "standalone", Background: appicon.Ground, Theme: appicon.Ground,
	}
	for _, form := range appicon.Forms {
		if form.Purpose != "" {
			// Browsers look at an installed icon again only when its address changes.
			src := fmt.Sprintf("icons/%s?v=%s", form.Name, pictures.source[:staticDigits])
			manifest.Icons = append(manifest.Icons, icon{src, fmt.Sprintf("%dx%[1]d", form.Side), "image/png", form.Purpose})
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
