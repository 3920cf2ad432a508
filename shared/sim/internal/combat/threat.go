package combat

import (
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// threat is a mob's grudge against a player or another mob, never a pet.
type threat struct {
	who    *world.Entity
	damage int
}

// Provoke gives a mob a grudge against who, or against the owner if who is a pet.
func (c *Combat) Provoke(mob, who *world.Entity) { c.addThreat(mob, who, 0) }

// Provoked says that a mob has a new grudge.
type Provoked struct {
	world.Past
	Mob *world.Entity
}

func (c *Combat) addThreat(mob, who *world.Entity, damage int) {
	f, who := c.fighter(mob), who.Master()
	i := slices.IndexFunc(f.threats, func(t threat) bool { return t.who == who })
	if i < 0 {
		i, f.threats = len(f.threats), append(f.threats, threat{who: who})
		c.world.Emit(Provoked{Mob: mob})
	}
	f.threats[i].damage += damage
}

// Pardon ends a mob's grudge against who.
func (c *Combat) Pardon(mob, who *world.Entity) {
	f := c.fighter(mob)
	f.threats = slices.DeleteFunc(f.threats, func(t threat) bool { return t.who == who })
}

// WorstEnemy returns who has hurt a mob most, or nil if it has no grudge.
func (c *Combat) WorstEnemy(mob *world.Entity) *world.Entity {
	worst := threat{damage: -1}
	for _, t := range c.peek(mob).threats {
		if t.damage > worst.damage && t.who.Alive() {
			worst = t
		}
	}
	return worst.who
}

// Resents reports whether a mob has a grudge against who.
func (c *Combat) Resents(mob, who *world.Entity) bool {
	return slices.ContainsFunc(c.peek(mob).threats, func(t threat) bool { return t.who == who })
}

// Credit is a player's part in a kill.
type Credit struct {
	Player *world.Entity
	XP     int
}

// credits shares a mob's XP by damage done, the top contributor first.
func (c *Combat) credits(mob *world.Entity) []Credit {
	threats := slices.Clone(c.peek(mob).threats)
	slices.SortStableFunc(threats, func(a, b threat) int { return b.damage - a.damage })
	total := 0
	for _, t := range threats {
		total += t.damage
	}
	var credits []Credit
	for _, t := range threats {
		if t.who.IsPlayer() && t.damage > 0 {
			xp := math.Round(float64(mob.Stats.Experience) * float64(t.damage) / float64(total))
			credits = append(credits, Credit{Player: t.who, XP: int(xp)})
		}
	}
	return credits
}
