package combat

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// reportBlow tells the players on either side of a blow.
func (c *Combat) reportBlow(blow Struck) {
	for _, party := range [...]*world.Entity{blow.Attacker, blow.Victim} {
		if party == nil || !party.Master().IsPlayer() {
			continue
		}
		report := c.describeBlow(blow, party.Master())
		if blow.Crit {
			report = notice.Critical(report)
		}
		c.world.TellNow(party.Master(), report)
	}
}

func (c *Combat) describeBlow(blow Struck, reader *world.Entity) *notice.Notice {
	attacker, victim, damage := blow.Attacker, blow.Victim.Name, blow.Damage
	ability, byReader, atReader := c.world.AbilityName(blow.Ability), attacker == reader, blow.Victim == reader
	switch {
	case blow.Counter && blow.Dodged:
		return notice.CounterDodged(victim, attacker.Name)
	case blow.Counter:
		return notice.CounterBlow(attacker.Name, victim, damage)
	case blow.Dodged && byReader:
		return notice.YouMiss(victim)
	case blow.Dodged && atReader:
		return notice.MissesYou(attacker.Name, attacker.Template.HitMessage.First)
	case blow.Dodged:
		return notice.Misses(attacker.Name, attacker.Template.HitMessage.First, victim)
	case attacker == nil && atReader:
		return notice.HurtsYou(ability, damage)
	case attacker == nil:
		return notice.Hurts(ability, victim, damage)
	case blow.Ability != "" && byReader:
		return notice.YourAbilityHits(ability, victim, damage)
	case blow.Ability != "" && atReader:
		return notice.AbilityHitsYou(attacker.Name, ability, damage)
	case blow.Ability != "":
		return notice.AbilityHits(attacker.Name, ability, victim, damage)
	case byReader && reader.Loadout.Weapon != nil:
		return notice.YouStrike(reader.Loadout.Weapon.HitMessage.First, victim, damage)
	case byReader:
		return notice.YouHit(victim, damage)
	case atReader:
		return notice.StrikesYou(attacker.Name, attacker.Template.HitMessage.Third, damage)
	default:
		return notice.Strikes(attacker.Name, attacker.Template.HitMessage.Third, victim, damage)
	}
}

func (c *Combat) reportHeal(heal Healed) {
	healer, patient, ability := heal.Healer, heal.Patient, c.world.AbilityName(heal.Ability)
	own := healer.Master() == patient.Master()
	switch {
	case own && patient.IsPlayer():
		c.world.TellNow(patient, notice.HealsYou(ability, heal.Amount))
	case own:
		c.world.TellNow(patient.Master(), notice.Heals(ability, patient.Name, heal.Amount))
	case patient.IsPlayer():
		c.world.TellNow(patient, notice.FriendHealsYou(healer.Name, ability, heal.Amount))
	default:
		c.world.TellNow(patient.Master(), notice.FriendHeals(healer.Name, ability, patient.Name, heal.Amount))
	}
	if !own {
		c.world.TellNow(healer, notice.YouHeal(ability, patient.Name, heal.Amount))
	}
}

// reportBoon tells both sides of a shield or a buff that a player or a mob has put on somebody else.
func (c *Combat) reportBoon(user, bearer *world.Entity, a *content.Ability) {
	if user != bearer {
		c.world.TellNow(user, notice.YouCastOn(a.Name, bearer.Name))
	}
	switch {
	case user.Master() == bearer.Master():
	case bearer.IsPlayer():
		c.world.TellNow(bearer, notice.CastsOnYou(user.Name, a.Name))
	default:
		c.world.TellNow(bearer.Master(), notice.CastsOn(user.Name, a.Name, bearer.Name))
	}
}

// reportAbilities names the abilities that a new level has brought.
func (c *Combat) reportAbilities(e progress.Levelled) {
	for a := range c.Known(e.Player) {
		if a.Level > e.From && a.Class == e.Player.Class {
			c.world.Tell(e.Player, notice.NewAbility(a.Name))
		}
	}
}
