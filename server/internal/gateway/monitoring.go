package gateway

import (
	"io"
	"net/http"
	"net/http/pprof"

	"github.com/wildbond/wildbond/server/internal/peer"
)

func (g *Gateway) routeMonitoring() {
	g.routes.HandleFunc("GET /healthz", g.serveHealth)
	metrics := g.Metrics.Handler()
	if !g.PublicMetrics {
		metrics = localOnly(metrics.ServeHTTP)
	}
	g.routes.Handle("GET /metrics", metrics)
	if g.Pprof {
		g.routes.Handle("GET /debug/pprof/", localOnly(pprof.Index))
		g.routes.Handle("GET /debug/pprof/profile", localOnly(pprof.Profile))
		g.routes.Handle("GET /debug/pprof/trace", localOnly(pprof.Trace))
	}
}

func (g *Gateway) serveHealth(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if err := g.Realm.Stalls(g.Limits.Stall); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, "ok\n")
}

func localOnly(serve http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !peer.Local(r) {
			http.Error(w, "This is served only to the server's own machine, and not through a proxy.", http.StatusForbidden)
			return
		}
		serve(w, r)
	}
}
