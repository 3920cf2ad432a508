package sim

import (
	"time"

	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Step runs one tick. now is the wall clock, for cooldowns and countdowns that
// outlast a log-in.
func (s *Sim) Step(now time.Time) Outcome {
	s.world.Tick++
	s.world.Now = world.Moment(now.UnixMilli())
	s.outcome = Outcome{Saves: s.outcome.Saves[:0], Departures: s.outcome.Departures[:0], Relays: s.outcome.Relays[:0]}
	s.stage.NewTick()

	s.releaseSaved()
	s.runCommands()
	s.coordinator.Step()
	s.mobs.Step(s.listPlayers())
	s.movePlayers()
	s.combat.Step()
	s.settle()
	s.taming.Step()
	s.items.Step()
	s.settle()
	s.mobs.ReplaceFriendly(s.reactions.Busy)
	s.mobs.StepLoaders()
	s.settle()
	s.reactions.Step()
	s.watchPlayers()
	s.settle()
	s.stage.Publish(s.listPlayers())

	for e, p := range s.players.All() {
		s.requestSave(p)
		if p.destination != nil && !p.ledger.waiting() {
			s.outcome.Departures = append(s.outcome.Departures, e.ID)
		}
	}
	return s.outcome
}

// listPlayers returns a list that is valid until the next call.
func (s *Sim) listPlayers() []*world.Entity {
	s.listed = s.listed[:0]
	for e := range s.players.All() {
		s.listed = append(s.listed, e)
	}
	return s.listed
}

// watchPlayers has quests and the field guide notice what each player is doing,
// twice a second and not all on one tick.
func (s *Sim) watchPlayers() {
	const interval = motion.TicksPerSecond / 2
	for e := range s.players.All() {
		if (s.world.Tick+world.Tick(e.ID))%interval == 0 {
			pet, _ := s.pets.Out(e)
			s.quests.Watch(e, pet, s.taming.Of(e).Tamed)
			s.taming.Spot(e)
		}
	}
}

func (s *Sim) movePlayers() {
	var due [2]motion.Input
	for e, p := range s.players.All() {
		inputs := p.inputs.Take(due[:0])
		for _, input := range inputs {
			from := e.Body.At
			s.world.Move(e, motion.Step(s.world.Ground, s.gait(e), e.Body, input))
			s.coordinator.Escort(e, e.Body.At.Sub(from))
		}
		if p.inputs.Quiet() {
			s.coordinator.Escort(e, terrain.Point{})
		}
		s.enterPortal(p, inputs)
	}
}

func (s *Sim) gait(e *world.Entity) motion.Gait {
	if combat.Stunned(e) {
		return motion.Gait{}
	}
	tuning := &s.world.Tuning().Player
	return motion.Gait{
		Walk: motion.PerTick(tuning.WalkSpeed), Fly: motion.PerTick(tuning.FlySpeed),
		Climb: motion.PerTick(tuning.ClimbSpeed), Ceiling: terrain.Units(tuning.MaxAltitude),
	}
}
