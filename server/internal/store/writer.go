package store

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	firstRetry = 100 * time.Millisecond
	lastRetry  = 5 * time.Second
	// slowWrite is how long a write may take before it is reported as delayed.
	slowWrite = 3 * time.Second
)

// Watcher hears what becomes of an account's saves. Its methods are called one
// at a time, and must neither block nor call the Writer.
type Watcher interface {
	// Committed says that this revision is on disk. It answers for the older
	// ones, which may never be written.
	Committed(revision int64)
	// Delayed says that a save is held up, and is still being tried.
	Delayed()
}

// Writer writes saves in the background, as many to a transaction as are
// waiting, and retries until they commit. It holds one save for each account.
type Writer struct {
	characters Characters
	log        *slog.Logger
	wake       chan struct{}
	finish     chan struct{}
	abandon    context.CancelFunc
	stopped    chan struct{}

	mu sync.Mutex
	// unwritten holds each account's newest save until it has committed.
	unwritten map[AccountID]watchedSave
	delayed   bool
	failure   error
}

type watchedSave struct {
	Save
	watcher Watcher
}

// NewWriter starts a Writer, which runs until Close.
func NewWriter(characters Characters, log *slog.Logger) *Writer {
	ctx, abandon := context.WithCancel(context.Background())
	w := &Writer{
		characters: characters, log: log, abandon: abandon,
		wake: make(chan struct{}, 1), finish: make(chan struct{}), stopped: make(chan struct{}),
		unwritten: map[AccountID]watchedSave{},
	}
	go w.run(ctx)
	return w
}

// Write queues a save, and never waits for the disk.
func (w *Writer) Write(save Save, watcher Watcher) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if waiting, ok := w.unwritten[save.Account]; ok && waiting.Revision > save.Revision {
		return
	}
	w.unwritten[save.Account] = watchedSave{save, watcher}
	if w.delayed {
		watcher.Delayed()
	}
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// Close writes what is queued. If ctx ends first, it says what was left.
func (w *Writer) Close(ctx context.Context) error {
	close(w.finish)
	select {
	case <-w.stopped:
	case <-ctx.Done():
	}
	w.abandon()

	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.unwritten) == 0 {
		return nil
	}
	cause := w.failure
	if cause == nil {
		cause = ctx.Err()
	}
	return fmt.Errorf("%d last saves could not be written, so those players keep their earlier ones: %w", len(w.unwritten), cause)
}

func (w *Writer) run(ctx context.Context) {
	defer close(w.stopped)
	for finishing := false; !finishing; {
		select {
		case <-w.wake:
		case <-w.finish:
			finishing = true
		}
		for retry := firstRetry; w.writeBatch(ctx) != nil; retry = min(2*retry, lastRetry) {
			select {
			case <-time.After(retry):
			case <-ctx.Done():
				return
			}
		}
	}
}

func (w *Writer) writeBatch(ctx context.Context) error {
	w.mu.Lock()
	batch := slices.Collect(maps.Values(w.unwritten))
	w.mu.Unlock()
	if len(batch) == 0 {
		return nil
	}
	saves := make([]Save, len(batch))
	for i, waiting := range batch {
		saves[i] = waiting.Save
	}

	reported := make(chan struct{})
	slow := time.AfterFunc(slowWrite, func() {
		defer close(reported)
		w.log.Warn("saving is slow", "saves", len(saves), "waited", slowWrite)
		w.reportDelay(nil)
	})
	err := w.characters.WriteSaves(ctx, saves)
	if !slow.Stop() {
		<-reported
	}
	if err != nil {
		w.log.Error("saves cannot be written; retrying", "saves", len(saves), "error", err)
		w.reportDelay(err)
		return err
	}
	if w.reportCommit(batch) {
		w.log.Info("saves are being written again")
	}
	return nil
}

func (w *Writer) reportDelay(failure error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.delayed = true
	if failure != nil {
		w.failure = failure
	}
	for _, waiting := range w.unwritten {
		waiting.watcher.Delayed()
	}
}

func (w *Writer) reportCommit(batch []watchedSave) (wasDelayed bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, written := range batch {
		if w.unwritten[written.Account].Revision == written.Revision {
			delete(w.unwritten, written.Account)
		}
		written.watcher.Committed(written.Revision)
	}
	wasDelayed, w.delayed, w.failure = w.delayed, false, nil
	return wasDelayed
}
