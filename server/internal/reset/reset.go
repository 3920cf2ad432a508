// Package reset serves the page on which a player who has an admin's link chooses a new password.
//
// The link's token follows a #, so browsers send it to no log and in no Referer. A script posts it instead.
package reset

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"log/slog"
	"net/http"
	"strings"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Path is where the page is.
const Path = "/reset"

const maxFormBytes = 8 << 10

//go:embed page.html page.js
var files embed.FS

var layout = template.Must(template.ParseFS(files, "page.html"))

// Link returns the address of a token's page, given that of the game.
func Link(game, token string) string { return strings.TrimRight(game, "/") + Path + "#" + token }

// Config is what the page acts on.
type Config struct {
	Accounts *account.Service
	Realm    *realm.Realm
	Audit    audit.Log
	Log      *slog.Logger
}

type page struct {
	World, Icon string
	// Name and Token are set once the token has been accepted.
	Name, Token string
	Refusal     string
	Done        bool
}

// New returns the handler of Path and everything under it.
func New(c Config) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+Path, func(w http.ResponseWriter, _ *http.Request) { c.show(w, http.StatusOK, page{}) })
	mux.HandleFunc("GET "+Path+"/page.js", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, files, "page.js") })
	mux.HandleFunc("POST "+Path, func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		p, err := c.answer(r)
		status := http.StatusOK
		if err != nil {
			status, p.Refusal = c.explain(err)
		}
		c.show(w, status, p)
	})
	return pages.Protect(mux)
}

func (c Config) answer(r *http.Request) (page, error) {
	if r.ParseForm() != nil {
		return page{}, refusal.New(protocol.CauseInvalid, "The form could not be read. Open the link again.")
	}
	typed := strings.TrimSpace(r.PostForm.Get("token"))
	token := typed[strings.LastIndex(typed, "#")+1:]
	owner, err := c.Accounts.CheckReset(r.Context(), token, peer.Of(r))
	if err != nil {
		return page{}, err
	}
	p, password := page{Name: owner.Name, Token: token}, r.PostForm.Get("password")
	if !r.PostForm.Has("password") {
		return p, nil
	} else if password != r.PostForm.Get("again") {
		return p, refusal.New(protocol.CauseInvalid, "The two passwords differ.")
	}
	if err := c.Accounts.Reset(r.Context(), owner.ID, token, password); errors.Is(err, account.ErrDeadReset) {
		return page{}, err
	} else if err != nil {
		return p, err
	}
	c.Realm.Moderator().AccountChanged()
	c.Audit.Record(r.Context(), store.Deed{Actor: owner.Person(), Action: audit.Password, Target: owner.Person(), Detail: "used a reset link"})
	return page{Name: owner.Name, Done: true}, nil
}

func (c Config) explain(err error) (status int, text string) {
	refused, ok := errors.AsType[*refusal.Error](err)
	switch {
	case errors.Is(err, store.ErrUnavailable):
		return http.StatusServiceUnavailable, "The server cannot reach its database. Try again in a moment."
	case !ok:
		c.Log.Error("a password could not be reset", "error", err)
		return http.StatusInternalServerError, "The server could not do that. Tell an admin."
	case refused.Cause == protocol.CauseBusy:
		return http.StatusTooManyRequests, refused.Text
	default:
		return http.StatusUnprocessableEntity, refused.Text
	}
}

func (c Config) show(w http.ResponseWriter, status int, p page) {
	catalog := c.Realm.Catalog()
	p.World, p.Icon = catalog.World.Name, "builder/static/logo.svg"
	if icon := catalog.Brand.Icon; icon != "" {
		p.Icon = "content/" + string(icon)
	}
	var html bytes.Buffer
	if err := layout.Execute(&html, p); err != nil {
		status, text := c.explain(err)
		http.Error(w, text, status)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // it fails only when the browser has gone
}
