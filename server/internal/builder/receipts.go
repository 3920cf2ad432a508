package builder

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	// holdTime is the longest that a node which has died keeps a builder's posts waiting.
	holdTime = 10 * time.Second
	// holdPoll is the time between tries for a receipt that is held.
	holdPoll = 25 * time.Millisecond
)

// receipt is a builder's last post, and where it led if it went through.
type receipt struct {
	post content.Hash
	next string
}

type receipts interface {
	// hold waits for a builder's receipt, and keeps others from it until release is given the next.
	hold(ctx context.Context, builder string) (last receipt, release func(receipt), err error)
}

// ownReceipts are those of a server that is alone.
type ownReceipts struct {
	mu        sync.Mutex
	byBuilder map[string]*heldReceipt
}

type heldReceipt struct {
	mu sync.Mutex
	receipt
}

func (r *ownReceipts) hold(_ context.Context, builder string) (receipt, func(receipt), error) {
	r.mu.Lock()
	held := r.byBuilder[builder]
	if held == nil {
		held = &heldReceipt{}
		r.byBuilder[builder] = held
	}
	r.mu.Unlock()
	held.mu.Lock()
	return held.receipt, func(next receipt) {
		held.receipt = next
		held.mu.Unlock()
	}, nil
}

// sharedReceipts are a cluster's, since the two clicks of a double click go to two nodes.
type sharedReceipts struct{ db *store.Postgres }

func (r sharedReceipts) hold(ctx context.Context, builder string) (last receipt, release func(receipt), err error) {
	// A browser that hangs up must not leave the receipt held.
	lasting, holder := context.WithoutCancel(ctx), rand.Text()
	release = func(next receipt) {
		// If this fails, the hold lapses, and a repeat is left to the stamps.
		_ = r.db.Call(lasting, func(tx *store.Tx) error {
			_, err := tx.Exec(`UPDATE builder_posts SET post = $3, next = $4, held_until = '-infinity' WHERE builder = $1 AND holder = $2`,
				builder, holder, next.post, []byte(next.next))
			return err
		})
	}
	for {
		err := r.db.Call(lasting, func(tx *store.Tx) error {
			return tx.QueryRow(`
				INSERT INTO builder_posts AS p (builder, holder, held_until) VALUES ($1, $2, clock_timestamp() + make_interval(secs => $3))
				ON CONFLICT (builder) DO UPDATE SET holder = excluded.holder, held_until = excluded.held_until WHERE p.held_until < clock_timestamp()
				RETURNING post, next`, builder, holder, holdTime.Seconds()).Scan(&last.post, &last.next)
		})
		if !errors.Is(err, sql.ErrNoRows) {
			return last, release, err
		}
		select {
		case <-ctx.Done():
			return last, nil, ctx.Err()
		case <-time.After(holdPoll):
		}
	}
}
