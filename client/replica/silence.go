package replica

import "time"

const (
	// haltAfter stops the player, whose further steps the server may never see.
	haltAfter = 600 * time.Millisecond
	// stallAfter is when the player is told.
	stallAfter = 2 * time.Second
	// For doubtedFor after a sleep, deadAfter of silence means a socket that died without a word.
	// One frame proves nothing, as it may have waited since before the sleep.
	deadAfter, doubtedFor = time.Second, 5 * time.Second
	// longestGap is the most silence that one drawn frame can add. In a hidden tab
	// or a slow frame, what the server has sent may be waiting to be read.
	longestGap = 400 * time.Millisecond
)

// silence measures how long the client has run without a frame from the server,
// which sends one each tick.
type silence struct {
	length time.Duration
	// watched is when it was last measured, or zero if a frame has come since.
	watched time.Time
}

func (s *silence) watch(now time.Time) {
	if !s.watched.IsZero() {
		s.length += min(now.Sub(s.watched), longestGap)
	}
	s.watched = now
}

func (s *silence) halted() bool { return s.length >= haltAfter }

func (s *silence) stalled() bool { return s.length >= stallAfter }
