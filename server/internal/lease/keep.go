package lease

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/periodic"
	"github.com/wildbond/wildbond/server/internal/store"
)

// Keep renews the lease until ctx ends.
func (l *Lease) Keep(ctx context.Context, holder Holder) {
	l.holder = holder
	interval := l.Term / renewalsPerTerm
	var watching sync.WaitGroup
	defer watching.Wait()
	// A renewal can hang, and the players should hear of the pause all the same.
	watching.Go(func() { periodic.Run(ctx, interval, l.watch) })
	// Expelling a node with many claims must not hold a renewal up.
	watching.Go(func() { l.expelLapsed(ctx) })
	periodic.Run(ctx, interval, func() {
		ctx, cancel := context.WithTimeout(ctx, l.Term/2)
		defer cancel()
		if err := l.renew(ctx); err != nil && !errors.Is(ctx.Err(), context.Canceled) {
			l.failures.Do(func() { l.Log.Error("the lease cannot be renewed", "error", err) })
		}
	})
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
		if err := l.tryJoin(ctx); err != nil {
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
	if time.Since(l.renewed) > l.heldFor() {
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

func (l *Lease) expel(ctx context.Context, other store.Node) error {
	expelled, err := l.Leases.Expel(ctx, other.ID)
	if expelled {
		l.Log.Warn("a node has not renewed its lease, and has been expelled; its maps start again elsewhere", "node", other.Name)
		l.expulsions.To(other.ID, struct{}{})
	}
	return err
}
