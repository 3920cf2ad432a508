//go:build cluster

package e2e

import (
	"context"
	"net"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/localcluster"
	"github.com/wildbond/wildbond/server/internal/services"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	serversEach = 3
	// backNode has the host's data folder and the start map, and no player connects to it.
	// So everybody there is relayed, and any other map is a handover away.
	backNode = "back"
	// longLease keeps a busy machine from passing for a fault.
	longLease = time.Minute
)

var (
	// frontNodes take the connections, in turn.
	frontNodes = []string{"left", "right"}
	startMaps  = []content.MapID{"yard", "meadow"}
	// starting limits the hosts that load their content at once, which would starve the running ones of CPU.
	starting = make(chan struct{}, runtime.GOMAXPROCS(0)+1)
	// sharedNATS goes when the tests end. Worlds on it do not hear each other.
	sharedNATS = sync.OnceValues(func() (*services.Server, error) { return services.StartNATS(context.Background()) })
)

// plant is what a host has besides its data folder.
type plant struct {
	databaseURL string
	// pushed is set once the database has the content.
	pushed bool
}

func (h *host) database() string {
	if h.databaseURL == "" {
		h.databaseURL = servicestest.Database(h.t)
	}
	return h.databaseURL
}

func (h *host) nats() string {
	server, err := sharedNATS()
	must(h.t, err)
	return server.URL
}

// pull brings the data folder up to date with the builder's work.
func (h *host) pull() {
	h.t.Helper()
	if h.pushed {
		h.run("content", "pull")
	}
}

// edit publishes a change of the data folder, whatever is in the builder's draft.
func (h *host) edit(change func()) {
	h.t.Helper()
	h.pull()
	if change(); h.pushed {
		h.run("content", "push", "--force")
	}
}

// adopt moves a world from SQLite in the data folder to the host's own store.
func (h *host) adopt() {
	h.t.Helper()
	file := filepath.Join(h.t.TempDir(), "move.zip")
	must(h.t, program(h.t, "wildbond-server", "backup", file, "--data", h.data).Run())
	h.data = h.t.TempDir()
	h.run("restore", file)
}

func (h *host) withStore(use func(context.Context, *store.Postgres)) {
	db, err := store.OpenPostgres(h.t.Context(), h.database())
	must(h.t, err)
	defer db.Close()
	use(h.t.Context(), db)
}

// startNodes is given how to start a node, which returns its address.
func (h *host) startNodes(start func(name, data string) (string, error)) {
	h.t.Helper()
	starting <- struct{}{}
	defer func() { <-starting }()
	_, err := start(backNode, h.data)
	must(h.t, err)
	h.pushed = true
	h.withStore(func(ctx context.Context, db *store.Postgres) {
		for _, id := range startMaps {
			_, err := db.Place(ctx, id, 1, "") // there is no other node yet
			must(h.t, err)
		}
	})
	var addresses []string
	for _, name := range frontNodes {
		address, err := start(name, h.t.TempDir())
		must(h.t, err)
		addresses = append(addresses, address)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(h.t, err)
	h.address = listener.Addr().String()
	h.t.Cleanup(localcluster.Balance(listener, addresses...))
}

// serveWith returns the back node.
func (h *host) serveWith(config app.Config) *app.Server {
	h.t.Helper()
	config.Limits.AttemptTime = patience // a machine that runs many tests can stall for longer than the default
	var servers []*app.Server
	h.startNodes(func(name, data string) (string, error) {
		config.Data, config.Database, config.NATS, config.Node, config.Lease = data, h.database(), h.nats(), name, longLease
		server, err := app.Start(context.Background(), config)
		if err != nil {
			return "", err
		}
		servers = append(servers, server)
		h.t.Cleanup(func() { must(h.t, server.Stop()) })
		return server.Address, nil
	})
	h.stop = func() {
		var stopping errgroup.Group
		for _, server := range servers[1:] {
			stopping.Go(server.Stop)
		}
		must(h.t, stopping.Wait())
		must(h.t, servers[0].Stop())
	}
	return servers[0]
}

// serveAsProcess runs the real program. Its stop kills every node, and skips the wait for their leases to lapse.
func (h *host) serveAsProcess() *host {
	h.t.Helper()
	c, err := localcluster.New(localcluster.Config{
		Program: filepath.Join(programs, "wildbond-server"), Database: h.database(), NATS: h.nats(),
		Flags: []string{"--lease", longLease.String(), "--backup-every", "0"}, Output: h.t.Output(),
	})
	must(h.t, err)
	h.t.Cleanup(func() { must(h.t, c.Close()) })
	h.startNodes(func(name, data string) (string, error) {
		n, err := c.Add(name)
		if err != nil {
			return "", err
		}
		n.Data = data
		err = n.Start(patient(h.t))
		return n.Address(), err
	})
	h.stop = func() {
		must(h.t, c.Close())
		h.withStore(func(ctx context.Context, db *store.Postgres) {
			nodes, err := db.Nodes(ctx)
			must(h.t, err)
			for _, n := range nodes {
				_, err := db.Renew(ctx, n.ID, 0, n.Report)
				must(h.t, err)
			}
		})
	}
	return h
}
