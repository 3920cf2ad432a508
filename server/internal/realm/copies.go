package realm

import (
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim"
)

// OutdatedCopies counts the live copies of a mob that have its old values.
func (r *Realm) OutdatedCopies(id content.EntityID) int {
	return r.sumOverMaps(func(s *sim.Sim) int { return s.Outdated(id) })
}

// ReplaceOutdatedCopies replaces them, except any that is being tamed, and
// returns how many it replaced.
func (r *Realm) ReplaceOutdatedCopies(id content.EntityID) int {
	return r.sumOverMaps(func(s *sim.Sim) int { return s.ReplaceOutdated(id) })
}

// sumOverMaps calls count for each map, between its ticks and on the latest content.
func (r *Realm) sumOverMaps(count func(*sim.Sim) int) (sum int) {
	r.mapsMu.Lock()
	runners := slices.Collect(maps.Values(r.runners))
	r.mapsMu.Unlock()
	for _, m := range runners {
		sum += m.between(count)
	}
	return sum
}

func (m *runner) between(count func(*sim.Sim) int) int {
	m.ticking.Lock()
	defer m.ticking.Unlock()
	m.catchUp()
	return count(m.sim)
}
