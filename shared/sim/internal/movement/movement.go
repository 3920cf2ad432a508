// Package movement owns where players are: walking, flying, portals, and the
// return after a death.
package movement

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// movedInterval is how often a walking player's moves are acknowledged, in ticks.
const movedInterval = 8

// longestStride is the move between two frames, in blocks, above which it is acknowledged at once.
const longestStride = 2

// remindTicks is the least time between two refusals of a move, which a held key repeats.
const remindTicks = 3 * motion.TicksPerSecond

// Record is what is saved.
type Record struct {
	place
	// Crossed is set in the save with which a player walks through a portal.
	Crossed *crossing `json:"crossed,omitempty"`
}

// Feature is players' movement.
var Feature = feature.New(start).Saving(feature.RecordOf[Record]{
	New: func(catalog *content.Catalog, _ formula.Class) Record { return Record{place: startOf(catalog)} },
})

// Movement holds the moves of the players on a map.
type Movement struct {
	world  *world.World
	combat *combat.Combat
	pets   *pet.Pets
	movers world.Table[mover]
	fallen world.Table[game.Fallen]

	// guard returns why a player may not take a portal, and holding whether those who fall must stay down.
	guard   func(player *world.Entity, to content.MapID) error
	holding func() bool

	grounded bool
	// walksOut is nil until a grounded map needs it.
	walksOut func(from terrain.Point) bool
}

type mover struct {
	inputs inputs
	ride   ride
	// destination is set once the player is on their way to another map.
	destination *place
	crossing    *crossing
	// inDoorway is set while they stand in the dungeon's door in which they appeared.
	inDoorway bool
	// remindAt is when they can next be told why they cannot go somewhere.
	remindAt world.Tick
	// stride is the blocks over the ground that their own moves have covered on this tick.
	stride float64
}

func start(h *feature.Host) *Movement {
	m := &Movement{world: h.World, combat: feature.Get[combat.Combat](h), pets: feature.Get[pet.Pets](h)}
	h.World.Track(&m.movers, &m.fallen)
	feature.Keep(h, m.join, m.save)
	world.On(h.World, m.fall)
	world.On(h.World, func(e combat.Raised) { m.fallen.Delete(e.Player) })
	world.On(h.World, m.leaveRemovedMap)
	m.readRules()
	world.On(h.World, func(world.Reloaded) { m.readRules() })
	world.On(h.World, func(e world.Joined) { m.land(e.Player) })
	h.Step(feature.Move, m.step)
	h.Step(feature.Resolve, m.wakeFallen)
	h.Panel(m.panel)
	feature.Intent(h, func(player *world.Entity, _ *game.Respawn) error { return m.stopWaiting(player) })
	h.Command("/respawn", func(player *world.Entity, _ string) error { return m.stopWaiting(player) })
	return m
}

func (m *Movement) join(player *world.Entity, r *Record) {
	body := motion.Body{At: m.world.SpawnPoint(), Facing: r.Facing}
	if r.Map == m.world.Map.ID {
		body.At = m.world.FreePlace(r.body().At)
	}
	m.world.Move(player, body)
	m.movers.Set(player, &mover{crossing: r.Crossed, inDoorway: m.inDoorway(player)})
}

func (m *Movement) save(player *world.Entity) *Record {
	if p := m.movers.Get(player); p.destination != nil {
		return &Record{*p.destination, p.crossing}
	}
	return &Record{place: m.resumesAt(player)}
}

// Push queues a player's move for its tick.
func (m *Movement) Push(player *world.Entity, move game.Move) { m.movers.Get(player).inputs.Push(move) }

func (m *Movement) step() {
	var due [stepsPerTick]game.Move
	for player, p := range m.movers.All() {
		moves := p.inputs.Take(due[:0])
		p.stride = 0
		for _, move := range moves {
			if m.grounded && move.Input.Climb > 0 {
				m.refuse(player, p, notice.NoFlying)
			}
			from := player.Body.At
			m.world.Move(player, motion.Step(m.world.Ground, m.gaitAt(player, p, move.Pace), player.Body, move.Input))
			m.pets.Escort(player, player.Body.At.Sub(from))
			p.stride += player.Body.At.GroundDistance(from)
		}
		if p.inputs.Quiet() {
			m.pets.Escort(player, terrain.Point{})
		}
		m.enterPortal(player, p, moves)
	}
}

// Stride returns the blocks that a player has travelled on this tick, once they have moved.
// Climbing, portals and teleports count for nothing.
func (m *Movement) Stride(player *world.Entity) float64 { return m.movers.Get(player).stride }

func (m *Movement) refuse(player *world.Entity, p *mover, err error) {
	if m.world.Tick >= p.remindAt {
		p.remindAt = m.world.Tick + remindTicks
		m.world.TellNow(player, notice.Of(err))
	}
}

func (m *Movement) gait(e *world.Entity) motion.Gait {
	if e.HP == 0 || combat.Stunned(e) {
		return motion.Gait{}
	}
	tuning := &m.world.Tuning().Player
	if m.grounded {
		// Released clients stop seeking an altitude only if Climb is set.
		return motion.Gait{Walk: motion.PerTick(tuning.WalkSpeed), Climb: motion.PerTick(tuning.ClimbSpeed)}
	}
	return motion.Gait{
		Walk: motion.PerTick(tuning.WalkSpeed), Fly: motion.PerTick(tuning.FlySpeed * (1 + e.Quirked.FlySpeed)),
		Climb: motion.PerTick(tuning.ClimbSpeed), Ceiling: terrain.Units(tuning.MaxAltitude),
	}
}

// panel acknowledges a steady walk only now and then: it is predicted.
func (m *Movement) panel(player *world.Entity) feature.Panel {
	var sent struct {
		feature.Sent[game.Moved]
		tick world.Tick
		// at is where the player was in their last frame.
		at terrain.Point
	}
	p := m.movers.Get(player)
	return feature.Panel{Live: func(screen *feature.Screen) {
		now := game.Moved{Seq: p.inputs.Seq(), Body: player.Body, Gait: m.gaitAt(player, p, game.PaceUnsaid), Mounted: player.Riding()}
		if pet := m.pets.Escorting(player); pet != nil {
			now.Escort, now.EscortBody = pet.ID, pet.Body
		}
		steady := p.inputs.Moving() && now.Gait == sent.Last.Gait && now.Escort == sent.Last.Escort && !screen.Syncing &&
			world.Within(sent.at, now.Body.At, longestStride)
		sent.at = now.Body.At
		if (!steady || m.world.Tick >= sent.tick+movedInterval) && sent.Update(now) {
			sent.tick = m.world.Tick
			screen.Frame.Add(&sent.Last)
		}
	}}
}
