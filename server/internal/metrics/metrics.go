// Package metrics declares what a server measures, for Prometheus.
package metrics

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics are one server's. They are safe for concurrent use.
type Metrics struct {
	// These four have a series for each map, over all its instances.
	TickSeconds              *prometheus.HistogramVec
	Players, Mobs, Instances *prometheus.GaugeVec

	Queued prometheus.Gauge

	// These four move only in a cluster.
	Relayed             prometheus.Gauge
	HandoverSeconds     prometheus.Histogram
	BusGaps, Expulsions prometheus.Counter

	BytesIn, BytesOut                                          prometheus.Counter
	DroppedViews, DroppedFrames, DroppedCommands, DroppedLines prometheus.Counter
	SaveDelaySeconds                                           prometheus.Histogram
	Panics                                                     prometheus.Counter

	// These two are for the overview's plots.
	RecentTicks, RecentSaves Recent

	reloadsOK, reloadsFailed prometheus.Counter
	registry                 *prometheus.Registry
}

// New returns metrics that are all zero, along with Go's and the process's own.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	declare, byMap := promauto.With(prometheus.WrapRegistererWithPrefix("wildbond_", registry)), []string{"map"}
	counter := func(name, help string) prometheus.Counter {
		return declare.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	drops := declare.NewCounterVec(prometheus.CounterOpts{Name: "queue_drops_total", Help: "What a full queue turned away."}, []string{"queue"})
	reloads := declare.NewCounterVec(prometheus.CounterOpts{Name: "reloads_total", Help: "Reloads of the content."}, []string{"result"})
	return &Metrics{
		TickSeconds: declare.NewHistogramVec(prometheus.HistogramOpts{
			Name: "tick_seconds", Help: "The time that a tick took, of the 0.05 s that it has.",
			Buckets: []float64{.0005, .001, .0025, .005, .01, .025, .05, .1, .25, 1},
		}, byMap),
		Players:   declare.NewGaugeVec(prometheus.GaugeOpts{Name: "players", Help: "Players on a map."}, byMap),
		Mobs:      declare.NewGaugeVec(prometheus.GaugeOpts{Name: "mobs", Help: "Mobs on a map, without pets."}, byMap),
		Instances: declare.NewGaugeVec(prometheus.GaugeOpts{Name: "instances", Help: "Running copies of a map."}, byMap),

		Queued: declare.NewGauge(prometheus.GaugeOpts{Name: "login_queue", Help: "Log-ins that are waiting for their turn."}),

		Relayed: declare.NewGauge(prometheus.GaugeOpts{Name: "relayed_players", Help: "Players who are connected here, and play on another node."}),
		HandoverSeconds: declare.NewHistogram(prometheus.HistogramOpts{
			Name: "handover_seconds", Help: "The time from a player's last save on one map until the node of the next has them.",
			Buckets: []float64{.005, .01, .025, .05, .1, .25, 1, 3, 10},
		}),
		BusGaps:    counter("bus_gaps_total", "Times that messages from another node were lost."),
		Expulsions: counter("expulsions_total", "Times that this node found its lease taken away."),

		BytesIn:         counter("received_bytes_total", "Bytes of game frames from clients."),
		BytesOut:        counter("sent_bytes_total", "Bytes of game frames to clients."),
		DroppedViews:    drops.WithLabelValues("views"),
		DroppedFrames:   drops.WithLabelValues("frames"),
		DroppedCommands: drops.WithLabelValues("commands"),
		DroppedLines:    drops.WithLabelValues("lines"),
		SaveDelaySeconds: declare.NewHistogram(prometheus.HistogramOpts{
			Name: "save_delay_seconds", Help: "The time from making a save to having it on disk.",
			Buckets: []float64{.005, .025, .1, .25, 1, 3, 10, 30},
		}),
		Panics:    counter("panics_total", "Faults of the server that dropped a player or restarted a map."),
		reloadsOK: reloads.WithLabelValues("ok"), reloadsFailed: reloads.WithLabelValues("failed"), registry: registry,
	}
}

// Reloaded counts an attempt to reload the content.
func (m *Metrics) Reloaded(ok bool) {
	if ok {
		m.reloadsOK.Inc()
	} else {
		m.reloadsFailed.Inc()
	}
}

// ForgetMap ends the series of a map that has left the content.
func (m *Metrics) ForgetMap(id string) {
	m.TickSeconds.DeleteLabelValues(id)
	m.Players.DeleteLabelValues(id)
	m.Mobs.DeleteLabelValues(id)
	m.Instances.DeleteLabelValues(id)
}

// Handler serves the metrics to whoever asks.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})
}
