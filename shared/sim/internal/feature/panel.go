package feature

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
)

// Panel tells one player of a feature's state, whenever it differs from what
// they were last sent. It only reads the game: it may be skipped on any tick,
// and runs beside other players' panels. Either function may be nil.
type Panel struct {
	// Stored is for what a player owns. It runs when that may have changed, and
	// not while a change is still to be stored.
	Stored func(*Screen)
	// Live runs for every frame, after Stored.
	Live func(*Screen)
	// Edition is for a Live that seldom has anything new for anybody. If it is set,
	// Live is left out until the number differs from what it was when Live last ran, or from 0.
	Edition *int
}

// Screen is the frame that is being built for a player.
type Screen struct {
	Frame interface{ Add(game.Message) }
	// Syncing is set when the player waits to have all their commands' effects,
	// and Eventful also when this frame tells them of a change.
	Syncing, Eventful bool
}

// Sent is the last message of its kind that a client was sent.
type Sent[T comparable] struct {
	Last  T
	known bool
}

// Update reports whether now is news, and remembers it.
func (s *Sent[T]) Update(now T) bool {
	changed := !s.known || s.Last != now
	s.Last, s.known = now, true
	return changed
}

// SentList is the last list of its kind that a client was sent, and the next being built.
type SentList[T comparable] struct {
	Last, next []T
	known      bool
}

// Add appends to the list that is being built.
func (l *SentList[T]) Add(value T) { l.next = append(l.next, value) }

// Finish makes the built list the last, and reports whether it is news.
func (l *SentList[T]) Finish() bool {
	changed := !l.known || !slices.Equal(l.Last, l.next)
	l.Last, l.next, l.known = l.next, l.Last[:0], true
	return changed
}
