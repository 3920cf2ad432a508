// Package app assembles a whole server, for the serve command and for tests.
package app

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/assets/web"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/admin"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/backup"
	"github.com/wildbond/wildbond/server/internal/builder"
	"github.com/wildbond/wildbond/server/internal/certs"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/gateway"
	"github.com/wildbond/wildbond/server/internal/history"
	"github.com/wildbond/wildbond/server/internal/layout"
	"github.com/wildbond/wildbond/server/internal/leaving"
	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/overview"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/server/internal/reload"
	"github.com/wildbond/wildbond/server/internal/reset"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// finalSaveTime is how long a stopping server keeps trying to write.
const finalSaveTime = 20 * time.Second

// Config describes a server. Only Data is required.
type Config struct {
	// Data is the data folder. It is created if it is missing.
	Data string
	// Database is a postgres:// URL, which may hold a password. The default is SQLite in the data folder.
	Database string
	// NATS, if set, joins the cluster of the Database. Node is this server's name there, and Lease how long
	// it may be silent before the others take its maps; both have defaults.
	NATS, Node string
	Lease      time.Duration
	// Listen is host:port. The default is a free port on loopback.
	Listen string
	// MetricsListen, if set, is the only host:port that serves metrics and profiles.
	MetricsListen string
	// Origins are the other hosts whose pages may connect; * is a wildcard.
	Origins []string
	// Publish defaults to live.
	Publish datadir.Publishing
	// Proxies are those whose X-Forwarded headers are believed.
	Proxies peer.Proxies
	// TLSCert and TLSKey are PEM files. Without them the server speaks plain HTTP.
	TLSCert, TLSKey string
	// ACME, if it has a Domain, takes their place. HTTPListen is then the host:port for plain HTTP, if any.
	ACME       certs.Config
	HTTPListen string
	// MaxPlayers is 0 for any number.
	MaxPlayers                               int
	RegistrationClosed, PublicMetrics, Pprof bool
	// Backups defaults to none.
	Backups backup.Schedule
	// HistoryDays is how long pet history is kept; 0 is for good.
	HistoryDays int
	// Log defaults to discarding.
	Log *slog.Logger

	// Content and Web replace the bundled game and the embedded page.
	Content, Web fs.FS
	// WrapStore lets a test stand between the server and its database.
	WrapStore func(store.Store) store.Store
	// BeforeCommand lets a test put a fault into a map's handling of a command.
	BeforeCommand func(protocol.Message)
	Limits        gateway.Limits
}

// Check returns what Start would find wrong with the addresses, the origins and the certificate.
func (c Config) Check() error {
	_, originErr := originPatterns(c.Origins)
	_, tlsErr := tlsConfig(c.TLSCert, c.TLSKey, slog.New(slog.DiscardHandler))
	return errors.Join(checkAddress("--listen", c.Listen), checkAddress("--metrics-listen", c.MetricsListen), originErr, tlsErr, c.checkDomain(), c.checkCluster())
}

// Server is a running server.
type Server struct {
	// Address is the host:port to connect to, and URL the page there.
	Address, URL string
	// HTTPAddress is empty unless a domain's plain HTTP is served.
	HTTPAddress string
	// MetricsURL is empty unless the metrics have an address of their own.
	MetricsURL string
	// AdminCode and AdminLink are empty if there was an admin at the start.
	AdminCode, AdminLink string
	// Workshop is what the builder's pages edit the content through.
	Workshop *workshop.Workshop

	// stops undo the start, last first.
	stops   []func() error
	stopped chan struct{}
	err     error
	cancel  context.CancelFunc
}

// Start returns once the server accepts connections. It runs until ctx ends or
// Stop is called.
func Start(ctx context.Context, config Config) (*Server, error) {
	s := &Server{stopped: make(chan struct{})}
	ctx, s.cancel = context.WithCancel(ctx)
	if err := s.start(ctx, config); err != nil {
		return nil, errors.Join(err, s.undo())
	}
	context.AfterFunc(ctx, func() {
		s.err = s.undo()
		close(s.stopped)
	})
	return s, nil
}

// Wait returns once the server has stopped, with nil if everyone was saved.
func (s *Server) Wait() error {
	<-s.stopped
	return s.err
}

// Stop says goodbye to every client, saves everyone and frees the data folder.
// It may be called more than once.
func (s *Server) Stop() error {
	s.cancel()
	return s.Wait()
}

func (s *Server) start(ctx context.Context, config Config) error {
	log, data := cmp.Or(config.Log, slog.New(slog.DiscardHandler)), datadir.Dir(config.Data)
	origins, err := originPatterns(config.Origins)
	if err != nil {
		return err
	}
	secure, err := tlsConfig(config.TLSCert, config.TLSKey, log)
	if err != nil {
		return err
	}
	if err := errors.Join(config.checkDomain(), config.checkCluster()); err != nil {
		return err
	}
	lock, err := data.Lock()
	if err != nil {
		return err
	}
	s.stops = append(s.stops, lock.Close)

	bundled := orElse(config.Content, resources.FS)
	var first firstContent
	if config.NATS == "" {
		if first, err = loadFolder(data, bundled, log); err != nil {
			return err
		}
	}
	measures := metrics.New()
	n, err := s.connect(ctx, config, measures, log)
	if err != nil {
		return err
	}
	if !n.bus.Alone() {
		if first, err = loadEdition(ctx, n, data, bundled); err != nil {
			return err
		}
	}
	db := n.store
	if config.WrapStore != nil {
		db = config.WrapStore(db)
	}
	accounts := account.New(db, time.Now)
	accounts.Share(n.bus)
	if s.AdminCode, err = accounts.OfferAdminCode(ctx); err != nil {
		return fmt.Errorf("reading the accounts: %w", err)
	}

	beforeRealm := len(s.stops)
	world := s.startRealm(n, realm.Config{
		Catalog: first.catalog, Store: db, MaxPlayers: config.MaxPlayers, Metrics: measures, Log: log,
		Hooks: zone.Hooks{BeforeCommand: config.BeforeCommand},
		Restart: func() {
			log.Info("stopping for the restart that an admin planned; a supervisor must start the server again")
			s.cancel()
		},
	})
	layouts, leavers := layout.New(db, nil), leaving.New(db, log)
	door, err := gateway.New(gateway.Config{
		Catalog: first.catalog, Accounts: accounts, Realm: world, Web: orElse(config.Web, web.Files()),
		Origins: origins, Limits: config.Limits, Log: log, Layouts: layouts, Proxies: config.Proxies,
		RegistrationClosed: config.RegistrationClosed, Metrics: measures, Leaving: leavers,
	})
	if err != nil {
		return err
	}
	if !n.bus.Alone() {
		// A player may have been greeted by a node with other content.
		world.SetCatalog(first.catalog, door.Root())
	}
	reloading := reload.Config{Cache: first.cache, Files: first.files, Realm: world, Publish: door.Publish, Count: measures.Reloaded, Log: log}
	working := workshop.Config{Data: data, Bundled: bundled, Manual: config.Publish == datadir.PublishManual, Log: log}
	pages := builder.Config{Accounts: accounts, Realm: world, Audit: audit.Log{Store: db, Log: log}, Log: log}
	if n.bus.Alone() {
		working.Game = s.followFolder(ctx, data, reloading, first.warnings, layouts)
	} else {
		working.Game, working.Edition = s.followEdition(ctx, n, data, reloading, first, layouts)
		pages.Cluster = n.postgres
		door.ShareFiles(n.bus)
		comparePublishing(n.bus, working.Manual, log)
	}
	if s.Workshop, err = workshop.Open(working); err != nil {
		return err
	}
	pages.Workshop = s.Workshop
	backups := backup.NewKeeper(config.Backups, data, n.postgres, log)
	watch := overview.New(overview.Config{Realm: world, Metrics: measures, Backups: backups, Bus: n.bus, Leases: n.postgres, Audit: pages.Audit, Log: log})
	door.Mount("/builder", builder.New(pages))
	door.Mount(reset.Path, reset.New(reset.Config{Accounts: accounts, Realm: world, Audit: audit.Log{Store: db, Log: log}, Log: log}))
	door.Mount("/admin", http.HandlerFunc(admin.Shortcut))
	door.Mount(admin.Path, admin.New(admin.Config{
		Leaving:  leavers,
		Overview: watch,
		Accounts: accounts, Store: db, Realm: world, Audit: audit.Log{Store: db, Log: log}, Log: log,
		HistoryDays: config.HistoryDays,
	}))

	if err := s.join(ctx, n, world, door, beforeRealm); err != nil {
		return err
	}
	if n.postgres != nil && n.bus.Alone() {
		leaveEdition(ctx, n.postgres, data, log)
	}
	if err := s.monitor(door, config, log); err != nil {
		return err
	}
	listener, err := listen("--listen", cmp.Or(config.Listen, "127.0.0.1:0"))
	if err != nil {
		return err
	}
	if config.ACME.Domain != "" {
		if secure, err = s.certify(ctx, config, n, listener); err != nil {
			return errors.Join(err, listener.Close())
		}
	}
	s.keep(func() { backups.Run(ctx) }, func() { watch.Run(ctx) }, func() { history.Keep(ctx, db, config.HistoryDays, log) })
	s.serve(door, listener, secure, n.drain)
	return nil
}

func (s *Server) serve(door *gateway.Gateway, listener net.Listener, secure *tls.Config, drain func()) {
	s.Address = reachable(listener.Addr().(*net.TCPAddr))
	scheme := "http://"
	if secure != nil {
		scheme, listener = "https://", ws.NewTLSListener(listener, secure)
	}
	s.URL = cmp.Or(s.URL, scheme+s.Address+"/") // a domain has set its own
	if s.AdminCode != "" {
		s.AdminLink = s.URL + "#admin=" + s.AdminCode
	}
	served := make(chan error, 1)
	go func() {
		err := door.Serve(listener)
		if served <- err; err != nil {
			s.cancel()
		}
	}()
	s.stops = append(s.stops, func() error {
		drain()
		return <-served
	})
}

func (s *Server) undo() (err error) {
	s.cancel()
	for _, stop := range slices.Backward(s.stops) {
		err = errors.Join(err, stop())
	}
	return err
}

func orElse(given, standard fs.FS) fs.FS {
	if given != nil {
		return given
	}
	return standard
}
