package picture

import (
	"log/slog"
	"sync"
	"time"

	"github.com/wildbond/wildbond/shared/content"
)

const (
	fetchesAtOnce = 6
	firstRetry    = 500 * time.Millisecond
	slowestRetry  = 15 * time.Second
)

// Shelf fetches and parses pictures in the background. It is safe for concurrent use.
type Shelf struct {
	fetch func(content.Hash) ([]byte, error)
	slots chan struct{}

	mu    sync.Mutex
	files map[content.Hash]*file
}

type file struct {
	picture        *Picture
	fetching, done bool
	wait           time.Duration
	retryAt        time.Time
}

// NewShelf returns a shelf that calls fetch from other goroutines.
func NewShelf(fetch func(content.Hash) ([]byte, error)) *Shelf {
	return &Shelf{fetch: fetch, slots: make(chan struct{}, fetchesAtOnce), files: map[content.Hash]*file{}}
}

// Get never blocks. Until a file has arrived, done is false and asking keeps it
// coming, with a growing pause after each failure. A broken file is done, and nil.
func (s *Shelf) Get(hash content.Hash, now time.Time) (p *Picture, done bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.files[hash]
	if f == nil {
		f = &file{}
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

func (s *Shelf) load(hash content.Hash, f *file) {
	s.slots <- struct{}{}
	data, err := s.fetch(hash)
	<-s.slots
	var p *Picture
	arrived := err == nil
	if arrived {
		p, err = Parse(data)
	}
	if err != nil {
		slog.Warn("a picture cannot be shown", "hash", hash, "cause", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	f.picture, f.fetching, f.done = p, false, arrived
}
