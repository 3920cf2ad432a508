package social

import (
	"maps"
	"slices"
	"sync"

	"github.com/wildbond/wildbond/server/internal/session"
)

// Stale holds the players of this node for whom the store may have something newer. The
// zero Stale is ready, and it is safe for concurrent use.
type Stale struct {
	mu       sync.Mutex
	sessions map[*session.Session]bool
}

// Add notes players.
func (st *Stale) Add(sessions ...*session.Session) {
	st.mu.Lock()
	defer st.mu.Unlock()
	if st.sessions == nil {
		st.sessions = map[*session.Session]bool{}
	}
	for _, s := range sessions {
		st.sessions[s] = true
	}
}

// Refresh calls read for each, and keeps those whom it has not reached when that fails.
func (st *Stale) Refresh(read func(*session.Session) error) error {
	st.mu.Lock()
	due := slices.Collect(maps.Keys(st.sessions))
	clear(st.sessions)
	st.mu.Unlock()
	for i, s := range due {
		if err := read(s); err != nil {
			st.Add(due[i:]...)
			return err
		}
	}
	return nil
}
