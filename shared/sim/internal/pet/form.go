package pet

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// HealthAs returns the full health that a pet would have if it were of another kind.
func (m *Manager) HealthAs(owner *world.Entity, p *world.Pet, kind content.PetKind) int {
	return m.stats(owner, p, kind).Health
}

// Transform makes a living pet of the roster another kind, with full health and mana. It must not be in a duel.
func (m *Manager) Transform(owner *world.Entity, p *world.Pet, kind content.PetKind) {
	stats := m.stats(owner, p, kind)
	p.PetKindID, p.HP, p.Mana = kind.ID, stats.Health, stats.Mana
	m.Refresh(owner)
}
