package combat

import (
	"math"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Struck says that a blow has landed or been dodged.
type Struck struct {
	world.Past
	// Attacker is nil for an effect whose source has gone.
	Attacker, Victim *world.Entity
	// Ability is empty for an ordinary attack.
	Ability      content.AbilityID
	Damage       int
	Crit, Dodged bool
	// Counter is set for a mob's answer to a pet's blow.
	Counter bool
}

// Dying comes just before a creature's Died, for its last words and deeds.
type Dying struct {
	world.Past
	Victim, Killer *world.Entity
}

// Died says that a creature's health has reached 0. It is still in the world.
type Died struct {
	world.Past
	// Killer may be nil.
	Victim, Killer *world.Entity
	// Ability is that of the last blow.
	Ability content.AbilityID
	// Credits is set for a mob, the top contributor and their party first.
	Credits []Credit
}

// Friendly reports whether e is a mob that cannot be attacked.
func Friendly(e *world.Entity) bool { return e.IsMob() && e.Template.Aggression == content.Friendly }

// InReach reports whether attacker can strike target from where it is.
func (c *Combat) InReach(attacker, target *world.Entity, reach float64) bool {
	return !attacker.Airborne() && attacker.Distance(target) <= reach && c.world.Ground.Sees(attacker.Body.At, target.Body.At)
}

func (c *Combat) inMelee(attacker, target *world.Entity) bool {
	return c.InReach(attacker, target, c.world.Tuning().Combat.MeleeRange)
}

// swing makes e's ordinary attack if one is due.
func (c *Combat) swing(e *world.Entity, f *fighter) {
	foe := f.foe
	if foe == nil {
		return
	}
	if !world.Within(e.Body.At, foe.Body.At, game.ViewDistance) {
		f.foe = nil
		return
	}
	if e.IsMob() && !e.Template.FightsBack {
		return
	}
	if e.IsMob() {
		c.keepInCombat(foe)
	}
	if c.world.Tick < f.nextSwing || f.cast.Ability != nil || !c.CanHurt(e, foe) || !c.inMelee(e, foe) {
		return
	}
	f.nextSwing = c.world.Tick + world.Round
	c.dropGuard(f)
	c.strike(e, foe, 1, nil)
}

// keepInCombat keeps e counted as in combat.
func (c *Combat) keepInCombat(e *world.Entity) { c.fighter(e).calmAt = c.world.Tick + calmAfter }

// potency returns what e's heals and shields are multiples of. It leaves out the
// damage multiplier, which is tuned to mobs' health and not to e's own.
func potency(e *world.Entity, spell bool) float64 {
	if spell {
		return formula.BaseDamage(e.WeaponDamage, e.Stats.SpellPower)
	}
	return formula.BaseDamage(e.WeaponDamage, e.Stats.AttackPower)
}

// power returns e's base damage, with its buffs and debuffs.
func power(e *world.Entity, spell bool) float64 {
	scale := e.DamageScale
	for _, effect := range e.Effects {
		switch effect.Type {
		case content.EffectBuff:
			scale *= 1 + effect.Amount
		case content.EffectDebuff:
			scale *= max(0, 1-effect.Amount)
		}
	}
	return potency(e, spell) * scale
}

// defended returns what is left of a blow of the given multiple after defences and elements.
func (c *Combat) defended(attacker, victim *world.Entity, multiple float64, spell bool) float64 {
	reduction := formula.ArmorReduction(victim.Stats.Armor, attacker.Level)
	if spell {
		reduction = formula.ResilienceReduction(victim.Stats.Resilience, attacker.Level)
	}
	if attacker.IsPlayer() && victim.IsMob() {
		multiple *= 1 - float64(victim.Template.Ward)
	}
	return power(attacker, spell) * c.zeal(attacker) * multiple * (1 - reduction) * c.world.Tuning().Elements.Multiplier(c.world.Matchup(attacker, victim))
}

// strike rolls one blow, and reports whether it landed. ability may be nil.
func (c *Combat) strike(attacker, victim *world.Entity, multiple float64, ability *content.Ability) bool {
	dice, spell := c.world.Dice.Combat, ability != nil && ability.Spell
	blow := Struck{Attacker: attacker, Victim: victim}
	if ability != nil {
		blow.Ability = ability.ID
	}
	blow.Dodged = !spell && !Stunned(victim) && world.Roll(dice, formula.DodgeChance(victim.Stats.Dodge, attacker.Level))
	if !blow.Dodged {
		blow.Crit = world.Roll(dice, formula.CritChance(attacker.Stats.Crit, victim.Level))
		if blow.Crit {
			multiple *= formula.CritMultiplier
		}
		blow.Damage = whole(c.defended(attacker, victim, multiple, spell))
	}
	c.land(blow)
	if attacker.IsPet() && victim.IsMob() {
		c.counter(victim, attacker)
	}
	return !blow.Dodged
}

// whole rounds an amount of damage or healing. Anything at all is at least 1.
func whole(amount float64) int {
	if amount <= 0 {
		return 0
	}
	return int(min(max(1, math.Round(amount)), math.MaxInt32))
}

// land applies a blow that has been rolled.
func (c *Combat) land(blow Struck) {
	attacker, victim := blow.Attacker, blow.Victim
	blow.Damage = c.absorb(attacker, victim, blow.Damage)
	floor := c.floor(attacker, victim)
	taken := min(blow.Damage, victim.HP-floor)
	if floor > 0 && taken < blow.Damage {
		blow.Damage = taken
		c.reportSpared(attacker, victim)
	}
	victim.HP -= taken
	c.engage(attacker, victim, taken)

	shown := game.Happening{Deed: game.DeedHit, Amount: int32(blow.Damage), Crit: blow.Crit, Ability: blow.Ability, Counter: blow.Counter}
	if blow.Dodged {
		shown.Deed = game.DeedDodge
	}
	c.world.Show(shown, attacker, victim)
	c.world.Emit(blow)
	if victim.HP == 0 {
		c.die(victim, attacker, blow.Ability)
	}
}

// engage records a hostile act. attacker may be nil.
func (c *Combat) engage(attacker, victim *world.Entity, damage int) {
	c.keepInCombat(victim)
	reveal(victim)
	if attacker == nil {
		return
	}
	c.keepInCombat(attacker)
	reveal(attacker)
	if victim.IsMob() {
		c.addThreat(victim, attacker, damage)
		c.pressClaim(attacker, victim, damage > 0)
	}
}

func (c *Combat) die(victim, killer *world.Entity, ability content.AbilityID) {
	victim.Effects = nil
	if victim.IsPlayer() {
		c.giveUpClaims(victim)
		f := c.fighter(victim)
		f.fellAt, f.mourned = victim.Body.At, c.world.Tick+world.Ticks(c.world.Tuning().Combat.FallenSeconds)
	}
	c.world.Show(game.Happening{Deed: game.DeedDeath}, killer, victim)
	c.world.Emit(Dying{Victim: victim, Killer: killer})
	c.world.Emit(Died{Victim: victim, Killer: killer, Ability: ability, Credits: c.credits(victim)})
}
