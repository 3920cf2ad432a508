package backup

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

const (
	// longestTurn is the most that a node which dies in its turn keeps the others waiting.
	longestTurn, shortestTurn = time.Minute, 3 * time.Second
	// longestPoll is the most time between a node's askings for the turn.
	longestPoll = 30 * time.Second
	// endingTime is what a stopping node spends on giving its turn up.
	endingTime = 2 * time.Second
)

// RunOnPostgres is Run for each of the servers that share a database. Whichever
// gets the turn makes the backup, into its own data folder.
func (s Schedule) RunOnPostgres(ctx context.Context, data datadir.Dir, db *store.Postgres, log *slog.Logger) {
	if s.Every <= 0 {
		return
	}
	t := turn{db: db, holder: rand.Text(), every: s.Every, term: min(max(s.Every, shortestTurn), longestTurn)}
	for wait := min(s.Every, time.Minute); sleep(ctx, wait); {
		wait = min(s.Every/10, longestPoll)
		if taken, err := t.take(ctx); !taken {
			if err != nil && ctx.Err() == nil && !errors.Is(err, store.ErrUnavailable) { // which the lease reports
				log.Error("cannot ask whose turn it is to back up", "error", err)
			}
			continue
		}
		made := t.during(ctx, func(ctx context.Context) bool {
			return s.attempt(ctx, data, log, func(file string) ([]string, error) { return CreateFromPostgres(ctx, data, db, file) })
		})
		if !made {
			wait = min(s.Every, retryAfter) // which leaves the turn to the others
		}
	}
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// turn is one server's right to make the next backup.
type turn struct {
	db          *store.Postgres
	holder      string
	every, term time.Duration
}

func (t turn) take(ctx context.Context) (bool, error) {
	return t.db.TakeBackupTurn(ctx, t.holder, t.every, t.term)
}

// during keeps a turn for as long as attempt runs, or stops that if another has taken it.
func (t turn) during(ctx context.Context, attempt func(context.Context) bool) (made bool) {
	held, stop := context.WithCancel(ctx)
	var keeping sync.WaitGroup
	keeping.Go(func() {
		for sleep(held, t.term/3) {
			if kept, err := t.take(held); err == nil && !kept {
				stop()
			}
		}
	})
	made = attempt(held)
	stop()
	keeping.Wait()
	ending, cancel := context.WithTimeout(context.WithoutCancel(ctx), endingTime)
	defer cancel()
	_ = t.db.EndBackupTurn(ending, t.holder, made) // at worst the turn runs out, and there is one backup too many
	return made
}
