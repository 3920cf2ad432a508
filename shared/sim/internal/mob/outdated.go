package mob

import (
	"bytes"
	"encoding/json"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Replaced says that a copy of a mob has given way to one with its new template.
// It comes before the old one's Removed and the new one's Loaded.
type Replaced struct {
	world.Past
	Old, New *world.Entity
}

// findOutdated notes the live copies whose template has been edited.
func (m *Manager) findOutdated() {
	m.outdated = world.Table[mind]{}
	edited := map[*content.Entity]bool{}
	for e, mind := range m.minds.All() {
		if _, known := edited[e.Template]; !known {
			now := m.world.Catalog.Entities[e.Template.ID]
			edited[e.Template] = now != nil && !e.Beaten() && !e.Template.Conjured && !bytes.Equal(values(*e.Template), values(*now))
		}
		if edited[e.Template] {
			m.outdated.Set(e, mind)
		}
	}
}

// values leaves out which file a template came from, and its compiled conditions.
func values(template content.Entity) []byte {
	template.File = ""
	data, _ := json.Marshal(template) // a template holds only text and finite numbers
	return data
}

// Outdated returns the live copies of a template that have its old values.
func (m *Manager) Outdated(id content.EntityID) (copies []*world.Entity) {
	for e := range m.outdated.All() {
		if e.Template.ID == id {
			copies = append(copies, e)
		}
	}
	return copies
}

// ReplaceFriendly replaces the outdated copies that would never die, except
// those that have orders or are busy.
func (m *Manager) ReplaceFriendly(busy func(*world.Entity) bool) {
	for e, mind := range m.outdated.All() {
		if e.Template.Aggression == content.Friendly && !m.engaged(e, mind) && mind.orders.leader == nil && mind.orders.legs == 0 && !busy(e) {
			m.Replace(e)
		}
	}
}

// Replace puts a new copy, of the same loader, in the place of an outdated one.
// It reports false for one that is being tamed, which it leaves alone.
func (m *Manager) Replace(old *world.Entity) bool {
	if !old.Alive() || m.combat.Tamer(old) != nil {
		return false
	}
	was, body := m.minds.Get(old), old.Body
	if was.state != idle {
		body = was.home
		body.At = m.world.FreePlace(body.At)
	}
	e := m.create(m.world.Catalog.Entities[old.Template.ID], body)
	e.Nature = old.Nature
	mind := m.minds.Get(e)
	mind.loader, was.loader = was.loader, nil
	if mind.stay = was.stay; m.haunting.Get(old) != nil {
		m.haunting.Set(e, mind)
	}
	if m.surplus.Get(old) != nil {
		m.surplus.Set(e, mind)
	}
	m.world.Emit(Replaced{Old: old, New: e})
	m.world.Remove(old)
	m.world.Emit(Loaded{Mob: e})
	return true
}
