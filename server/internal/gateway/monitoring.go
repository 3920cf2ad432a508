package gateway

import (
	"io"
	"net/http"
	"net/http/pprof"

	"github.com/wildbond/wildbond/server/internal/peer"
)

// Monitoring says what a host may look at, and from where.
type Monitoring struct {
	// PublicMetrics serves /metrics to everybody. Pprof is for this machine in any case.
	PublicMetrics, Pprof bool
}

// RouteMonitoring serves metrics and profiles beside the game. There, a proxy on
// this machine that adds no header passes for a local client.
func (g *Gateway) RouteMonitoring(m Monitoring) { g.addMonitoring(g.routes, m) }

// MonitoringServer returns a server of metrics, profiles and health, for an address of their own.
func (g *Gateway) MonitoringServer(m Monitoring) *http.Server {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", g.serveHealth)
	g.addMonitoring(routes, m)
	return g.newServer(routes)
}

func (g *Gateway) addMonitoring(routes *http.ServeMux, m Monitoring) {
	metrics := g.Metrics.Handler()
	if !m.PublicMetrics {
		metrics = localOnly(metrics.ServeHTTP)
	}
	routes.Handle("GET /metrics", metrics)
	if m.Pprof {
		routes.Handle("GET /debug/pprof/", localOnly(pprof.Index))
		routes.Handle("GET /debug/pprof/profile", localOnly(pprof.Profile))
		routes.Handle("GET /debug/pprof/trace", localOnly(pprof.Trace))
	}
}

func (g *Gateway) serveHealth(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if g.closing.Err() != nil {
		http.Error(w, "the server takes no more players", http.StatusServiceUnavailable)
		return
	}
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
