// Package wordfilter masks a host's list of words in chat, and keeps them out of new names.
package wordfilter

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/wildbond/wildbond/server/internal/store"
)

// Filter follows the list in the store. It is safe for concurrent use.
type Filter struct {
	store store.Words
	list  atomic.Pointer[List]

	// mu keeps an older list from replacing a newer, and guards revision.
	mu       sync.Mutex
	revision int64
}

// New returns a filter that passes everything until Refresh.
func New(words store.Words) *Filter {
	f := &Filter{store: words}
	f.list.Store(&List{})
	return f
}

// List returns the latest that has been read.
func (f *Filter) List() *List { return f.list.Load() }

// Refresh reads the list if it has changed. After an error the last one stays.
func (f *Filter) Refresh(ctx context.Context) error {
	known := f.known()
	if revision, err := f.store.WordsRevision(ctx); err != nil || revision == known {
		return err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	stored, err := f.store.WordList(ctx)
	if err != nil {
		return err
	}
	f.revision = stored.Revision
	list, err := Parse(stored.Text)
	if err != nil {
		return fmt.Errorf("the word filter: %w", err)
	}
	f.list.Store(list)
	return nil
}

func (f *Filter) known() int64 {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.revision
}

// Save checks a list and stores it over the revision that it names. It can return store.ErrChanged.
func (f *Filter) Save(ctx context.Context, written store.WordList) (*List, error) {
	list, err := Parse(written.Text)
	if err != nil {
		return nil, err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.store.SetWordList(ctx, written); err != nil {
		return nil, err
	}
	f.revision = written.Revision + 1
	f.list.Store(list)
	return list, nil
}
