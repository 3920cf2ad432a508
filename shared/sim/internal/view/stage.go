// Package view turns the world into each player's changes. An entity's change
// is encoded once a tick, and its bytes are shared by all who see it. Building a
// frame changes nothing but that player's Screen.
package view

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// longestStep is the move in one tick, in blocks, above which it is a teleport.
const longestStep = 3

// Stage holds what has been published about the entities that somebody sees.
type Stage struct {
	host    *feature.Host
	world   *world.World
	combat  *combat.Combat
	dialogs *dialog.Dialogs
	pets    *pet.Pets
	// screens is by player.
	screens world.Table[Screen]
	actors  world.Table[actor]
	// cells holds, by cell of the world's grid, a compact copy for viewers to scan.
	cells []cell
	near  []*world.Entity
	// shows is this tick's happenings; the slice's spare elements keep their buffers.
	shows []*show
	shown int
	// slots is one more than the highest slot that has been published.
	slots int
}

type cell struct {
	tick  world.Tick
	spots []spot
}

// spot is all that a viewer reads of an entity that it knows and that has not changed.
type spot struct {
	at terrain.Point
	ref
	// quiet is set if it is plain to see, and is as it was on the last tick.
	quiet bool
	actor *actor
}

// ref names an entity, which may have left, and its slot.
type ref struct {
	id   game.ID
	slot int32
}

type mark struct {
	id   game.ID
	pass uint64
}

type actor struct {
	// restyled is the entity's Restyled.
	restyled  world.Tick
	invisible bool
	// tick is when it was last published, and the others when that last differed.
	tick, changed, vitalsChanged world.Tick
	// course is as of tick.
	course protocol.Course
	vitals protocol.Vitals
	delta  protocol.Frame
	entity *world.Entity
}

type show struct {
	world.Shown
	frame protocol.Frame
}

// NewStage returns the stage of a map whose features have started.
func NewStage(h *feature.Host) *Stage {
	s := &Stage{host: h, world: h.World, combat: feature.Get[combat.Combat](h), dialogs: feature.Get[dialog.Dialogs](h), pets: feature.Get[pet.Pets](h)}
	h.World.Track(&s.actors, &s.screens)
	world.On(h.World, s.show)
	// Attitudes follow standings, so everything is introduced again.
	world.On(h.World, func(e progress.Reconsidered) { s.screens.Get(e.Player).stale = true })
	return s
}

// NewTick drops the last tick's happenings.
func (s *Stage) NewTick() { s.shown = 0 }

// show publishes a happening for this tick.
func (s *Stage) show(h world.Shown) {
	if s.shown == len(s.shows) {
		s.shows = append(s.shows, &show{})
	}
	next := s.shows[s.shown]
	s.shown++
	next.Shown = h
	next.frame.Reset()
	next.frame.Add(&next.Happening)
}

// Publish ends a tick: it encodes the changes of whatever the players may see.
func (s *Stage) Publish() {
	s.near = s.world.AppendAround(s.near[:0], s.world.Players(), game.ViewDistance)
	for _, e := range s.near {
		if missing := int(e.Cell()) + 1 - len(s.cells); missing > 0 {
			s.cells = append(s.cells, make([]cell, missing)...)
		}
		c := &s.cells[e.Cell()]
		if c.tick != s.world.Tick {
			c.tick, c.spots = s.world.Tick, c.spots[:0]
		}
		c.spots = append(c.spots, s.spotOf(e))
	}
	for player, screen := range s.screens.All() {
		screen.pet = spot{}
		if out, _ := s.pets.Out(player); out != nil {
			screen.pet = s.spotOf(out)
		}
	}
}

func (s *Stage) spotOf(e *world.Entity) spot {
	s.slots = max(s.slots, int(e.Slot())+1)
	a, now := s.publish(e), s.world.Tick
	return spot{at: e.Body.At, ref: ref{e.ID, e.Slot()}, quiet: !a.invisible && a.changed < now && a.restyled < now, actor: a}
}

// spots returns what was published of a cell on this tick.
func (s *Stage) spots(number int32) []spot {
	if int(number) >= len(s.cells) || s.cells[number].tick != s.world.Tick {
		return nil
	}
	return s.cells[number].spots
}

// publish brings an entity's published state up to this tick.
func (s *Stage) publish(e *world.Entity) *actor {
	a, now := s.actors.Ensure(e), s.world.Tick
	if a.tick == now {
		return a
	}
	a.entity, a.restyled, a.invisible = e, e.Restyled, e.Invisible()
	watched := a.tick == now-1 && a.course.ID != 0
	a.tick = now
	a.delta.Reset()

	step := e.Body.At.Sub(a.course.At)
	if !watched || step.Distance(terrain.Point{}) > longestStep {
		watched, step = false, terrain.Point{}
	}
	steady := watched && step == a.course.Step && e.Body.Facing == a.course.Facing
	a.course = (protocol.Course{ID: e.ID, At: e.Body.At, Facing: e.Body.Facing, Step: step})
	if !steady {
		a.delta.Add(&a.course)
	}
	if s.updateVitals(e, &a.vitals) {
		a.delta.Add(&a.vitals)
		a.vitalsChanged = now
	}
	if a.delta.Len() > 0 {
		a.changed = now
	}
	return a
}

// updateVitals reports whether anything changed.
func (s *Stage) updateVitals(e *world.Entity, v *protocol.Vitals) bool {
	hp, maxHP := int32(e.HP), int32(e.Stats.Health)
	foe, tamer := world.IDOf(s.combat.Foe(e)), world.IDOf(s.combat.Tamer(e))
	if v.ID == e.ID && v.HP == hp && v.MaxHP == maxHP && v.Foe == foe && v.Tamer == tamer &&
		slices.EqualFunc(v.Effects, e.Effects, func(sent protocol.Effect, is world.Effect) bool { return sent == s.effect(is) }) {
		return false
	}
	*v = protocol.Vitals{ID: e.ID, HP: hp, MaxHP: maxHP, Foe: foe, Tamer: tamer, Effects: v.Effects[:0]}
	for _, effect := range e.Effects {
		v.Effects = append(v.Effects, s.effect(effect))
	}
	return true
}

func (s *Stage) effect(e world.Effect) protocol.Effect {
	return protocol.Effect{Ability: e.Ability, Type: e.Type, Ends: uint32(s.world.Tick + e.Left)}
}
