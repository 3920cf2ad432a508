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
	"slices"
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

func (l *Lease) hold(askedAt time.Time) {
	l.until.Store(new(askedAt.Add(time.Duration(float64(l.Term) * heldShare))))
}

// Keep renews the lease until ctx ends.
func (l *Lease) Keep(ctx context.Context, holder Holder) {
	l.holder = holder
	var watching sync.WaitGroup
	defer watching.Wait()
	// A renewal can hang, and the players should hear of the pause all the same.
	watching.Go(func() { l.every(ctx, l.watch) })
	// Expelling a node with many claims must not hold a renewal up.
	watching.Go(func() { l.expelLapsed(ctx) })
	l.every(ctx, func() {
		ctx, cancel := context.WithTimeout(ctx, l.Term/2)
		defer cancel()
		if err := l.renew(ctx); err != nil && !errors.Is(ctx.Err(), context.Canceled) {
			l.failures.Do(func() { l.Log.Error("the lease cannot be renewed", "error", err) })
		}
	})
}

func (l *Lease) every(ctx context.Context, do func()) {
	ticker := time.NewTicker(l.Term / renewalsPerTerm)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			do()
		}
	}
}

func (l *Lease) watch() {
	l.mu.Lock()
	defer l.mu.Unlock()
	select {
	case <-l.expelled:
		if !l.Held() { // otherwise it is old news
			l.giveUp()
		}
	default:
	}
	l.showPause()
}

// showPause needs mu.
func (l *Lease) showPause() {
	if l.paused == !l.Held() {
		return
	}
	if l.paused = !l.paused; l.paused {
		l.Log.Error("the maps are paused until the lease is renewed")
	} else {
		l.Log.Info("the lease is held again, and the maps run")
	}
	l.holder.Paused(l.paused)
}

// giveUp needs mu.
func (l *Lease) giveUp() {
	if !l.out {
		l.out = true
		l.until.Store(&time.Time{})
		l.Log.Error("this node has been expelled for not renewing its lease; its players go elsewhere, and it starts afresh")
		l.holder.Expelled()
	}
}

func (l *Lease) renew(ctx context.Context) error {
	l.mu.Lock()
	out, report := l.out, l.holder.Report()
	l.mu.Unlock()
	if out {
		if err := l.Leases.Join(ctx, l.node(), l.Term); err != nil {
			return err
		}
	}
	asked := time.Now()
	nodes, err := l.Leases.Renew(ctx, l.Bus.Self(), l.Term, report)
	if steady := l.renewedAt(asked, out, nodes, err); steady {
		if i := slices.IndexFunc(nodes, func(n store.Node) bool { return n.Lapsed }); i >= 0 {
			select {
			case l.lapsed <- nodes[i]:
			default:
			}
		}
	}
	return err
}

func (l *Lease) expelLapsed(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case other := <-l.lapsed:
			if err := l.expel(ctx, other); err != nil && ctx.Err() == nil {
				l.failures.Do(func() { l.Log.Error("a silent node cannot be expelled", "node", other.Name, "error", err) })
			}
		}
	}
}

// renewedAt takes a renewal's result, and reports whether this node has had the database for a whole
// term. Only then is another node's silence that node's own fault.
func (l *Lease) renewedAt(asked time.Time, rejoined bool, nodes []store.Node, err error) (steady bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if errors.Is(err, store.ErrExpelled) {
		l.giveUp()
	}
	if err != nil || l.out && !rejoined {
		return false
	}
	if time.Since(l.renewed) > time.Duration(float64(l.Term)*heldShare) {
		l.steadySince = time.Now()
	}
	l.out, l.renewed = false, asked
	l.hold(asked)
	l.showPause()
	if !l.draining && slices.ContainsFunc(nodes, func(n store.Node) bool { return n.ID == l.Bus.Self() && n.Draining }) {
		l.draining = true
		l.holder.Drain()
	}
	return time.Since(l.steadySince) >= l.Term
}

func (l *Lease) expel(ctx context.Context, other store.Node) error {
	expelled, err := l.Leases.Expel(ctx, other.ID)
	if expelled {
		l.Log.Warn("a node has not renewed its lease, and has been expelled; its maps start again elsewhere", "node", other.Name)
		l.expulsions.To(other.ID, struct{}{})
	}
	return err
}

// Drain tells the database that this node takes no more instances.
func (l *Lease) Drain(ctx context.Context) error {
	if !l.Held() {
		return errors.New("the lease is not held") // its name may be another node's by now
	}
	return l.Leases.Drain(ctx, l.Name)
}

// Leave gives the lease back. Call it once Keep has returned and the zones have stopped.
func (l *Lease) Leave(ctx context.Context) error { return l.Leases.Leave(ctx, l.Bus.Self()) }
