package pet

import (
	"slices"

	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Misfit returns the first of in for which an owner's roster would have no room
// once some pets have left it, or nil. A roster that is over a lowered cap may
// still take as many as it gives.
func (m *Manager) Misfit(owner *world.Entity, leaving int, in []*world.Pet) *world.Pet {
	if room := leaving + max(0, m.world.Tuning().Pets.RosterCap-len(m.Of(owner).Pets)); len(in) > room {
		return in[room]
	}
	return nil
}

// Surrender takes pets out of an owner's roster, and out of the world, exactly as they are.
func (m *Manager) Surrender(owner *world.Entity, pets ...*world.Pet) {
	r := m.rosters.Get(owner)
	if slices.Contains(pets, r.active()) {
		m.putAway(r)
		r.Active = nil
	}
	r.Pets = slices.DeleteFunc(r.Pets, func(p *world.Pet) bool { return slices.Contains(pets, p) })
}
