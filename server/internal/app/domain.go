package app

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/certs"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

// noHTTP is the HTTPListen that leaves plain HTTP out.
const noHTTP = "off"

func (c Config) checkDomain() error {
	if c.HTTPListen == noHTTP {
		return c.ACME.Check()
	}
	return errors.Join(c.ACME.Check(), checkAddress("--http-listen", c.HTTPListen))
}

// certify starts to keep the domain's certificate, for a listener that is about to be served.
func (s *Server) certify(ctx context.Context, config Config, n *node, listener net.Listener) (*tls.Config, error) {
	var shelf certs.Shelf = certs.Folder(datadir.Dir(config.Data).Certificates())
	if n.postgres != nil {
		shelf = n.postgres
	}
	keeper, err := certs.Open(ctx, config.ACME, shelf, n.log)
	if err != nil {
		return nil, err
	}
	s.URL = "https://" + config.ACME.Domain + "/"
	if port := listener.Addr().(*net.TCPAddr).Port; port != 443 {
		s.URL = "https://" + config.ACME.Domain + ":" + strconv.Itoa(port) + "/"
	}

	var running sync.WaitGroup
	plain := &http.Server{
		Handler: keeper.Handler(s.URL), ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second, MaxHeaderBytes: 16 << 10,
		ErrorLog: slog.NewLogLogger(n.log.Handler(), slog.LevelDebug),
	}
	if config.HTTPListen != "" && config.HTTPListen != noHTTP {
		if door, err := listen("--http-listen", config.HTTPListen); err != nil {
			n.log.Warn("going on without plain HTTP, so players must type https://", "error", err)
		} else {
			s.HTTPAddress = reachable(door.Addr().(*net.TCPAddr))
			running.Go(func() {
				if err := plain.Serve(door); !errors.Is(err, http.ErrServerClosed) {
					n.log.Error("plain HTTP has stopped", "error", err)
				}
			})
		}
	}
	running.Go(func() { keeper.Run(ctx, s.HTTPAddress != "") })
	s.stops = append(s.stops, func() error {
		defer running.Wait()
		return plain.Close()
	})
	secure := newTLSConfig()
	keeper.Secure(secure)
	return secure, nil
}
