package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/gateway"
	"github.com/wildbond/wildbond/server/internal/lease"
	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/server/internal/store"
)

const (
	// drainTime is how long a node waits for its players to go before it saves and drops them.
	drainTime = 10 * time.Second
	// farewellTime bounds each of a stopping node's words to the database.
	farewellTime = 2 * time.Second
	// patientTerms is how many leases' time the players of a paused node wait before they try the others.
	patientTerms = 3
)

// node is a server's place among those that share its database. On SQLite it has only store and bus.
type node struct {
	store    store.Store
	postgres *store.Postgres
	bus      *bus.Bus
	lease    *lease.Lease
	log      *slog.Logger
	// world is nil until the node has joined.
	world atomic.Pointer[realm.Realm]
	// drain empties the node, once.
	drain func()
	// patience runs while the node is paused.
	patience *time.Timer
}

func (c Config) checkCluster() error {
	switch {
	case c.Node != "" && c.Database == "":
		return errors.New("--node names a server on a PostgreSQL database, and there is no --database")
	case c.NATS == "":
		return nil
	case c.Database == "":
		return errors.New("--nats needs --database: the nodes of a cluster share a PostgreSQL database")
	}
	return bus.CheckURLs(c.NATS)
}

// connect opens the store and the bus, which has yet to start.
func (s *Server) connect(ctx context.Context, config Config, measures *metrics.Metrics, log *slog.Logger) (n *node, err error) {
	n = &node{bus: bus.Solo(), log: log}
	if config.Database == "" {
		if n.store, err = datadir.Dir(config.Data).CreateStore(ctx); err == nil {
			s.stops = append(s.stops, n.store.Close)
		}
		return n, err
	}
	if n.postgres, err = store.OpenPostgres(ctx, config.Database); err != nil {
		return nil, err
	}
	n.store, s.stops = n.postgres, append(s.stops, n.postgres.Close)

	term := cmp.Or(config.Lease, lease.DefaultTerm)
	// A silent node's players are back at the door before its lease lapses.
	link := bus.Config{Self: bus.Node(rand.Text()[:12]), Silence: term * 3 / 5, Missed: measures.BusGaps.Inc, Log: log}
	if config.NATS != "" {
		world, err := n.postgres.World(ctx)
		if err != nil {
			return nil, err
		}
		if link.Transport, err = bus.DialNATS(bus.NATSConfig{URLs: config.NATS, World: world, Self: link.Self, Connected: n.connected, Log: log}); err != nil {
			return nil, err
		}
	}
	n.bus = bus.New(link)
	n.lease = lease.New(lease.Config{Leases: n.postgres, Bus: n.bus, Name: cmp.Or(config.Node, defaultName(config.Data)), Term: term, Log: log})
	s.stops = append(s.stops, func() error {
		n.bus.Close()
		return nil
	})
	return n, nil
}

// defaultName stays the same over restarts, and differs between the data folders of one machine.
func defaultName(data string) string {
	machine, _ := os.Hostname() // the folder alone will do
	folder, _ := filepath.Abs(data)
	return strings.TrimPrefix(fmt.Sprintf("%s-%.2x", machine, sha256.Sum256([]byte(folder))), "-")
}

// startRealm starts the maps, which stand still until the node has joined.
func (s *Server) startRealm(n *node, config realm.Config) *realm.Realm {
	if config.Bus = n.bus; n.lease != nil {
		config.Cluster, config.Held = n.postgres, n.lease.Held
	}
	world := realm.Start(config)
	s.stops = append(s.stops, func() error {
		ctx, cancel := context.WithTimeout(context.Background(), finalSaveTime)
		defer cancel()
		return world.Stop(ctx)
	})
	return world
}

// join starts the bus and takes the lease, which is given back at stops[at], after the last saves.
func (s *Server) join(ctx context.Context, n *node, world *realm.Realm, door *gateway.Gateway, at int) error {
	n.drain = sync.OnceFunc(func() { n.empty(world, door) })
	if n.lease == nil {
		return nil
	}
	n.bus.Start()
	if err := n.lease.Join(ctx); err != nil {
		return err
	}
	n.log.Info("joined the database", "node", n.lease.Name, "id", n.bus.Self(), "cluster", !n.bus.Alone())
	n.world.Store(world)
	keeping, stop := context.WithCancel(context.Background())
	var keeper sync.WaitGroup
	keeper.Go(func() { n.lease.Keep(keeping, holder{world, n}) })
	s.stops = slices.Insert(s.stops, at, func() error {
		stop()
		keeper.Wait()
		ctx, cancel := context.WithTimeout(context.Background(), farewellTime)
		defer cancel()
		if err := n.lease.Leave(ctx); err != nil {
			n.log.Warn("the lease could not be given back, and will lapse", "error", err)
		}
		return nil
	})
	return nil
}

// empty says goodbye to every client, and in a cluster hands the instances over.
func (n *node) empty(world *realm.Realm, door *gateway.Gateway) {
	if n.bus.Alone() {
		door.Close()
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), farewellTime)
	defer cancel()
	// The database hears first, so that those who reconnect are not sent here again.
	err := n.lease.Drain(ctx)
	door.Close()
	if err != nil {
		n.log.Warn("the node cannot hand its maps over, so their players will reconnect", "error", err)
		return
	}
	ctx, cancel = context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	if world.Countdown().Due() {
		// The others are stopping too. Each sends its own players away, and needs this one until they are saved.
		world.AwaitEmpty(ctx)
		return
	}
	if left := world.Drain(ctx); left > 0 {
		n.log.Warn("the node is not empty yet; if it stops now, its players will reconnect", "players", left)
		return
	}
	n.log.Info("the node is drained, and can be stopped")
}

func (n *node) connected(connected bool) {
	if world := n.world.Load(); world != nil {
		world.Connected(connected)
	}
}

// holder is the realm as its lease sees it.
type holder struct {
	*realm.Realm
	node *node
}

func (h holder) Drain() { go h.node.drain() }

func (h holder) Paused(paused bool) {
	h.Realm.Paused(paused)
	if h.node.patience != nil {
		h.node.patience.Stop()
	}
	// Cut off from both services, a node cannot learn that the others have gone on without it.
	if paused && !h.node.bus.Alone() {
		h.node.patience = time.AfterFunc(patientTerms*h.node.lease.Term, h.Interrupt)
	}
}
