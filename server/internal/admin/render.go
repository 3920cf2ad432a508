package admin

import (
	"bytes"
	"crypto/rand"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"time"
)

//go:embed templates static
var files embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"playerLink": playerLink,
	"iso":        func(t time.Time) string { return t.UTC().Format(time.RFC3339) },
	"utc":        func(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") },
}).ParseFS(files, "templates/*.html"))

func playerLink(name string) string { return "player?name=" + url.QueryEscape(name) }

// frame is what the templates get: a page, and what goes around it.
type frame struct {
	Title, Who, World, Icon string
	// Here is the page's address, without its query.
	Here string
	// Done is the result of the action that has led here.
	Done string
	// Once is different for each page that is sent, so that an action can tell a second click from a second wish.
	Once string
	// OpenReports is for the menu.
	OpenReports int
	Page        any
}

func (v *visit) render(status int, name, title string, page any) error {
	catalog := v.Realm.Catalog()
	f := frame{
		Title: title, Who: v.admin.Name, World: catalog.World.Name, Icon: "../static/logo.svg",
		Here: strings.TrimPrefix(v.r.URL.Path, Path+"/"), Done: v.takeResult(), Once: rand.Text(), Page: page,
	}
	if icon := catalog.Brand.Icon; icon != "" {
		f.Icon = "../../content/" + string(icon)
	}
	if v.admin.ID != 0 && status < http.StatusInternalServerError {
		f.OpenReports, _ = v.Store.CountOpenReports(v.ctx) // the page is of use without it
	}
	var html bytes.Buffer
	if err := templates.ExecuteTemplate(&html, name, f); err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(status)
	_, _ = html.WriteTo(v.w) // it fails only when the browser has gone
	return nil
}

func (v *visit) sendStatic() error {
	name := "static/" + v.r.PathValue("name")
	if _, err := fs.Stat(files, name); err != nil {
		return errNoPage
	}
	http.ServeFileFS(v.w, v.r, files, name)
	return nil
}
