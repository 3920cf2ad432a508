package edition

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/store"
)

const (
	// pollTime is the time between looks for an edition that no node has told of, such as a push.
	pollTime = 500 * time.Millisecond
	// spreadTime is how long a write waits for the other nodes to play it.
	spreadTime = 2 * time.Second
)

// Follower keeps one node on the newest edition. It is safe for concurrent use.
type Follower struct {
	db      *store.Postgres
	log     *slog.Logger
	play    func()
	wakeUp  *bus.Call[struct{}, struct{}]
	current atomic.Pointer[Edition]
	// advancing lets one caller at a time fetch or set current.
	advancing sync.Mutex
}

// Follow starts from first. play is called, on any goroutine, whenever Current may have changed.
// The bus must not have started.
func Follow(db *store.Postgres, b *bus.Bus, first *Edition, play func(), log *slog.Logger) *Follower {
	f := &Follower{db: db, log: log, play: play}
	f.current.Store(first)
	f.wakeUp = bus.NewCall(b, "edition", func(struct{}) struct{} {
		if _, err := f.Newest(context.Background()); err == nil {
			play()
		}
		return struct{}{}
	})
	return f
}

// Current returns the newest edition that this node has seen.
func (f *Follower) Current() *Edition { return f.current.Load() }

// Newest asks the database, and makes what it has Current.
func (f *Follower) Newest(ctx context.Context) (*Edition, error) {
	revision, err := readRevision(ctx, f.db)
	if current := f.Current(); err != nil || revision == current.Revision {
		return current, err
	}
	f.advancing.Lock()
	defer f.advancing.Unlock()
	if revision != f.Current().Revision {
		newest, err := Read(ctx, f.db, f.Current().Files)
		if err != nil {
			return f.Current(), err
		}
		f.current.Store(newest)
	}
	return f.Current(), nil
}

// Write is the package's Write. On return this node plays what was published, and so does every
// other that answers in time, so that a builder's next click meets it wherever it lands.
func (f *Follower) Write(ctx context.Context, base *Edition, author string, files Files) (*Edition, error) {
	written, err := Write(ctx, f.db, base, author, files)
	if err != nil {
		return nil, err
	}
	f.advancing.Lock()
	if written.Revision > f.Current().Revision {
		f.current.Store(written)
	}
	f.advancing.Unlock()

	var spreading sync.WaitGroup
	defer spreading.Wait()
	if len(files.Published().Changed(base.Files.Published())) > 0 {
		spreading.Go(func() { f.Spread(ctx) })
	}
	f.play()
	return written, nil
}

// Spread returns once every other node that answers in time plays the newest edition.
func (f *Follower) Spread(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, spreadTime)
	defer cancel()
	_, _ = f.wakeUp.Gather(ctx, struct{}{}) // one that does not answer polls
}

// Run polls until ctx ends.
func (f *Follower) Run(ctx context.Context) {
	ticker := time.NewTicker(pollTime)
	defer ticker.Stop()
	var played *Edition
	for logged := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		newest, err := f.Newest(ctx)
		if newest != played {
			played = newest
			f.play()
		}
		// The node's lease tells of a database that is away.
		if err != nil && !logged && ctx.Err() == nil && !errors.Is(err, store.ErrUnavailable) {
			f.log.Error("the cluster's content cannot be read, and the old is still running", "error", err)
			logged = true
		}
		logged = logged && err != nil
	}
}
