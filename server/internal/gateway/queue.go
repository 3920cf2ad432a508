package gateway

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// firstPace stands in for a queue's pace until that has been measured.
	firstPace = 50 * time.Millisecond
	// paceTurns is about how many turns the pace is averaged over.
	paceTurns = 50
)

// queue gives log-ins their turns, a few at a time and in order of arrival.
type queue struct {
	// turns is how many are served at once, and length how many may wait.
	turns, length int

	mu      sync.Mutex
	serving int
	waiting []*ticket
	issued  uint64
	// pace is the mean time between turns while somebody waits.
	pace time.Duration
	// moved is when the queue last formed or gave a turn.
	moved time.Time
}

// ticket is one log-in's place in a queue.
type ticket struct {
	number uint64
	// newName is the account.Key of the name that is being registered, if any.
	newName string
	// turn is closed when the wait is over.
	turn chan struct{}
}

func newQueue(turns, length int) *queue {
	return &queue{turns: turns, length: length, pace: firstPace}
}

// join returns a ticket, which must be given back to leave. newName is the name
// that a registration asks for: of two who want it, the later is told at once.
func (q *queue) join(newName string) (*ticket, error) {
	t := &ticket{newName: account.Key(newName), turn: make(chan struct{})}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.issued++
	t.number = q.issued
	switch {
	case q.serving < q.turns:
		q.serving++
		close(t.turn)
		return t, nil
	case len(q.waiting) >= q.length:
		return nil, refusal.New(protocol.CauseBusy, "The queue to log in is full: %d are waiting. Try again in a minute.", len(q.waiting))
	case newName != "" && slices.ContainsFunc(q.waiting, func(ahead *ticket) bool { return ahead.newName == t.newName }):
		return nil, refusal.New(protocol.CauseNameTaken, "The name %s is taken by somebody ahead of you in the queue.", newName)
	case len(q.waiting) == 0:
		q.moved = time.Now()
	}
	q.waiting = append(q.waiting, t)
	return t, nil
}

// leave gives up a place, or ends a turn and starts the next.
func (q *queue) leave(t *ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if i, waits := q.find(t); waits {
		q.waiting = slices.Delete(q.waiting, i, i+1)
		return
	}
	if len(q.waiting) == 0 {
		q.serving--
		return
	}
	close(q.waiting[0].turn)
	q.waiting = slices.Delete(q.waiting, 0, 1)
	q.pace += (time.Since(q.moved) - q.pace) / paceTurns
	q.moved = time.Now()
}

// place returns nil once a ticket's turn has come.
func (q *queue) place(t *ticket) *protocol.Queued {
	q.mu.Lock()
	defer q.mu.Unlock()
	i, waits := q.find(t)
	if !waits {
		return nil
	}
	wait := time.Duration(i+1) * q.pace
	return &protocol.Queued{Place: uint32(i + 1), Seconds: uint32((wait + time.Second - 1) / time.Second)}
}

// find needs mu.
func (q *queue) find(t *ticket) (index int, waits bool) {
	return slices.BinarySearchFunc(q.waiting, t.number, func(other *ticket, number uint64) int { return cmp.Compare(other.number, number) })
}
