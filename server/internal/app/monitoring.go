package app

import (
	"errors"
	"log/slog"
	"net"
	"net/http"

	"github.com/wildbond/wildbond/server/internal/gateway"
)

// monitor serves metrics and profiles at their own address, or else at the game's.
func (s *Server) monitor(door *gateway.Gateway, config Config, log *slog.Logger) error {
	offered := gateway.Monitoring{PublicMetrics: config.PublicMetrics, Pprof: config.Pprof}
	if config.MetricsListen == "" {
		door.RouteMonitoring(offered)
		return nil
	}
	listener, err := listen("--metrics-listen", config.MetricsListen)
	if err != nil {
		return err
	}
	bound := listener.Addr().(*net.TCPAddr)
	s.MetricsURL = "http://" + reachable(bound) + "/metrics"
	// A host who names an address that other machines reach means them to read the metrics.
	offered.PublicMetrics = offered.PublicMetrics || !bound.IP.IsLoopback()
	server := door.MonitoringServer(offered)
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("the metrics are no longer served", "error", err)
		}
	}()
	s.stops = append(s.stops, func() error {
		_ = server.Close()   // it can only complain about a listener that has failed already
		_ = listener.Close() // Serve may not have begun
		return nil
	})
	return nil
}
