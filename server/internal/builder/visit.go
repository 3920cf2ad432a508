package builder

import (
	"bytes"
	"crypto/rand"
	"embed"
	"html/template"
	"net/http"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/protocol"
)

//go:embed templates static
var files embed.FS

var templates = template.Must(template.ParseFS(files, "templates/*.html"))

// visit is one request. Who is empty until it is known to come from a builder.
type visit struct {
	*site
	w     http.ResponseWriter
	r     *http.Request
	Who   string
	token string
	view  workshop.View

	account store.Account
}

// frame is what the templates get: a page, and what goes around it.
type frame struct {
	Title, Who, World string
	// Logo and Icon are the addresses of the world's.
	Logo, Icon string
	status
	// Once is different for each page that is sent.
	Once    string
	Admin   bool
	Manual  bool
	Pending int
	Menu    []menuGroup
	// Here is the page's address, without its query.
	Here string
	Page any
}

type menuGroup struct {
	Title string
	Kinds []*kind
}

func (v *visit) render(status int, name, title string, page any) {
	f := frame{Title: title, Who: v.Who, Page: page, Here: v.r.URL.Path[len("/builder/"):]}
	if v.Who != "" {
		f.Manual, f.Admin = v.Workshop.Manual(), v.account.Role == protocol.RoleAdmin
		if f.Manual {
			differences, _ := v.Workshop.Pending()
			f.Pending = len(differences)
		}
		f.status, f.Once = v.status(page), rand.Text()
		for _, k := range v.kinds {
			if len(f.Menu) == 0 || f.Menu[len(f.Menu)-1].Title != k.menu {
				f.Menu = append(f.Menu, menuGroup{Title: k.menu})
			}
			group := &f.Menu[len(f.Menu)-1]
			entry := *k
			entry.Title = v.titleOf(k)
			group.Kinds = append(group.Kinds, &entry)
		}
	}
	v.brand(&f)
	v.execute(status, name, f)
}

// brand names the world. Somebody who has not logged in sees only what players do.
func (v *visit) brand(f *frame) {
	catalog, folder := v.view.Catalog, "art/"
	if v.Who == "" {
		catalog, folder = v.Realm.Catalog(), "../content/"
	}
	f.World, f.Logo, f.Icon = catalog.World.Name, "static/logo.svg", "static/logo.svg"
	if b := catalog.Brand; b.Logo != "" {
		f.Logo, f.Icon = folder+string(b.Logo), folder+string(b.Icon)
	}
}

func (v *visit) execute(status int, name string, data any) {
	var page bytes.Buffer
	if err := templates.ExecuteTemplate(&page, name, data); err != nil {
		v.fail(err)
		return
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(status)
	_, _ = page.WriteTo(v.w) // it fails only when the browser has gone
}

func (v *visit) send(mediaType string, data []byte) {
	v.w.Header().Set("Content-Type", mediaType)
	_, _ = v.w.Write(data) // it fails only when the browser has gone
}

func (v *visit) query(key string) string { return v.r.URL.Query().Get(key) }

func (v *visit) refuse(status int, reason string) {
	if v.nested() {
		http.Error(v.w, reason, status)
		return
	}
	v.render(status, "refusal", http.StatusText(status), reason)
}

func (v *visit) notFound() { v.refuse(http.StatusNotFound, "There is no such page.") }

func (v *visit) fail(err error) {
	v.Log.Error("a builder page failed", "path", v.r.URL.Path, "error", err)
	http.Error(v.w, "The server could not do that. Its log says why.", http.StatusInternalServerError)
}
