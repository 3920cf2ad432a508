package combat

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// perform applies an ability's effects in order. A dodge spares the target the
// rest. After an area effect, those aimed at the target fall on all that it hit.
func (c *Combat) perform(user *world.Entity, a *content.Ability, target, friend *world.Entity) {
	c.victims = c.victims[:0]
	if target != nil {
		c.victims = append(c.victims, target)
	}
	for _, effect := range a.Effects {
		if !user.Alive() {
			return
		}
		switch effect.Type {
		case content.EffectHeal, content.EffectHealOverTime, content.EffectMana, content.EffectShield, content.EffectBuff:
			c.support(user, friend, a, effect)
		case content.EffectRaise:
			c.raise(user, friend, effect.Power)
		case content.EffectSneak:
			c.afflict(user, lasting(user, a, effect, effect.Power))
		default:
			if effect.Type == content.EffectArea {
				c.gatherVictims(user, effect.Radius)
			}
			c.victims = slices.DeleteFunc(c.victims, func(victim *world.Entity) bool {
				return !user.Alive() || !c.CanHurt(user, victim) || !c.harm(user, victim, a, effect)
			})
		}
	}
}

// lasting returns an effect as its bearer carries it.
func lasting(user *world.Entity, a *content.Ability, effect content.Effect, amount float64) world.Effect {
	return world.Effect{Ability: a.ID, Type: effect.Type, Amount: amount, Left: world.Ticks(effect.Seconds), Source: user}
}

// hurt returns the damage of an effect that is neither dodged nor critical.
func (c *Combat) hurt(user, victim *world.Entity, a *content.Ability, effect content.Effect) float64 {
	return cmp.Or(effect.Amount, c.defended(user, victim, effect.Power, a.Spell))
}

// harm applies one hostile effect, and reports whether it landed.
func (c *Combat) harm(user, victim *world.Entity, a *content.Ability, effect content.Effect) bool {
	amount := effect.Power
	switch effect.Type {
	case content.EffectDamage, content.EffectArea:
		if effect.Amount == 0 {
			return c.strike(user, victim, effect.Power, a)
		}
		c.land(Struck{Attacker: user, Victim: victim, Ability: a.ID, Damage: whole(effect.Amount)})
		return true
	case content.EffectTaunt:
		c.taunt(user, victim, lasting(user, a, effect, amount))
		return true
	case content.EffectOverTime:
		amount = c.hurt(user, victim, a, effect)
	}
	c.afflict(victim, lasting(user, a, effect, amount))
	c.engage(user, victim, 0)
	return true
}

// gatherVictims finds what an area effect hits. A player hits every mob; a pet
// or a mob only what its side is fighting already, so neither starts new fights.
func (c *Combat) gatherVictims(user *world.Entity, radius float64) {
	c.victims = c.victims[:0]
	for e := range c.world.Near(user.Body.At, radius) {
		involved := user.IsPlayer() || e == c.Foe(user) || c.Resents(e, user.Master()) || c.Resents(user, e.Master())
		if involved && c.InReach(user, e, radius) {
			c.victims = append(c.victims, e)
		}
	}
}
