package combat

import (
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
		lasting := world.Effect{Ability: a.ID, Type: effect.Type, Amount: effect.Power, Left: world.Ticks(effect.Seconds), Source: user}
		switch effect.Type {
		case content.EffectHeal, content.EffectShield, content.EffectBuff:
			c.support(user, friend, a, effect.Radius, lasting)
		case content.EffectRaise:
			c.raise(user, friend, effect.Power)
		case content.EffectSneak:
			c.afflict(user, lasting)
		default:
			if effect.Type == content.EffectArea {
				c.gatherVictims(user, effect.Radius)
			}
			c.victims = slices.DeleteFunc(c.victims, func(victim *world.Entity) bool {
				return !user.Alive() || !c.CanHurt(user, victim) || !c.harm(user, victim, a, lasting)
			})
		}
	}
}

// harm applies one hostile effect, and reports whether it landed.
func (c *Combat) harm(user, victim *world.Entity, a *content.Ability, effect world.Effect) bool {
	switch effect.Type {
	case content.EffectDamage, content.EffectArea:
		return c.strike(user, victim, effect.Amount, a)
	case content.EffectTaunt:
		c.taunt(user, victim, effect)
		return true
	case content.EffectOverTime:
		effect.Amount = defended(user, victim, effect.Amount, a.Spell)
	}
	c.afflict(victim, effect)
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
