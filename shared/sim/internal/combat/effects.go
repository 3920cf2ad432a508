package combat

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Stunned reports whether e can neither move nor act.
func Stunned(e *world.Entity) bool {
	return slices.ContainsFunc(e.Effects, func(effect world.Effect) bool { return effect.Type == content.EffectStun })
}

// Sneaking reports whether only keen mobs notice e.
func Sneaking(e *world.Entity) bool {
	return slices.ContainsFunc(e.Effects, func(effect world.Effect) bool { return effect.Type == content.EffectSneak && effect.Left > 0 })
}

// reveal ends e's sneaking.
func reveal(e *world.Entity) {
	for i := range e.Effects {
		if e.Effects[i].Type == content.EffectSneak {
			e.Effects[i].Left = 0
		}
	}
}

// afflict starts a lasting effect. Using an ability again renews its effect
// instead of stacking it.
func (c *Combat) afflict(bearer *world.Entity, effect world.Effect) {
	if effect.Type == content.EffectStun && bearer.IsMob() && bearer.Template.Boss {
		return
	}
	bearer.Effects = slices.DeleteFunc(bearer.Effects, func(old world.Effect) bool {
		return old.Ability == effect.Ability && old.Type == effect.Type
	})
	if effect.Left > 0 {
		bearer.Effects = append(bearer.Effects, effect)
	}
	if f := c.fighter(bearer); effect.Type == content.EffectStun {
		f.cast = Cast{}
	}
}

// wear passes one tick of e's lasting effects.
func (c *Combat) wear(e *world.Entity) {
	// A killing pulse clears e.Effects, which ends the loop.
	for i := 0; i < len(e.Effects); i++ {
		effect := &e.Effects[i]
		effect.Left = max(effect.Left, 1) - 1
		switch {
		case effect.Left%world.Round != 0:
		case effect.Type == content.EffectOverTime:
			c.pulse(e, *effect)
		case effect.Type == content.EffectHealOverTime && e.HP < e.Stats.Health:
			healer := effect.Source
			if !healer.Present() {
				healer = e // it outlasts whoever gave it
			}
			c.heal(healer, e, effect.Ability, whole(effect.Amount))
		}
	}
	e.Effects = slices.DeleteFunc(e.Effects, func(effect world.Effect) bool { return effect.Left == 0 })
}

// pulse deals a round of damage over time. On a mob it needs its source, who
// answers for it; a player's or pet's outlasts the mob that caused it.
func (c *Combat) pulse(victim *world.Entity, effect world.Effect) {
	source := effect.Source
	if !source.Present() {
		source = nil
	}
	if !victim.IsMob() || source != nil && c.CanHurt(source, victim) {
		c.land(Struck{Attacker: source, Victim: victim, Ability: effect.Ability, Damage: whole(effect.Amount)})
	}
}

// absorb takes damage out of e's shields and returns the rest. attacker may be nil.
func (c *Combat) absorb(attacker, e *world.Entity, damage int) int {
	for i := range e.Effects {
		if shield := &e.Effects[i]; shield.Type == content.EffectShield {
			soaked := min(damage, int(shield.Amount))
			damage -= soaked
			shield.Amount -= float64(soaked)
			if earnsPart(shield.Source, e) && soaked > 0 && attacker.Alive() && c.Resents(attacker, e.Master()) {
				c.addHelp(attacker, shield.Source, e, float64(soaked))
			}
			if shield.Amount < 1 {
				shield.Left = 0
			}
		}
	}
	return damage
}
