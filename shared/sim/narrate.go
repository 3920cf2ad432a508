package sim

import (
	"fmt"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// narrateBlow tells the players on either side of a blow.
func (s *Sim) narrateBlow(blow combat.Struck) {
	for _, party := range [...]*world.Entity{blow.Attacker, blow.Victim} {
		if party != nil && party.Master().IsPlayer() {
			s.world.Tell(party.Master(), protocol.VoiceCombat, "%s", s.describeBlow(blow, party.Master()))
		}
	}
}

func (s *Sim) describeBlow(blow combat.Struck, reader *world.Entity) string {
	attacker, victim := blow.Attacker, nameFor(blow.Victim, reader)
	if blow.Dodged {
		if attacker == reader {
			return fmt.Sprintf("You miss %s.", victim)
		}
		return fmt.Sprintf("%s misses %s.", attacker.Name, victim)
	}

	var deed string
	switch ability := s.abilityName(blow.Ability); {
	case attacker == nil:
		deed = ability + " hurts"
	case blow.Ability != "" && attacker == reader:
		deed = "Your " + ability + " hits"
	case blow.Ability != "":
		deed = attacker.Name + "'s " + ability + " hits"
	case attacker == reader:
		deed = "You hit"
	default:
		deed = attacker.Name + " " + attacker.Template.HitMessage.Third
	}
	if blow.Crit {
		return fmt.Sprintf("%s %s for %d. Critical!", deed, victim, blow.Damage)
	}
	return fmt.Sprintf("%s %s for %d.", deed, victim, blow.Damage)
}

func (s *Sim) narrateHeal(heal combat.Healed) {
	reader := heal.Patient.Master()
	s.world.Tell(reader, protocol.VoiceCombat, "%s heals %s for %d.", s.abilityName(heal.Ability), nameFor(heal.Patient, reader), heal.Amount)
}

func (s *Sim) narrateKill(reader, victim *world.Entity) {
	s.world.Tell(reader, protocol.VoiceCombat, "%s dies.", victim.Name)
}

// narrateAbilities names the abilities that a new level has brought.
func (s *Sim) narrateAbilities(e progress.Levelled) {
	for _, a := range s.combat.Known(e.Player) {
		if a.Level > e.From {
			s.world.Tell(e.Player, protocol.VoiceReward, "You have learned %s.", a.Name)
		}
	}
}

func nameFor(e, reader *world.Entity) string {
	if e == reader {
		return "you"
	}
	return e.Name
}

func (s *Sim) abilityName(id content.AbilityID) string {
	if a := s.world.Catalog.Abilities[id]; a != nil {
		return a.Name
	}
	return string(id)
}
