// Package view turns the world into each player's changes. What an entity has
// done is worked out once a tick, for all who see it. Building a frame changes
// nothing but that player's Screen.
//
// An entity in view is live, and exact on every tick, or in a crowd slowed: see
// budget.go. A client is told in packed changes if it has asked for them, and
// otherwise in the plain messages of the first release.
package view

import (
	"github.com/wildbond/wildbond/internal/packed"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Stage holds what has been published about the entities that somebody sees.
type Stage struct {
	host      *feature.Host
	world     *world.World
	selection *selection.Selection
	combat    *combat.Combat
	dialogs   *dialog.Dialogs
	pets      *pet.Pets
	// screens is by player.
	screens world.Table[Screen]
	// anyPlain is set if some screen takes plain messages, which are not encoded otherwise.
	anyPlain bool

	// These are by slot.
	actors  []actor
	details []*detail
	samples []packed.Sample
	// These have news on this tick: changed for whoever has them live; and for
	// whoever has them slowed, sampled and reported if packed, and glided if plain.
	changed, sampled, reported, glided slotSet
	// sudden are the entities that have come, jumped or been restyled on this tick.
	sudden     slotSet
	suddenList []int32
	// reels holds the happenings of the last second, by tick.
	reels [motion.TicksPerSecond]reel

	// These are kept here so that a tick allocates nothing.
	near    []*world.Entity
	grouped []*Screen
	encoder protocol.Frame
	course  protocol.Course
	vitals  protocol.Vitals
}

// NewStage returns the stage of a map whose features have started.
func NewStage(h *feature.Host) *Stage {
	s := &Stage{
		host: h, world: h.World, selection: feature.Get[selection.Selection](h), combat: feature.Get[combat.Combat](h),
		dialogs: feature.Get[dialog.Dialogs](h), pets: feature.Get[pet.Pets](h),
	}
	h.World.Track(&s.screens)
	world.On(h.World, s.show)
	world.On(h.World, s.forget)
	world.On(h.World, func(e progress.Reconsidered) { s.screens.Get(e.Player).reconsidered = true })
	return s
}

// NewTick drops the oldest happenings.
func (s *Stage) NewTick() { s.reelOf(s.world.Tick).shown = 0 }

// forget frees an entity's slot on every screen, before another takes it.
func (s *Stage) forget(gone world.Removed) {
	slot := gone.Entity.Slot()
	if int(slot) >= len(s.actors) {
		return
	}
	for _, v := range s.screens.All() {
		if int(slot) < 64*len(v.known) && v.known.has(slot) {
			v.drop(slot, gone.Entity.ID)
		}
	}
	s.actors[slot], s.details[slot] = actor{}, nil
}

// Publish ends a tick: it works out the changes of whatever the players may see.
func (s *Stage) Publish() {
	if missing := s.world.Slots() - len(s.actors); missing > 0 {
		s.actors, s.details = append(s.actors, make([]actor, missing)...), append(s.details, make([]*detail, missing)...)
		s.samples = append(s.samples, make([]packed.Sample, missing)...)
		fit(len(s.actors), &s.changed, &s.sampled, &s.reported, &s.glided, &s.sudden)
	}
	for _, set := range [...]slotSet{s.changed, s.sampled, s.reported, s.glided, s.sudden} {
		clear(set)
	}
	s.suddenList, s.anyPlain = s.suddenList[:0], false
	for player, v := range s.screens.All() {
		s.anyPlain = s.anyPlain || !v.Packed
		s.pinOwn(player, v)
	}
	s.pinParties()
	s.near = s.world.AppendAround(s.near[:0], s.world.Players(), game.ViewDistance)
	for _, e := range s.near {
		s.publish(e)
	}
	for _, v := range s.screens.All() {
		if v.pet != nil {
			s.publish(v.pet)
		}
	}
}

// encode makes m the only message of a frame that viewers share.
func (s *Stage) encode(shared *protocol.Frame, m protocol.Message) {
	s.encoder.Reset()
	s.encoder.Add(m)
	shared.Reset()
	shared.AddFrame(&s.encoder)
}
