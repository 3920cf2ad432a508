// Package mob owns wild creatures: how they are loaded, roam, pick fights,
// chase and go home.
package mob

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/steer"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// lookInterval is how often an idle mob looks for a fight, in ticks.
const lookInterval = 10

// Manager runs the mobs of a map. One with no player near sleeps, unless it has
// a fight to finish.
type Manager struct {
	world     *world.World
	combat    *combat.Combat
	items     *item.Items
	progress  *progress.Progress
	selection *selection.Selection

	minds world.Table[mind]
	// busy holds the minds that are fighting, fleeing or going home.
	busy world.Table[mind]
	// stirring holds the idle minds that need every tick. The others only look about now and then.
	stirring world.Table[mind]
	// surplus holds the minds that a reload has left without a loader.
	surplus world.Table[mind]
	// haunting holds the minds whose loader has haunts.
	haunting world.Table[mind]
	// outdated holds the minds whose template has been edited since they were made.
	outdated     world.Table[mind]
	loaders      []*loader
	awake        []*world.Entity
	withholdRare bool
	// instanced is set on a map whose loaders load everything at once, and replace nothing.
	instanced bool
}

type state uint8

const (
	idle state = iota // standing or roaming
	fighting
	returning
	fleeing
)

type mind struct {
	state  state
	walker steer.Walker
	// loader is nil for a mob that a builder or a command made.
	loader *loader
	orders orders
	stay   stay
	// home is where it was when its fight began, or where it was loaded.
	home motion.Body
	// patience runs out while it cannot reach its foe, and while it walks home.
	patience world.Tick
	lastHP   int
	// unreached holds the foes that it has run out of patience with since it last reached one.
	unreached []*world.Entity
}

// Feature is wild creatures. Its loaders fill the map on the first tick.
var Feature = feature.New(func(h *feature.Host) *Manager {
	m := &Manager{world: h.World, combat: feature.Get[combat.Combat](h), items: feature.Get[item.Items](h), progress: feature.Get[progress.Progress](h)}
	m.reload()
	h.World.Track(&m.minds, &m.busy, &m.stirring, &m.surplus, &m.outdated, &m.haunting)
	world.On(h.World, func(e world.Removed) { m.forget(e.Entity) })
	world.On(h.World, func(world.Reloaded) { m.reload() })
	world.On(h.World, func(world.Turned) { m.followCalendar() })
	world.On(h.World, func(blow combat.Struck) { m.Rouse(blow.Victim) })
	world.On(h.World, func(e combat.Provoked) { m.stir(e.Mob) })
	world.On(h.World, m.slay)
	world.On(h.World, func(e item.Rearmed) {
		if e.Wearer.IsMob() {
			m.rearm(e.Wearer)
			m.combat.Join(e.Wearer)
		}
	})
	m.selection = feature.Get[selection.Selection](h)
	world.On(h.World, func(e Replaced) { m.selection.Replace(e.Old, e.New) })
	h.Step(feature.Think, m.step)
	h.Step(feature.Think, m.walkUnwatched)
	h.Step(feature.Load, m.stepHaunts)
	h.Step(feature.Load, m.stepLoaders)
	return m
})

// Spawn makes a live copy of a template at a place where it fits.
func (m *Manager) Spawn(template *content.Entity, body motion.Body) *world.Entity {
	e := m.create(template, body)
	m.world.Emit(Loaded{Mob: e})
	return e
}

func (m *Manager) create(template *content.Entity, body motion.Body) *world.Entity {
	e := m.world.Add(&world.Entity{
		Kind: game.KindMob, Name: template.Name, Template: template, Faction: template.CoreFaction,
		Class: template.Class, Level: template.Level, ShownLevel: template.Level, Body: body,
		DamageScale: 1,
	})
	for _, s := range template.Standings {
		if e.Standings == nil {
			e.Standings = map[content.FactionID]int{}
		}
		e.Standings[s.Faction] = s.Standing
	}
	m.minds.Set(e, &mind{home: body})
	m.items.Stock(e)
	m.rearm(e)
	e.HP, e.Mana = e.Stats.Health, e.Stats.Mana
	return e
}

// Loaded says that a mob has been made.
type Loaded struct {
	world.Past
	Mob *world.Entity
}

// rearm works a mob's stats out again from its template and its equipment.
func (m *Manager) rearm(e *world.Entity) { e.Outfit(e.Template.FightingStats()) }

// slay removes a dead mob, and leaves its loot for the side that hurt it most.
func (m *Manager) slay(death combat.Died) {
	e := death.Victim
	var looters []*world.Entity
	for _, credit := range death.Credits {
		if credit.Loots {
			looters = append(looters, credit.Player)
		}
		m.progress.ShiftStandings(credit.Player, e.Template.KillStandings)
	}
	if e.IsMob() && e.Present() {
		m.items.DropLoot(e, looters)
		m.world.Remove(e)
	}
}

// Awake returns the entities near a player on this tick, to be read and not changed.
func (m *Manager) Awake() []*world.Entity { return m.awake }

// forget starts the wait for the replacement of a mob that has left.
func (m *Manager) forget(e *world.Entity) {
	if mind := m.minds.Get(e); mind != nil && mind.loader != nil {
		mind.loader.lose()
	}
}

// Rouse has a mob act on its grudges, even with no player near.
func (m *Manager) Rouse(e *world.Entity) {
	mind := m.minds.Get(e)
	if mind == nil || mind.state != idle || m.combat.WorstEnemy(e) == nil {
		return
	}
	mind.state, mind.home = fighting, e.Body
	mind.walker.Stop()
	m.busy.Set(e, mind)
	m.renewPatience(mind)
}

// step runs one tick for the mobs that are near a player, or busy.
func (m *Manager) step() {
	m.awake = m.world.AppendAround(m.awake[:0], m.world.Players(), game.ViewDistance)
	for _, e := range m.awake {
		mind := m.stirring.Get(e)
		if mind == nil && m.world.Due(e, lookInterval) {
			mind = m.minds.Get(e)
		}
		if mind == nil || mind.state != idle || !e.Alive() {
			continue
		}
		if m.idle(e, mind); mind.walker.Walking() || mind.orders.legs > 0 || mind.orders.leader != nil {
			m.stirring.Set(e, mind)
		} else {
			m.stirring.Delete(e)
		}
	}
	for e, mind := range m.busy.All() {
		switch {
		case !e.Alive():
		case mind.state == fighting:
			m.fight(e, mind)
		case mind.state == fleeing:
			m.flee(e, mind)
		default:
			m.goHome(e, mind)
		}
	}
}

// stir has an idle mob think on the next tick.
func (m *Manager) stir(e *world.Entity) {
	if mind := m.minds.Get(e); mind != nil {
		m.stirring.Set(e, mind)
	}
}

// pinned reports whether something keeps e from moving.
func (m *Manager) pinned(e *world.Entity) bool {
	return m.combat.Tamer(e) != nil || combat.Stunned(e) || m.combat.Casting(e).Ability != nil
}

func (m *Manager) idle(e *world.Entity, mind *mind) {
	if m.world.Due(e, lookInterval) {
		m.pickFight(e)
	}
	m.Rouse(e)
	if mind.state != idle || m.pinned(e) {
		return
	}
	if m.obey(e, mind) {
		return
	}
	if m.world.Due(e, world.Round) && !mind.walker.Walking() {
		m.roam(e, mind)
	}
	mind.walker.Advance(m.world, e, motion.PerTick(e.Template.Speed))
}

// PlaceNear returns a free place on the ground within reach of a player's
// weapon, in front of them if it can.
func (m *Manager) PlaceNear(player *world.Entity) motion.Body {
	return m.placeBy(player, player.Body.Facing)
}

// PlaceAround returns a free place beside e, on any side.
func (m *Manager) PlaceAround(e *world.Entity) motion.Body {
	return m.placeBy(e, motion.Heading(m.world.Dice.Mobs.IntN(256)))
}

func (m *Manager) placeBy(e *world.Entity, side motion.Heading) motion.Body {
	const gap = terrain.Block * 6 / 5
	ground := e.Body.At.WithZ(0)
	for _, turn := range [...]motion.Heading{0, 32, 64, 96, 224, 128, 160, 192} {
		if at := ground.Add((side + turn).Offset(gap)); m.world.Ground.Passable(ground, at) {
			return motion.Body{At: at, Facing: side + turn + motion.West}
		}
	}
	return motion.Body{At: m.world.FreePlace(ground)}
}
