package picture

import (
	"log/slog"
	"maps"
	"sync"
	"time"

	"github.com/wildbond/wildbond/shared/content"
)

const (
	fetchesAtOnce = 6
	firstRetry    = 500 * time.Millisecond
	slowestRetry  = 15 * time.Second
)

// Shelf fetches and parses pictures of one kind in the background. It is safe for concurrent use.
type Shelf[T any] struct {
	fetch func(content.Hash) ([]byte, error)
	parse func([]byte) (*T, error)
	slots chan struct{}

	mu    sync.Mutex
	files map[content.Hash]*file[T]
}

type file[T any] struct {
	picture        *T
	fetching, done bool
	wait           time.Duration
	retryAt        time.Time
}

// NewShelf returns a shelf that calls fetch and parse from other goroutines.
func NewShelf[T any](fetch func(content.Hash) ([]byte, error), parse func([]byte) (*T, error)) *Shelf[T] {
	return &Shelf[T]{fetch: fetch, parse: parse, slots: make(chan struct{}, fetchesAtOnce), files: map[content.Hash]*file[T]{}}
}

// Get never blocks. Until a file has arrived, done is false and asking keeps it
// coming, with a growing pause after each failure. A broken file is done, and nil.
func (s *Shelf[T]) Get(hash content.Hash, now time.Time) (p *T, done bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.files[hash]
	if f == nil {
		f = &file[T]{}
		s.files[hash] = f
	}
	if !f.done && !f.fetching && !now.Before(f.retryAt) {
		f.fetching = true
		f.wait = min(max(2*f.wait, firstRetry), slowestRetry)
		f.retryAt = now.Add(f.wait)
		go s.load(hash, f)
	}
	return f.picture, f.done
}

// Retain forgets the files that keep refuses.
func (s *Shelf[T]) Retain(keep func(content.Hash) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.files, func(hash content.Hash, _ *file[T]) bool { return !keep(hash) })
}

func (s *Shelf[T]) load(hash content.Hash, f *file[T]) {
	s.slots <- struct{}{}
	data, err := s.fetch(hash)
	<-s.slots
	var p *T
	arrived := err == nil
	if arrived {
		p, err = s.parse(data)
	}
	if err != nil {
		slog.Warn("a picture cannot be shown", "hash", hash, "cause", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	f.picture, f.fetching, f.done = p, false, arrived
}
