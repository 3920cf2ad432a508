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
		return fmt.Sprintf("%s tries to %s %s, and misses.", attacker.Name, attacker.Template.HitMessage.First, victim)
	}

	var deed string
	switch ability := s.world.AbilityName(blow.Ability); {
	case attacker == nil:
		deed = ability + " hurts"
	case blow.Ability != "" && attacker == reader:
		deed = "Your " + ability + " hits"
	case blow.Ability != "":
		deed = attacker.Name + "'s " + ability + " hits"
	case attacker == reader && reader.Loadout.Weapon != nil:
		deed = "You " + reader.Loadout.Weapon.HitMessage.First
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
	s.world.Tell(reader, protocol.VoiceCombat, "%s heals %s for %d.", s.world.AbilityName(heal.Ability), nameFor(heal.Patient, reader), heal.Amount)
}

func (s *Sim) narrateKill(reader, victim *world.Entity) {
	s.world.Tell(reader, protocol.VoiceCombat, "%s dies.", victim.Name)
}

// narrateDeath tells a player what has felled them.
func (s *Sim) narrateDeath(death combat.Died) {
	told := &protocol.Death{Ability: death.Ability}
	if killer := death.Killer; killer != nil && killer.IsMob() && !killer.Invisible() {
		told.Killer, told.Entity, told.Level = killer.Name, killer.Template.ID, uint8(killer.Level)
	}
	s.players.Get(death.Victim).screen.death = told
}

// narrateAbilities names the abilities that a new level has brought.
func (s *Sim) narrateAbilities(e progress.Levelled) {
	for _, a := range s.combat.Known(e.Player) {
		if a.Level > e.From && a.Class == e.Player.Class {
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

// broadcast gives speech to the players in view of a speaker, and a yell also to
// those in the same zone.
func (s *Sim) broadcast(speaker *world.Entity, line protocol.Line) {
	voice := line.Voice
	if voice != protocol.VoiceStory {
		line.From, line.FromMob = speaker.Name, speaker.IsMob()
	}
	if voice != protocol.VoiceStory && !speaker.Invisible() {
		line.Speaker = speaker.ID
	}
	zoneOf := func(e *world.Entity) content.ZoneID {
		if room := s.world.Map.RoomAt(e.Body.At); room != nil {
			return room.Zone
		}
		return ""
	}
	zone := zoneOf(speaker)
	for e, p := range s.players.All() {
		if world.Within(speaker.Body.At, e.Body.At, protocol.ViewDistance) || voice == protocol.VoiceYell && zone != "" && zoneOf(e) == zone {
			s.hear(p, line)
		}
	}
}

// warn tells the host, and the builders on the map, of a fault in content.
func (s *Sim) warn(warning string) {
	s.outcome.Warnings = append(s.outcome.Warnings, warning)
	for _, p := range s.players.All() {
		if p.role.Builds() {
			s.inform(p, "Warning: %s", warning)
		}
	}
}
