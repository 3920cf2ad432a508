package store_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wildbond/wildbond/server/internal/store"
)

// journal lists what happened, in order. It is a store.Watcher.
type journal struct {
	mu      sync.Mutex
	entries []string
}

func (j *journal) note(format string, args ...any) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.entries = append(j.entries, fmt.Sprintf(format, args...))
}

func (j *journal) Committed(revision int64) { j.note("committed %d", revision) }
func (j *journal) Delayed()                 { j.note("delayed") }

func (j *journal) want(t *testing.T, want ...string) {
	t.Helper()
	synctest.Wait()
	j.mu.Lock()
	defer j.mu.Unlock()
	if !slices.Equal(j.entries, want) {
		t.Errorf("got %q, want %q", j.entries, want)
	}
	j.entries = nil
}

// disk runs before ahead of each write to a real store.
type disk struct {
	store.Store
	before func(saves []store.Save) error
}

func (d disk) WriteSaves(ctx context.Context, saves []store.Save) error {
	if err := d.before(saves); err != nil {
		return err
	}
	return d.Store.WriteSaves(ctx, saves)
}

func revision(id store.AccountID, n int64) store.Save {
	return store.Save{Account: id, Revision: n, Document: fmt.Appendf(nil, "revision %d", n)}
}

var quiet = slog.New(slog.DiscardHandler)

func TestSavesThatWaitShareOneCommit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := open(t, newPath(t))
		ash, bea := addPlayer(t, db, "ash"), addPlayer(t, db, "bea")
		var writes, ashHeard, beaHeard journal
		w := store.NewWriter(disk{db, func(saves []store.Save) error {
			writes.note("%d saves", len(saves))
			time.Sleep(time.Second)
			return nil
		}}, quiet)

		w.Write(revision(ash, 2), &ashHeard)
		writes.want(t, "1 saves")
		w.Write(revision(ash, 4), &ashHeard)
		w.Write(revision(ash, 3), &ashHeard)
		w.Write(revision(bea, 2), &beaHeard)
		ashHeard.want(t)

		must(t, w.Close(t.Context()))
		writes.want(t, "2 saves")
		ashHeard.want(t, "committed 2", "committed 4")
		beaHeard.want(t, "committed 2")
		wantDocument(t, db, ash, "revision 4")
		wantDocument(t, db, bea, "revision 2")
	})
}

func TestAFailedWriteIsRetriedWithBackoff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := open(t, newPath(t))
		ash, start := addPlayer(t, db, "ash"), time.Now()
		var heard journal
		w := store.NewWriter(disk{db, func([]store.Save) error {
			heard.note("try at %v", time.Since(start))
			if time.Since(start) < time.Second/2 {
				return errors.New("disk full")
			}
			return nil
		}}, quiet)

		w.Write(revision(ash, 2), &heard)
		must(t, w.Close(t.Context()))
		heard.want(t, "try at 0s", "delayed", "try at 100ms", "delayed", "try at 300ms", "delayed", "try at 700ms", "committed 2")
		wantDocument(t, db, ash, "revision 2")
	})
}

func TestASlowWriteIsReportedAsDelayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := open(t, newPath(t))
		var heard journal
		w := store.NewWriter(disk{db, func([]store.Save) error {
			time.Sleep(10 * time.Second)
			return nil
		}}, quiet)

		w.Write(revision(addPlayer(t, db, "ash"), 2), &heard)
		time.Sleep(5 * time.Second)
		heard.want(t, "delayed")
		must(t, w.Close(t.Context()))
		heard.want(t, "committed 2")
	})
}

func TestClosingOnABrokenDiskSaysWhatWasLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := open(t, newPath(t))
		ash := addPlayer(t, db, "ash")
		w := store.NewWriter(disk{db, func([]store.Save) error { return errors.New("disk full") }}, quiet)
		w.Write(revision(ash, 2), &journal{})

		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		if err := w.Close(ctx); err == nil || !strings.Contains(err.Error(), "disk full") {
			t.Errorf("Close: %v, want the cause", err)
		}
		wantDocument(t, db, ash, "first")
	})
}
