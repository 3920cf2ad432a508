package sim

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/reaction"
	"github.com/wildbond/wildbond/shared/sim/internal/service"
	"github.com/wildbond/wildbond/shared/sim/internal/taming"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// settle routes every queued event.
func (s *Sim) settle() { s.world.Drain(s.react) }

// react passes an event to the features that care. It holds no rules.
func (s *Sim) react(event world.Event) {
	switch e := event.(type) {
	case world.Told:
		s.hear(s.players.Get(e.Player), e.Line)
	case world.Shown:
		s.stage.Show(e)
		s.keepForTamer(e)
	case world.Entrusted:
		s.entrust(e.Player)
	case world.Removed:
		s.forget(e.Entity)
	case progress.Levelled:
		s.pets.Refresh(e.Player)
		s.narrateAbilities(e)
	case combat.Struck:
		s.narrateBlow(e)
		s.mobs.Rouse(e.Victim)
	case combat.Healed:
		s.narrateHeal(e)
	case combat.Died:
		s.bury(e)
	case item.Rearmed:
		s.rearm(e.Wearer)
	case progress.Reconsidered:
		s.players.Get(e.Player).screen.viewer.Reintroduce()
	case mob.Loaded:
		s.reactions.Loaded(e.Mob)
	case mob.Replaced:
		s.reactions.Replaced(e.Old, e.New)
		s.retarget(e.Old, e.New)
	case taming.Tamed:
		s.quests.Note(e.Tamer, content.ObjectiveTame, e.Creature.Template.ID)
		s.reactions.Tamed(e.Creature, e.Tamer)
	case taming.Failed:
		s.reactions.TameFailed(e.Creature, e.Tamer)
	case service.Upgraded:
		s.reactions.Run(e.Upgrader, e.Player, e.Script)
	case reaction.Spoke:
		s.broadcast(e.Speaker, e.Line)
	case reaction.Faulted:
		s.warn(e.Warning)
	}
}

func (s *Sim) rearm(e *world.Entity) {
	if e.IsPlayer() {
		s.progress.Refresh(e)
	} else {
		s.mobs.Rearm(e)
		s.combat.Join(e)
	}
}

func (s *Sim) bury(death combat.Died) {
	switch victim := death.Victim; {
	case victim.IsPlayer():
		s.narrateDeath(death)
		s.respawn(victim)
	case victim.IsPet():
		s.pets.Fall(victim)
	default:
		var looter *world.Entity
		if len(death.Credits) > 0 {
			looter = death.Credits[0].Player
		}
		s.reactions.Died(victim, death.Killer)
		s.mobs.Slay(victim, looter)
		for _, credit := range death.Credits {
			s.narrateKill(credit.Player, victim)
			s.progress.Earn(credit.Player, credit.XP)
			s.pets.Earn(credit.Player, credit.XP)
			s.progress.ShiftStandings(credit.Player, victim.Template.KillStandings)
			s.quests.Note(credit.Player, content.ObjectiveKill, victim.Template.ID)
		}
	}
}

// forget has every feature drop an entity, the highest layer first.
func (s *Sim) forget(gone *world.Entity) {
	s.players.Delete(gone)
	delete(s.byID, gone.ID)
	s.reactions.Forget(gone)
	s.taming.Forget(gone)
	s.services.Forget(gone)
	s.quests.Forget(gone)
	s.coordinator.Forget(gone)
	s.pets.Forget(gone)
	s.mobs.Forget(gone)
	s.combat.Forget(gone)
	s.items.Forget(gone)
	s.progress.Forget(gone)
	s.stage.Forget(gone)
}
