package metrics

import (
	"sync"
	"time"
)

// Timing sums up some durations.
type Timing struct {
	Count      int
	Sum, Worst time.Duration
}

// Plus returns the Timing of both sets of durations.
func (t Timing) Plus(other Timing) Timing {
	return Timing{t.Count + other.Count, t.Sum + other.Sum, max(t.Worst, other.Worst)}
}

// Mean is 0 for no durations.
func (t Timing) Mean() time.Duration { return t.Sum / time.Duration(max(t.Count, 1)) }

// Recent collects durations until they are taken. It is safe for concurrent use.
type Recent struct {
	mu     sync.Mutex
	timing Timing
}

// Add notes one.
func (r *Recent) Add(d time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.timing = r.timing.Plus(Timing{1, d, d})
}

// Peek returns what Take would.
func (r *Recent) Peek() Timing {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.timing
}

// Take returns those since it was last called.
func (r *Recent) Take() (taken Timing) {
	r.mu.Lock()
	defer r.mu.Unlock()
	taken, r.timing = r.timing, Timing{}
	return taken
}
