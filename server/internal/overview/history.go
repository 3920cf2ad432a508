package overview

import (
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/metrics"
)

const (
	sampleEvery = 10 * time.Second
	// LongestSpan is how far back a node remembers.
	LongestSpan = 24 * time.Hour
	// Steps is how many Readings a span is cut into.
	Steps = 120
)

// Reading is what was measured during one step of a span.
type Reading struct {
	// Known is unset if no node was running then.
	Known bool
	// Players is the most that were seen at once.
	Players      int
	Ticks, Saves metrics.Timing
}

// Span is the time that some Readings cover.
type Span struct {
	End    time.Time
	Length time.Duration
}

// spanTo ends on a whole step, so that a plot keeps its shape from one look to the next.
func spanTo(now time.Time, length time.Duration) Span {
	step := length / Steps
	return Span{now.Truncate(step).Add(step), length}
}

// Start returns when the first step begins.
func (s Span) Start() time.Time { return s.End.Add(-s.Length) }

type sample struct {
	// at is in Unix seconds.
	at           int64
	players      int
	ticks, saves metrics.Timing
}

// history is a ring of one node's samples.
type history struct {
	mu      sync.Mutex
	samples []sample
	oldest  int
}

func (h *history) add(s sample) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.samples) < int(LongestSpan/sampleEvery) {
		h.samples = append(h.samples, s)
	} else {
		h.samples[h.oldest], h.oldest = s, (h.oldest+1)%len(h.samples)
	}
}

// over cuts a span into steps. latest counts as one more sample.
func (h *history) over(span Span, latest sample) (readings [Steps]Reading) {
	start, seconds := span.Start().Unix(), int64(span.Length.Seconds())
	take := func(s sample) {
		if since := s.at - start; since >= 0 && since < seconds {
			r := &readings[since*Steps/seconds]
			*r = Reading{true, max(r.Players, s.players), r.Ticks.Plus(s.ticks), r.Saves.Plus(s.saves)}
		}
	}
	take(latest)
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, s := range h.samples {
		take(s)
	}
	return readings
}
