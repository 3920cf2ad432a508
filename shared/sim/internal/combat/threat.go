package combat

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// tauntLead is how far a taunter's anger stays above everybody else's, as a multiple.
const tauntLead = 1.3

// threat is a mob's grudge against a player or another mob, never a pet.
type threat struct {
	who *world.Entity
	// damage earns a part in the kill. anger, which healing and taunts add to, decides whom the mob attacks.
	damage int
	anger  float64
	// helped is the last player whom they healed or shielded in this fight, or nil.
	helped *world.Entity
}

// Provoke gives a mob a grudge against who, or against the owner if who is a pet.
func (c *Combat) Provoke(mob, who *world.Entity) { c.addThreat(mob, who, 0) }

// Provoked says that a mob has a new grudge.
type Provoked struct {
	world.Past
	Mob *world.Entity
}

// grudge returns a mob's grudge against who's master, starting it if need be.
func (c *Combat) grudge(mob, who *world.Entity) *threat {
	f, who := c.fighter(mob), who.Master()
	i := slices.IndexFunc(f.threats, func(t threat) bool { return t.who == who })
	if i < 0 {
		i, f.threats = len(f.threats), append(f.threats, threat{who: who})
		c.world.Emit(Provoked{Mob: mob})
	}
	return &f.threats[i]
}

func (c *Combat) addThreat(mob, who *world.Entity, damage int) {
	t := c.grudge(mob, who)
	t.damage, t.anger = t.damage+damage, t.anger+float64(damage)
	c.keepTaunted(mob)
}

// addHelp records that helper has undone some of a mob's work on patient.
func (c *Combat) addHelp(mob, helper, patient *world.Entity, amount float64) {
	t := c.grudge(mob, helper)
	t.helped, t.anger = patient.Master(), t.anger+amount*c.world.Tuning().Combat.HealingAnger
	c.keepTaunted(mob)
}

// taunt turns a mob on user, in the place of any other taunter. It does nothing to anything else.
func (c *Combat) taunt(user, mob *world.Entity, effect world.Effect) {
	if !mob.IsMob() || c.outsider(user, mob) {
		return
	}
	if was := c.Foe(mob); was != user.Master() {
		c.world.TellNow(was, notice.DrawsAnger(user.Master().Name, mob.Name))
	}
	c.world.TellNow(user.Master(), notice.YouTaunt(mob.Name))
	mob.Effects = slices.DeleteFunc(mob.Effects, func(old world.Effect) bool { return old.Type == content.EffectTaunt })
	c.afflict(mob, effect)
	c.engage(user, mob, 0)
}

// taunter returns whose taunt a mob is under, or nil.
func taunter(mob *world.Entity) *world.Entity {
	for i := range mob.Effects {
		if effect := &mob.Effects[i]; effect.Type == content.EffectTaunt && effect.Source.Alive() {
			return effect.Source.Master()
		}
	}
	return nil
}

// keepTaunted keeps a taunter's anger in the lead, where it still is when the taunt ends.
func (c *Combat) keepTaunted(mob *world.Entity) {
	who := taunter(mob)
	if who == nil || !c.Resents(mob, who) {
		return
	}
	held := c.grudge(mob, who)
	for _, t := range c.peek(mob).threats {
		if t.who != who {
			held.anger = max(held.anger, t.anger*tauntLead+1)
		}
	}
}

// Pardon ends a mob's grudge against who.
func (c *Combat) Pardon(mob, who *world.Entity) {
	f := c.fighter(mob)
	f.threats = slices.DeleteFunc(f.threats, func(t threat) bool { return t.who == who })
}

// WorstEnemy returns who has angered a mob most, or nil if it has no grudge.
func (c *Combat) WorstEnemy(mob *world.Entity) *world.Entity {
	worst := threat{anger: -1}
	for _, t := range c.peek(mob).threats {
		if t.anger > worst.anger && t.who.Alive() {
			worst = t
		}
	}
	return worst.who
}

// Resents reports whether a mob has a grudge against who.
func (c *Combat) Resents(mob, who *world.Entity) bool {
	return slices.ContainsFunc(c.peek(mob).threats, func(t threat) bool { return t.who == who })
}
