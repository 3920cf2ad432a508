package audit

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/store"
)

const (
	// maxWaiting bounds each actor's deeds that are not yet written, so that one's flood hides nobody else's.
	maxWaiting = 256
	// writeTime bounds the wait for one deed, and for all that are left at a stop.
	writeTime = 5 * time.Second
	// kept is how long a deed stays in the log, and pruneEvery the time between looks for older ones.
	kept, pruneEvery = 365 * 24 * time.Hour, time.Hour
)

// Queue records deeds for those who cannot wait for the database, such as a tick. It is safe for concurrent use.
type Queue struct {
	log  Log
	wake chan struct{}

	mu      sync.Mutex
	waiting []store.Deed
	// counts holds how many deeds each actor has waiting, and lost how many more there was no room for.
	counts, lost map[store.Person]int
}

// NewQueue returns one that writes only in Run and Flush.
func NewQueue(log Log) *Queue {
	return &Queue{log: log, wake: make(chan struct{}, 1), counts: map[store.Person]int{}, lost: map[store.Person]int{}}
}

// Add notes a deed that has been done. It never waits.
func (q *Queue) Add(deed store.Deed) {
	deed.At = time.Now()
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.counts[deed.Actor] >= maxWaiting {
		q.lost[deed.Actor]++
		return
	}
	q.counts[deed.Actor]++
	q.waiting = append(q.waiting, deed)
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// next takes the oldest deed, or once there is none, a note of some that were lost.
func (q *Queue) next() (deed store.Deed, found bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) > 0 {
		deed, q.waiting = q.waiting[0], q.waiting[1:]
		q.counts[deed.Actor]--
		return deed, true
	}
	clear(q.counts)
	for actor, n := range q.lost {
		delete(q.lost, actor)
		return store.Deed{At: time.Now(), Actor: actor, Action: Command, Detail: fmt.Sprintf("%d more, which came faster than they could be recorded", n)}, true
	}
	return deed, false
}

// Run writes the deeds in order, and removes those that are too old, until ctx ends.
func (q *Queue) Run(ctx context.Context) {
	pruning := time.NewTicker(pruneEvery)
	defer pruning.Stop()
	for ctx.Err() == nil {
		if deed, found := q.next(); found {
			writing, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTime)
			q.log.write(writing, deed)
			cancel()
			continue
		}
		select {
		case <-ctx.Done():
		case <-q.wake:
		case now := <-pruning.C:
			if err := q.log.Store.ForgetDeeds(ctx, now.Add(-kept)); err != nil && ctx.Err() == nil {
				q.log.Log.Warn("old lines of the audit log could not be removed", "error", err)
			}
		}
	}
}

// Flush writes what Run has left.
func (q *Queue) Flush(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, writeTime)
	defer cancel()
	for deed, found := q.next(); found; deed, found = q.next() {
		q.log.write(ctx, deed)
	}
}
