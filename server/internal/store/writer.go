package store

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	firstRetry = 100 * time.Millisecond
	lastRetry  = time.Second
	// slowWrite is how long a write may take before it is reported as delayed.
	slowWrite = 3 * time.Second
)

// Watcher hears what becomes of a commit. Its methods are called one at a time,
// and must neither block nor call the Writer.
type Watcher interface {
	// Ended is called once. A character's commits end in the order that they were queued.
	Ended(Outcome)
	// Delayed says that the commit is held up, and is still being tried.
	Delayed()
}

// Writer writes commits in order, as many to a transaction as are waiting, and
// retries until they have ended.
type Writer struct {
	characters Characters
	log        *slog.Logger
	wake       chan struct{}
	failureLog rate.Sometimes

	mu sync.Mutex
	// queue holds the commits that have not ended, and newest each account's last one.
	queue   []*queued
	newest  map[AccountID]*queued
	delayed bool
	failure error
}

type queued struct {
	commit   Commit
	watchers []Watcher
	// writing is set while the database has it.
	writing bool
}

// NewWriter returns a Writer, which writes only in Run, Flush and Try.
func NewWriter(characters Characters, log *slog.Logger) *Writer {
	return &Writer{
		characters: characters, log: log, wake: make(chan struct{}, 1), newest: map[AccountID]*queued{},
		failureLog: rate.Sometimes{Interval: 5 * time.Second},
	}
}

// Write queues a commit, and never waits for the disk.
func (w *Writer) Write(commit Commit, watcher Watcher) {
	w.mu.Lock()
	defer w.mu.Unlock()
	q := w.newest[commit[0].Account]
	if q == nil || q.writing || !commit.replaces(q.commit) {
		q = &queued{}
		w.queue = append(w.queue, q)
	}
	q.commit, q.watchers = commit, append(q.watchers, watcher)
	for _, write := range commit {
		w.newest[write.Account] = q
	}
	if w.delayed {
		watcher.Delayed()
	}
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// replaces reports whether c makes an earlier commit needless, so that a stalled
// disk costs bounded memory. Only a save of the same character alone does. One with
// letters or pet history stays as it is, so that a retry can tell whether they were written.
func (c Commit) replaces(earlier Commit) bool {
	return len(c) == 1 && len(earlier) == 1 && c[0].Claim == earlier[0].Claim && c.onlySaves() && earlier.onlySaves()
}

// Run writes what is queued until ctx ends.
func (w *Writer) Run(ctx context.Context) {
	for {
		select {
		case <-w.wake:
			_ = w.Flush(ctx) // it fails only once ctx has ended
		case <-ctx.Done():
			return
		}
	}
}

// Flush writes what is queued, retrying until ctx ends; then it says what was
// left. It must not run beside Run or another Flush.
func (w *Writer) Flush(ctx context.Context) error {
	for retry := firstRetry; w.Try(ctx) != nil; retry = min(2*retry, lastRetry) {
		select {
		case <-time.After(retry):
		case <-ctx.Done():
			w.mu.Lock()
			defer w.mu.Unlock()
			return fmt.Errorf("%d last saves could not be written, so those players keep their earlier ones: %w", len(w.newest), cmp.Or(w.failure, ctx.Err()))
		}
	}
	return nil
}

// Try is Flush with no retry.
func (w *Writer) Try(ctx context.Context) error {
	commits := w.beginBatch()
	if len(commits) == 0 {
		return nil
	}
	reported := make(chan struct{})
	slow := time.AfterFunc(slowWrite, func() {
		defer close(reported)
		w.log.Warn("saving is slow", "saves", len(commits), "waited", slowWrite)
		w.reportDelay()
	})
	outcomes, err := w.characters.WriteCommits(ctx, commits)
	if !slow.Stop() {
		<-reported
	}
	switch {
	case err == nil:
		w.endBatch(outcomes)
	case ctx.Err() == nil:
		w.failureLog.Do(func() { w.log.Error("saves cannot be written; retrying", "saves", len(commits), "error", err) })
		w.failBatch(err)
		w.reportDelay()
	}
	return err
}

func (w *Writer) beginBatch() (commits []Commit) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, q := range w.queue {
		q.writing, commits = true, append(commits, q.commit)
	}
	return commits
}

func (w *Writer) failBatch(err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.failure = err
	for _, q := range w.queue {
		q.writing = false
	}
}

func (w *Writer) reportDelay() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.delayed = true
	for _, q := range w.queue {
		q.watchers[0].Delayed()
	}
}

func (w *Writer) endBatch(outcomes []Outcome) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i, q := range w.queue[:len(outcomes)] {
		for _, write := range q.commit {
			if w.newest[write.Account] == q {
				delete(w.newest, write.Account)
			}
		}
		for _, watcher := range q.watchers {
			watcher.Ended(outcomes[i])
		}
	}
	if w.delayed {
		w.log.Info("saves are being written again")
	}
	w.queue, w.delayed, w.failure = slices.Delete(w.queue, 0, len(outcomes)), false, nil
}
