package realm

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/motion"
)

// measure records a tick that has run to its end.
func (m *runner) measure(began time.Time) {
	now := time.Now()
	m.lastTick.Store(&now)
	m.tickSeconds.Observe(now.Sub(began).Seconds())
	if m.ticks%motion.TicksPerSecond == 0 {
		m.realm.metrics.Players.WithLabelValues(string(m.id)).Set(float64(len(m.residents)))
		m.realm.metrics.Mobs.WithLabelValues(string(m.id)).Set(float64(m.sim.Mobs()))
	}
	m.ticks++
}

// Stalls names the maps that have not ticked, and the saves that have waited,
// for longer than limit. Its words are fit for the public.
func (r *Realm) Stalls(limit time.Duration) (err error) {
	r.mapsMu.Lock()
	runners := maps.Clone(r.runners)
	r.mapsMu.Unlock()
	for _, id := range slices.Sorted(maps.Keys(runners)) {
		if quiet := time.Since(*runners[id].lastTick.Load()); quiet > limit {
			err = errors.Join(err, fmt.Errorf("the map %s has not ticked for %v", id, quiet.Round(time.Second)))
		}
	}
	var longest time.Duration
	for _, s := range r.allSessions() {
		longest = max(longest, s.saveWait())
	}
	if longest > limit {
		err = errors.Join(err, fmt.Errorf("saves have waited %v for the disk", longest.Round(time.Second)))
	}
	return err
}

func (r *Realm) allSessions() []*Session {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.sessions))
}

func (s *Session) saveWait() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unsavedSince.IsZero() {
		return 0
	}
	return time.Since(s.unsavedSince)
}
