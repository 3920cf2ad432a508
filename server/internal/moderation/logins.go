package moderation

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/store"
)

// logins collects those that have yet to be stored, so that a crowd's arrival is one write.
type logins struct {
	mu  sync.Mutex
	ids []store.AccountID
}

func (l *logins) add(ids ...store.AccountID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ids = append(l.ids, ids...)
}

func (l *logins) write(ctx context.Context, db store.Directory) error {
	l.mu.Lock()
	ids := slices.Compact(slices.Sorted(slices.Values(l.ids)))
	l.ids = nil
	l.mu.Unlock()
	if len(ids) == 0 {
		return nil
	}
	err := db.NoteLogins(ctx, ids, time.Now())
	if err != nil {
		l.add(ids...)
	}
	return err
}
