package combat

import (
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Warned says that a mob has begun an ability with a warning. Its cast lasts until
// Unleash, unless it is broken as any other is.
type Warned struct {
	world.Past
	// Target may be nil.
	Mob, Target *world.Entity
	Ability     *content.Ability
}

// warn is Use for an ability with a warning.
func (c *Combat) warn(user *world.Entity, a *content.Ability, target *world.Entity) error {
	switch {
	case !user.IsMob():
		return notice.UnknownAbility
	case c.Casting(user).Ability != nil:
		return notice.AlreadyCasting
	}
	if err := c.canUse(user, a, nil); err != nil {
		return err
	}
	c.fighter(user).cast = Cast{Ability: a, Starts: c.world.Tick, Ends: math.MaxUint32}
	c.world.Emit(Warned{Mob: user, Target: target, Ability: a})
	return nil
}

// Unleash ends a warned cast on those whom it has caught. They could have stepped
// aside, so chance has no part: nobody dodges, and no blow is critical.
func (c *Combat) Unleash(mob *world.Entity, caught []*world.Entity) {
	f := c.fighter(mob)
	a := f.cast.Ability
	f.cast = Cast{}
	c.pay(mob, a)
	c.world.Show(game.Happening{Deed: game.DeedCast, Ability: a.ID}, mob, nil)
	for _, victim := range caught {
		for _, effect := range a.Effects {
			if effect.Hostile() && c.CanHurt(mob, victim) {
				c.harmSurely(mob, victim, a, effect)
			}
		}
	}
	rest := *a
	rest.Effects = slices.DeleteFunc(slices.Clone(a.Effects), content.Effect.Hostile)
	c.perform(mob, &rest, nil, nil)
}

func (c *Combat) harmSurely(mob, victim *world.Entity, a *content.Ability, effect content.Effect) {
	if victim.IsPet() {
		share := float64(c.world.Tuning().Dungeons.PetDamage)
		effect.Power, effect.Amount = effect.Power*share, effect.Amount*share
	}
	if effect.Type == content.EffectDamage || effect.Type == content.EffectArea {
		c.land(Struck{Attacker: mob, Victim: victim, Ability: a.ID, Damage: whole(c.hurt(mob, victim, a, effect))})
		return
	}
	c.harm(mob, victim, a, effect)
}
