package mob

import (
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// loader keeps the copies of one loader rule alive.
type loader struct {
	key       loaderKey
	def       *content.Loader
	count     int
	territory territory
	alive     int
	// lost holds when each copy that is not yet replaced went, oldest first.
	lost []world.Tick
}

// loaderKey recognises a rule after a reload, whatever its count or its place in its file.
type loaderKey struct {
	loader content.LoaderID
	rule   content.LoaderRule // with no Count
}

func (l *loader) lose(now world.Tick) {
	l.alive--
	l.lost = append(l.lost, now)
}

// reload matches the loaders to the catalog. Live mobs keep their templates;
// those that no rule asks for any more leave once nobody is dealing with them.
func (m *Manager) reload() {
	old := m.loaders
	m.loaders = nil
	for _, id := range slices.Sorted(maps.Keys(m.world.Catalog.Loaders)) {
		def := m.world.Catalog.Loaders[id]
		for _, rule := range def.Rules {
			m.addRule(def, rule, old)
		}
	}
	for _, l := range old {
		if !slices.Contains(m.loaders, l) {
			l.count = 0
		}
	}
	for _, engaged := range [...]bool{false, true} {
		for e, mind := range m.minds.All() {
			if l := mind.loader; l != nil && l.alive > l.count && m.engaged(e, mind) == engaged {
				l.alive--
				mind.loader = nil
				m.surplus.Set(e, mind)
			}
		}
	}
	m.dismissSurplus()
	m.findOutdated()
}

func (m *Manager) engaged(e *world.Entity, mind *mind) bool {
	return mind.state != idle || m.combat.Tamer(e) != nil
}

func (m *Manager) dismissSurplus() {
	for e, mind := range m.surplus.All() {
		if !m.engaged(e, mind) {
			m.world.Remove(e)
		}
	}
}

func (m *Manager) addRule(def *content.Loader, rule content.LoaderRule, old []*loader) {
	territory, count := territoryOf(m.world, rule), rule.Count
	if len(territory.rooms) == 0 {
		return // it is for another map
	}
	rule.Count = 0
	key := loaderKey{def.ID, rule}
	matches := func(l *loader) bool { return l.key == key }
	if i := slices.IndexFunc(m.loaders, matches); i >= 0 {
		m.loaders[i].count += count
		return
	}
	l := &loader{key: key}
	if i := slices.IndexFunc(old, matches); i >= 0 {
		l = old[i]
	}
	l.def, l.count, l.territory = def, count, territory
	m.loaders = append(m.loaders, l)
}

// stepLoaders loads the copies that are missing and whose wait is over, and
// removes those that are too many.
func (m *Manager) stepLoaders() {
	m.dismissSurplus()
	for _, l := range m.loaders {
		for len(l.lost) > 0 && l.def.Respawn && m.world.Tick >= l.lost[0]+world.Ticks(l.def.RespawnSeconds) {
			l.lost = l.lost[1:]
		}
		for l.alive+len(l.lost) < l.count {
			at, ok := m.birthplace(&l.territory)
			if !ok {
				break
			}
			facing := motion.Heading(m.world.Dice.Mobs.IntN(256))
			e := m.Spawn(m.world.Catalog.Entities[l.key.rule.Mob], motion.Body{At: at, Facing: facing})
			m.minds.Get(e).loader = l
			l.alive++
		}
	}
}
