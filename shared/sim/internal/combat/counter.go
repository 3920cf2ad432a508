package combat

import (
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// counter is a mob's answer to a pet's blow, at most once a round and never critical.
// The mob never turns on the pet: it has eyes only for a taunter, and for an owner who has flown off.
func (c *Combat) counter(mob, pet *world.Entity) {
	f, tuning := c.fighter(pet), c.world.Tuning().Pets.CounterBlow
	if tuning.Power == 0 || tuning.MostHealth == 0 || c.world.Tick < f.nextCounter || pet.Owner.Airborne() {
		return
	}
	if !mob.Alive() || !mob.Template.FightsBack || Stunned(mob) || taunter(mob) != nil || !c.inMelee(mob, pet) {
		return
	}
	f.nextCounter = c.world.Tick + world.Round
	blow := Struck{Attacker: mob, Victim: pet, Counter: true}
	blow.Dodged = world.Roll(c.world.Dice.Combat, formula.DodgeChance(pet.Stats.Dodge, mob.Level))
	if !blow.Dodged {
		blow.Damage = whole(min(c.defended(mob, pet, tuning.Power, false), float64(pet.Stats.Health)*float64(tuning.MostHealth)))
	}
	c.land(blow)
}
