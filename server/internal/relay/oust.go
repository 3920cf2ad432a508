package relay

import (
	"context"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/store"
)

const (
	// oustTime is how long one request waits for a last save, and oustRetry the wait before the next.
	oustTime  = 2 * time.Second
	oustRetry = 100 * time.Millisecond
)

// Oust ends the visit that has a claim, for a later log-in here, and waits for its
// last save. If its node does not answer, it waits until that has lost its lease.
func (r *Relay) Oust(ctx context.Context, holder store.Claim) error {
	node := bus.Node(holder.Owner)
	if node == r.Bus.Self() {
		return r.sessions.Oust(ctx, holder, false)
	}
	for node != "" && !r.ask(ctx, holder) {
		nodes, err := r.Leases.Nodes(ctx)
		if err == nil && !slices.ContainsFunc(nodes, func(n store.Node) bool { return n.ID == node }) {
			break
		}
		select {
		case <-time.After(oustRetry):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (r *Relay) ask(ctx context.Context, holder store.Claim) (saved bool) {
	ctx, cancel := context.WithTimeout(ctx, oustTime)
	defer cancel()
	saved, _ = r.ousts.Ask(ctx, bus.Node(holder.Owner), holder) // no answer is a no
	return saved
}

func (r *Relay) answerOust(holder store.Claim) (saved bool) {
	ctx, cancel := context.WithTimeout(context.Background(), oustTime)
	defer cancel()
	return r.sessions.Oust(ctx, holder, true) == nil
}
