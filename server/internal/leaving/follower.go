package leaving

import (
	"context"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/internal/departed"
	"github.com/wildbond/wildbond/server/internal/periodic"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
)

const (
	lookEvery = 500 * time.Millisecond
	// secondLook is the look at which a name is forgotten again. Nodes forget at different
	// moments, between which a letter or a pet can carry it to somebody who has forgotten.
	secondLook = 10
	// keptFor is far longer than a server that plays on can go without reading the store.
	keptFor = time.Hour
)

// Follower brings one server into line with the deletions that any process makes.
type Follower struct {
	Store    store.Departures
	Sessions *session.Registry
	// Forget is told of each deletion, for parties, friends and letters.
	Forget func(departed.Names)
	Log    *slog.Logger

	// looks counts how often each Departure has been seen. It is nil until the first look.
	looks    map[int64]int
	failures rate.Sometimes
}

// Start must return before the first session opens. Call Run after it.
func (f *Follower) Start(ctx context.Context) {
	f.failures.Interval = time.Minute
	f.look(ctx)
}

// Run follows until ctx ends.
func (f *Follower) Run(ctx context.Context) { periodic.Run(ctx, lookEvery, func() { f.look(ctx) }) }

func (f *Follower) look(ctx context.Context) {
	all, err := f.Store.Departures(ctx)
	if err == nil {
		f.follow(all)
		if before := time.Now().Add(-keptFor); len(all) > 0 && all[0].At.Unix() < before.Unix() {
			err = f.Store.DropDepartures(ctx, before)
		}
	}
	if err != nil && ctx.Err() == nil {
		f.failures.Do(func() { f.Log.Error("deleted accounts could not be followed", "error", err) })
	}
}

func (f *Follower) follow(all []store.Departure) {
	var gone departed.Names
	looks := map[int64]int{}
	for _, d := range all {
		if s := f.Sessions.Of(d.Account); s != nil {
			s.Dismiss(session.Deleted.Cause, session.Deleted.Text)
		}
		looks[d.ID] = f.looks[d.ID] + 1
		switch n := looks[d.ID]; {
		case f.looks == nil && d.Taken:
			// It is from before this server's time, and the name now means somebody else.
		case n == 1, n == secondLook && !d.Taken:
			gone = append(gone, d.Mark)
		}
	}
	if f.looks = looks; len(gone) == 0 {
		return
	}
	for _, s := range f.Sessions.All() {
		s.Queue(&game.Forget{Marks: gone})
	}
	f.Forget(gone)
}
