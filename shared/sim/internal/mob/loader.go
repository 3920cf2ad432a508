package mob

import (
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// loader keeps the copies of one loader rule alive.
type loader struct {
	key       loaderKey
	def       *content.Loader
	count     int
	territory territory
	alive     int
	rare      bool
	// clock counts the ticks for which a copy has been missing, each speedUp times.
	clock, speedUp float64
	// lost holds the clock from when each copy that is not yet replaced went, oldest first.
	lost []float64
	// counted is the count as of the last tick.
	counted int
	// shut is set while its condition does not hold. Its waits still pass.
	shut bool
	// staySeconds and departures are for a rule with haunts.
	staySeconds float64
	departures  map[content.RoomID]departure
}

// loaderKey recognises a rule after a reload, whatever its count or its place in its file.
type loaderKey struct {
	loader content.LoaderID
	rule   content.LoaderRule // with no Count, StaySeconds or Haunts
	haunts string
}

func (l *loader) lose() {
	l.alive--
	l.lost = append(l.lost, l.clock)
}

// reload matches the loaders to the catalog. Live mobs keep their templates;
// those that no rule asks for any more leave once nobody is dealing with them.
func (m *Manager) reload() {
	m.instanced = m.world.Catalog.RulesOf(m.world.Map.ID).Instanced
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
	m.followCalendar()
	m.findOutdated()
}

// followCalendar opens and shuts the loaders that have a condition, and lets go of the copies that are too many.
func (m *Manager) followCalendar() {
	for _, l := range m.loaders {
		l.shut = !m.world.Calendar.Holds(l.def.Condition)
	}
	for _, engaged := range [...]bool{false, true} {
		for e, mind := range m.minds.All() {
			if l := mind.loader; l != nil && (l.shut || l.alive > l.count) && m.engaged(e, mind) == engaged {
				l.alive--
				mind.loader = nil
				m.surplus.Set(e, mind)
			}
		}
	}
	m.dismissSurplus()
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
	key := loaderKey{loader: def.ID, rule: rule}
	key.rule.Count, key.rule.StaySeconds, key.rule.Haunts = 0, 0, nil
	for _, room := range slices.Sorted(slices.Values(rule.HauntRooms())) {
		key.haunts += string(room) + " "
	}
	matches := func(l *loader) bool { return l.key == key }
	if i := slices.IndexFunc(m.loaders, matches); i >= 0 {
		m.loaders[i].count += count
		return
	}
	l := &loader{key: key, speedUp: 1, departures: map[content.RoomID]departure{}}
	if i := slices.IndexFunc(old, matches); i >= 0 {
		l = old[i]
	}
	l.def, l.count, l.territory, l.rare = def, count, territory, m.world.Catalog.Rare(def, rule.Mob)
	l.staySeconds = rule.StaySeconds
	m.loaders = append(m.loaders, l)
}

// WithholdRare has each rare creature come only after its loader's wait, as if it
// had just been taken. So opening an instance makes none.
func (m *Manager) WithholdRare() { m.withholdRare = true }

// RareWait returns the seconds that a rare creature's loader takes to replace
// it. It is 0 for any other, and for one that is never replaced.
func (m *Manager) RareWait(e *world.Entity) float64 {
	if mind := m.minds.Get(e); mind != nil && mind.loader != nil && mind.loader.rare && mind.loader.def.Respawn {
		return mind.loader.def.RespawnSeconds
	}
	return 0
}

// wait lets one tick pass for the copies that are missing.
func (l *loader) wait() {
	for len(l.lost) > 0 && l.clock >= l.lost[0]+float64(world.Ticks(l.def.RespawnSeconds)) {
		l.lost = l.lost[1:]
	}
	l.clock += l.speedUp
	if len(l.lost) == 0 {
		l.speedUp = 1 // the crowd may have gone by the next loss
	}
}

// speedUp returns how many times faster than usual a loader's waits pass.
func (m *Manager) speedUp(l *loader) float64 {
	tuning := m.world.Tuning().Loaders
	if l.rare || tuning.CrowdSize == 0 {
		return 1
	}
	near := 0
	for _, player := range m.world.Players() {
		if l.territory.within(player.Body.At, tuning.CrowdRange) {
			near++
		}
	}
	return max(1, min(float64(near)/float64(tuning.CrowdSize), tuning.MaxSpeedUp))
}

// stepLoaders loads the copies that are missing and whose wait is over, and
// removes those that are too many.
func (m *Manager) stepLoaders() {
	m.dismissSurplus()
	for i, l := range m.loaders {
		for ; l.counted < l.count && l.rare && m.withholdRare && !m.instanced; l.counted++ {
			l.lost = append(l.lost, l.clock)
		}
		l.counted = l.count
		if len(l.lost) > 0 && l.def.Respawn && !m.instanced {
			// Adding the index spreads the counting of crowds over the ticks.
			if (m.world.Tick+world.Tick(i))%motion.TicksPerSecond == 0 {
				l.speedUp = m.speedUp(l)
			}
			l.wait()
		}
		for !l.shut && l.alive+len(l.lost) < l.count {
			if !m.load(l) {
				break
			}
		}
	}
}

// load makes one copy, and reports whether it found a place for it.
func (m *Manager) load(l *loader) bool {
	rule := l.key.rule
	var at terrain.Point
	var haunt content.RoomID
	var ok bool
	switch {
	case l.key.haunts != "":
		at, haunt = m.lair(l)
		ok = haunt != ""
	case rule.At != content.Spot{}:
		at, ok = m.world.FreePlace(rule.At.Point()), true
	default:
		at, ok = m.birthplace(&l.territory)
	}
	if !ok {
		return false
	}
	facing := motion.Heading(m.world.Dice.Mobs.IntN(256))
	e := m.Spawn(m.world.Catalog.Entities[rule.Mob], motion.Body{At: at, Facing: facing})
	mind := m.minds.Get(e)
	mind.loader = l
	if l.alive++; haunt != "" {
		m.beginStay(e, mind, haunt)
	}
	return true
}
