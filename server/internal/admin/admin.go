// Package admin serves /builder/admin, the pages on which admins look after their players.
//
// They lie under the builder's address to share its log-in. Every page lies directly
// in that folder and links by relative URLs, so they work under a proxy's path prefix.
package admin

import (
	"errors"
	"log/slog"
	"net/http"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/leaving"
	"github.com/wildbond/wildbond/server/internal/overview"
	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Path is where the pages are.
const Path = "/builder/admin"

// maxFormBytes leaves room for the word filter's list.
const maxFormBytes = 1 << 20

// Config is what the pages act on.
type Config struct {
	Accounts *account.Service
	Store    store.Store
	Realm    *realm.Realm
	Leaving  *leaving.Service
	Overview *overview.Overview
	Audit    audit.Log
	Log      *slog.Logger
	// HistoryDays is how long pet history is kept; 0 is for good.
	HistoryDays int
}

// route is a page or an action. An error that it returns is shown by visit.fail.
type route struct {
	method, name string
	handle       func(*visit) error
}

// routes lists everything under Path. Nothing is served there but through the guard.
func routes() []route {
	return []route{
		{http.MethodGet, "{$}", (*visit).showOverview},
		{http.MethodPost, "backup", (*visit).makeBackup},
		{http.MethodGet, "backup", (*visit).sendBackup},
		{http.MethodPost, "restart", (*visit).planRestart},
		{http.MethodPost, "cancel-restart", (*visit).cancelRestart},

		{http.MethodGet, "players", (*visit).showPlayers},
		{http.MethodGet, "player", (*visit).showPlayer},
		{http.MethodPost, "kick", onPlayer(sanction(audit.Kick))},
		{http.MethodPost, "mute", onPlayer(sanction(audit.Mute))},
		{http.MethodPost, "unmute", onPlayer(sanction(audit.Unmute))},
		{http.MethodPost, "ban", onPlayer(sanction(audit.Ban))},
		{http.MethodPost, "unban", onPlayer(sanction(audit.Unban))},
		{http.MethodPost, "role", onPlayer((*visit).changeRole)},
		{http.MethodPost, "rename", onPlayer((*visit).rename)},
		{http.MethodPost, "gift", onPlayer((*visit).sendGift)},
		{http.MethodPost, "reset-link", onPlayer((*visit).offerReset)},

		{http.MethodGet, "history", (*visit).showHistory},
		{http.MethodPost, "restore-pet", (*visit).restorePet},
		{http.MethodGet, "reports", (*visit).showReports},
		{http.MethodGet, "report", (*visit).showReport},
		{http.MethodPost, "close-report", (*visit).closeReport},
		{http.MethodPost, "reopen-report", (*visit).reopenReport},
		{http.MethodGet, "words", (*visit).showWords},
		{http.MethodPost, "words", (*visit).saveWords},

		{http.MethodGet, "audit", (*visit).showAudit},

		{http.MethodPost, "player-data", (*visit).sendPlayerData},
		{http.MethodPost, "delete-player", (*visit).deletePlayer},

		{http.MethodGet, "static/{name}", (*visit).sendStatic},
	}
}

// New returns the handler of Path and everything under it.
func New(config Config) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+Path, func(w http.ResponseWriter, _ *http.Request) { pages.Redirect(w, "admin/") })
	mux.HandleFunc(Path+"/", config.adminsOnly(func(*visit) error { return errNoPage }))
	for _, r := range routes() {
		mux.HandleFunc(r.method+" "+Path+"/"+r.name, config.adminsOnly(r.handle))
	}
	return pages.Protect(mux)
}

// Shortcut leads from /admin, which people will guess, to Path.
func Shortcut(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case "/admin":
		pages.Redirect(w, Path[1:]+"/")
	case "/admin/":
		pages.Redirect(w, ".."+Path+"/")
	default:
		http.NotFound(w, r)
	}
}

func (c *Config) adminsOnly(handle func(*visit) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{Config: c, w: w, r: r, ctx: r.Context()}
		grant, err := pages.Visitor(r, c.Accounts)
		switch {
		case errors.Is(err, pages.ErrStranger):
			err = v.askToLogIn(http.StatusUnauthorized, "")
		case err != nil:
		case grant.Account.Role != protocol.RoleAdmin:
			err = v.askToLogIn(http.StatusForbidden, "These pages are for admins, and "+grant.Account.Name+" is not one.")
		default:
			v.admin, r.Body = grant.Account, http.MaxBytesReader(w, r.Body, maxFormBytes)
			if err = r.ParseForm(); err != nil {
				err = refuse(http.StatusBadRequest, "The form could not be read: %v.", err)
			} else {
				err = handle(v)
			}
		}
		if err != nil {
			v.fail(err)
		}
	}
}
