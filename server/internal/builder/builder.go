// Package builder serves /builder, the pages on which builders edit the world.
//
// Every page lies directly under /builder/ and links by relative URLs, so the
// pages also work under a proxy's path prefix.
package builder

import (
	"log/slog"
	"net/http"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/workshop"
)

// picturePolicy keeps a picture that is opened as a page from running scripts.
const picturePolicy = "sandbox; default-src 'none'; style-src 'unsafe-inline'"

// Config is what the pages act on.
type Config struct {
	Accounts *account.Service
	Workshop *workshop.Workshop
	Realm    *realm.Realm
	// Cluster is nil unless other nodes serve these pages too.
	Cluster *store.Postgres
	Audit   audit.Log
	Log     *slog.Logger
}

type site struct {
	Config
	kinds    []*kind
	receipts receipts
	// strangers has a place for each long post that is being read before a log-in.
	strangers chan struct{}
}

// New returns the handler of /builder and everything under it.
func New(config Config) http.Handler {
	s := &site{
		Config: config, kinds: kinds(),
		receipts: &ownReceipts{byBuilder: map[string]*heldReceipt{}}, strangers: make(chan struct{}, maxStrangerPosts),
	}
	if config.Cluster != nil {
		s.receipts = sharedReceipts{config.Cluster}
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /builder", func(w http.ResponseWriter, _ *http.Request) { pages.Redirect(w, "builder/") })
	routes.HandleFunc("GET /builder/static/{name}", serveStatic)
	routes.HandleFunc("POST /builder/login", s.logIn)

	guarded := map[string]func(*visit){
		"/builder/":                  (*visit).notFound,
		"GET /builder/{$}":           (*visit).home,
		"POST /builder/logout":       (*visit).logOut,
		"GET /builder/publish":       (*visit).showDraft,
		"POST /builder/publish":      (*visit).settleDraft,
		"GET /builder/packs":         (*visit).showPacks,
		"POST /builder/packs":        (*visit).submitPacks,
		"POST /builder/copies":       (*visit).replaceCopies,
		"GET /builder/draft-picture": (*visit).draftPicture,
		"GET /builder/media":         (*visit).showMedia,
		"POST /builder/media":        (*visit).takeMedia,
		"POST /builder/try-picture":  (*visit).tryPicture,
		"GET /builder/reference":     (*visit).reference,
		"GET /builder/schema/{name}": (*visit).schemaFile,
		"GET /builder/art/{hash}":    (*visit).picture,
		"GET /builder/map/{id}":      (*visit).mapPicture,
		"GET /builder/maps":          (*visit).showMaps,
		"POST /builder/maps":         (*visit).changeMaps,
		"GET /builder/drawn/{id}":    (*visit).drawMap,
		"GET /builder/stats":         (*visit).suggestStats,
		"GET /builder/chart":         (*visit).chart,
	}
	for _, k := range s.kinds {
		guarded["GET /builder/"+k.Slug] = func(v *visit) { v.show(k) }
		guarded["POST /builder/"+k.Slug] = func(v *visit) { v.submit(k) }
	}
	for pattern, handle := range guarded {
		routes.HandleFunc(pattern, s.buildersOnly(handle))
	}

	return pages.Protect(routes)
}
