package store_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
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

func (j *journal) Ended(o store.Outcome) { j.note("stored: %t", o == store.Stored) }
func (j *journal) Delayed()              { j.note("delayed") }

func (j *journal) want(t *testing.T, want ...string) {
	t.Helper()
	synctest.Wait()
	j.mu.Lock()
	defer j.mu.Unlock()
	testutil.Equal(t, j.entries, want)
	j.entries = nil
}

// disk runs before ahead of each write to a real store.
type disk struct {
	store.Store
	before func(saves []store.Commit) error
}

func (d disk) WriteCommits(ctx context.Context, saves []store.Commit) ([]store.Outcome, error) {
	if err := d.before(saves); err != nil {
		return nil, err
	}
	return d.Store.WriteCommits(ctx, saves)
}

var quiet = slog.New(slog.DiscardHandler)

func TestCommitsThatWaitShareATransactionAndNoneOvertakesAnExchange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := open(t, newPath(t))
		ash, bea := claim(t, db, addPlayer(t, db, "ash")), claim(t, db, addPlayer(t, db, "bea"))
		var writes, heard journal
		w := store.NewWriter(disk{db, func(commits []store.Commit) error {
			var revisions []int64
			for _, c := range commits {
				revisions = append(revisions, c[0].Revision)
			}
			writes.note("%v", revisions)
			time.Sleep(time.Second)
			return nil
		}}, quiet)
		go w.Run(t.Context())

		w.Write(revision(2, ash), &heard)
		writes.want(t, "[2]")
		for _, commit := range []store.Commit{revision(3, ash), revision(4, ash), revision(5, bea, ash), revision(6, ash), revision(7, ash)} {
			w.Write(commit, &heard)
		}
		heard.want(t)

		time.Sleep(2 * time.Second)
		writes.want(t, "[4 5 7]")
		heard.want(t, slices.Repeat([]string{"stored: true"}, 6)...)
		wantDocument(t, db, ash.Account, "revision 7")
		wantDocument(t, db, bea.Account, "revision 5")
	})
}

func TestAFailedWriteIsRetriedWithBackoff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := open(t, newPath(t))
		ash, start := addPlayer(t, db, "ash"), time.Now()
		var heard journal
		w := store.NewWriter(disk{db, func([]store.Commit) error {
			heard.note("try at %v", time.Since(start))
			if time.Since(start) < time.Second/2 {
				return errors.New("disk full")
			}
			return nil
		}}, quiet)

		w.Write(revision(2, claim(t, db, ash)), &heard)
		must(t, w.Flush(t.Context()))
		heard.want(t, "try at 0s", "delayed", "try at 100ms", "delayed", "try at 300ms", "delayed", "try at 700ms", "stored: true")
		wantDocument(t, db, ash, "revision 2")
	})
}

func TestASlowWriteIsReportedAsDelayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := open(t, newPath(t))
		var heard journal
		w := store.NewWriter(disk{db, func([]store.Commit) error {
			time.Sleep(10 * time.Second)
			return nil
		}}, quiet)

		w.Write(revision(2, claim(t, db, addPlayer(t, db, "ash"))), &heard)
		go w.Run(t.Context())
		time.Sleep(5 * time.Second)
		heard.want(t, "delayed")
		time.Sleep(5 * time.Second)
		heard.want(t, "stored: true")
	})
}

func TestFlushingToABrokenDiskSaysWhatWasLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := open(t, newPath(t))
		ash := addPlayer(t, db, "ash")
		w := store.NewWriter(disk{db, func([]store.Commit) error { return errors.New("disk full") }}, quiet)
		w.Write(revision(2, claim(t, db, ash)), &journal{})

		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		testutil.ErrorContains(t, w.Flush(ctx), "disk full")
		wantDocument(t, db, ash, "first")
	})
}

// forgetful loses the answers to its first writes.
type forgetful struct {
	store.Store
	losses int
}

func (f *forgetful) WriteCommits(ctx context.Context, commits []store.Commit) ([]store.Outcome, error) {
	outcomes, err := f.Store.WriteCommits(ctx, commits)
	if f.losses--; f.losses >= 0 {
		return nil, errors.New("connection reset")
	}
	return outcomes, err
}

func TestTheWriterNeitherDropsNorRepeatsALetterAmongMergedSaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, ash, bea, _ := three(t, sqliteFile(newPath(t)))
		w := store.NewWriter(&forgetful{db, 1}, quiet)
		for _, commit := range []store.Commit{revision(2, ash), sending(3, ash, "x", bea, ""), revision(4, ash), sending(5, ash, "y", bea, "")} {
			w.Write(commit, &journal{})
		}
		go w.Run(t.Context())
		synctest.Wait()
		// Another machine delivers one before the retry.
		wantOutcomes(t, db, []store.Commit{receiving(2, bea, "y")}, store.Stored)
		w.Write(revision(6, ash), &journal{})
		time.Sleep(time.Second)
		wantLetters(t, db, bea, "x")
		wantDocument(t, db, ash.Account, "revision 6")
	})
}
