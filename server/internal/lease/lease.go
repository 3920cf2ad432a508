// Package lease keeps a node's place among the servers that share a database.
//
// The database times each lease. A node counts its own as held for a little less,
// from before it asked, so it has stopped its zones before anybody can take them.
// A lease that has lapsed is lost only once another node has expelled its holder,
// so after an outage of the database everybody carries on where they were.
package lease

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/store"
)

const (
	// Protocol is the version of what nodes say to each other. A node works with the one before and the one after.
	Protocol = 1
	// DefaultTerm is how long a lease lasts unless the host says otherwise.
	DefaultTerm = 5 * time.Second
	// renewalsPerTerm is how often a lease is renewed, and heldShare the part of it that its node uses.
	renewalsPerTerm, heldShare = 10, 0.8
)

// Holder is what a lease lets run. Its methods are called one at a time.
type Holder interface {
	Report() store.NodeReport
	// Paused says that the lease is no longer held, or is again.
	Paused(bool)
	// Expelled must drop every session and zone before it returns. The node then joins afresh.
	Expelled()
	// Drain says that the host wants the node emptied.
	Drain()
}

// Config is what a Lease is taken with.
type Config struct {
	Leases store.Leases
	Bus    *bus.Bus
	Name   string
	Term   time.Duration
	Log    *slog.Logger
}

// Lease is one node's. It is safe for concurrent use.
type Lease struct {
	Config
	// until is when it stops being held, by this machine's monotonic clock.
	until atomic.Pointer[time.Time]
	// expulsions tells a node that cannot reach the database, and expelled passes that on to Keep.
	expulsions *bus.Topic[struct{}]
	expelled   chan struct{}
	// lapsed takes a node to expel, unless one is being expelled.
	lapsed chan store.Node

	// mu guards the rest, and the calls to holder.
	mu               sync.Mutex
	holder           Holder
	paused, draining bool
	// out is set from an expulsion until the node has joined again.
	out bool
	// steadySince is when the renewals last began to succeed without a break, and renewed the time of the latest.
	steadySince, renewed time.Time
	failures             rate.Sometimes
}

// New returns a Lease that is not yet held.
func New(config Config) *Lease {
	l := &Lease{Config: config, expelled: make(chan struct{}, 1), lapsed: make(chan store.Node), failures: rate.Sometimes{Interval: 10 * time.Second}}
	l.until.Store(&time.Time{})
	l.expulsions = bus.NewTopic(config.Bus, "expelled", func(bus.Node, struct{}) {
		select {
		case l.expelled <- struct{}{}:
		default:
		}
	})
	return l
}

// Held reports whether the node may run its zones.
func (l *Lease) Held() bool { return time.Now().Before(*l.until.Load()) }

func (l *Lease) hold(askedAt time.Time) { l.until.Store(new(askedAt.Add(l.heldFor()))) }

func (l *Lease) heldFor() time.Duration { return time.Duration(float64(l.Term) * heldShare) }

// Drain tells the database that this node takes no more instances, unless it knows.
func (l *Lease) Drain(ctx context.Context) error {
	if l.isDraining() {
		return nil
	}
	if !l.Held() {
		return errors.New("the lease is not held") // its name may be another node's by now
	}
	return l.Leases.Drain(ctx, l.Name)
}

func (l *Lease) isDraining() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.draining
}

// Leave gives the lease back. Call it once Keep has returned and the zones have stopped.
func (l *Lease) Leave(ctx context.Context) error { return l.Leases.Leave(ctx, l.Bus.Self()) }
