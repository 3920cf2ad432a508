package pet

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// traceLines notes the first form of each evolved one, which is too slow to seek for every frame.
func (m *Manager) traceLines() {
	catalog := m.world.Catalog
	m.firstForms = map[content.EntityID]content.PetKind{}
	for _, template := range catalog.Entities {
		for _, way := range template.Evolves {
			m.firstForms[way.Into] = catalog.FirstForm(catalog.Entities[way.Into].PetKind())
		}
	}
}

// Line returns the first form of a pet's line of evolution, or false if the pet is dormant.
func (m *Manager) Line(p *world.Pet) (content.PetKind, bool) {
	kind, ok := m.kindOf(p)
	if !ok {
		return kind, false
	}
	if first, evolved := m.firstForms[kind.Template.ID]; evolved {
		return first, true
	}
	return kind, true
}

// Keeps reports whether an owner's roster or stable has a pet of a species, or of the line that starts with it.
func (m *Manager) Keeps(owner *world.Entity, species string) bool {
	matches := func(p *world.Pet) bool {
		first, awake := m.Line(p)
		return p.Species == species || awake && first.ID.Species == species
	}
	return slices.ContainsFunc(m.Of(owner).Pets, matches) || slices.ContainsFunc(m.Stabled(owner), matches)
}

// Fertility returns how many more times a pet can breed. It follows from the
// content, so pets from before breeding have it, and evolving gives none back.
func (m *Manager) Fertility(p *world.Pet) int {
	first, ok := m.Line(p)
	if !ok {
		return 0
	}
	return max(0, m.world.Tuning().Breeding.FertilityOf(first)-int(p.Lineage.Generation)-p.Bred)
}
