package combat

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Dose is an item's effects, aimed and checked. It is good only until something else happens.
type Dose struct {
	user, foe, friend *world.Entity
	ability           *content.Ability
}

// Aim returns how a player would use an item's ability, on their pet if that is not nil, or why they cannot. It changes nothing.
func (c *Combat) Aim(player, pet *world.Entity, a *content.Ability) (Dose, error) {
	d := Dose{user: player, friend: pet, ability: a}
	foe, friend := c.aim(player, a)
	if a.NeedsTarget() {
		d.foe = foe
	}
	if a.Has(content.EffectRaise) && friend != player {
		d.friend = friend
	}
	if c.peek(player).taming {
		return d, notice.UseWhileTaming
	}
	if err := c.canUse(player, a, d.foe); err != nil {
		return d, err
	}
	return d, c.CanHelp(player, a, d.friend)
}

// Wasted returns why a dose would do no good at all, or nil.
func (c *Combat) Wasted(d Dose) (why error) {
	for _, effect := range d.ability.Effects {
		err := c.wasted(d, effect)
		if err == nil {
			return nil
		}
		why = cmp.Or(why, err)
	}
	return why
}

func (c *Combat) wasted(d Dose, effect content.Effect) error {
	chosen := cmp.Or(d.friend, d.user)
	full := func(lacks func(*world.Entity) bool, own *notice.Notice, others func(string) *notice.Notice) error {
		switch {
		case slices.ContainsFunc(c.beneficiaries(d.user, chosen, d.ability, effect.Radius, effect.Type), lacks):
			return nil
		case chosen == d.user:
			return own
		default:
			return others(chosen.Name)
		}
	}
	switch {
	case effect.Type == content.EffectHeal || effect.Type == content.EffectHealOverTime:
		return full(func(e *world.Entity) bool { return e.HP < e.Stats.Health }, notice.YourHealthIsFull, notice.HealthIsFull)
	case effect.Type == content.EffectMana:
		return full(func(e *world.Entity) bool { return e.Mana < e.Stats.Mana }, notice.YourManaIsFull, notice.ManaIsFull)
	case effect.Type == content.EffectArea:
		for e := range c.world.Near(d.user.Body.At, effect.Radius) {
			if c.CanHurt(d.user, e) && c.InReach(d.user, e, effect.Radius) {
				return nil
			}
		}
		return notice.NoFoeInReach(d.ability.Name)
	case effect.Hostile() && d.foe == nil:
		return notice.NoFoeInReach(d.ability.Name) // it falls only on what an area effect hits
	case effect.Type == content.EffectStun && d.foe.Template.Boss:
		return notice.CannotBeStunned(d.foe.Name)
	}
	return nil
}

// Apply carries a dose out at once. It leaves a cast of its user's alone.
func (c *Combat) Apply(d Dose) {
	if f := c.fighter(d.user); d.foe != nil {
		f.foe = d.foe
		c.unspare(d.user, d.foe)
	}
	c.world.Show(game.Happening{Deed: game.DeedCast, Ability: d.ability.ID}, d.user, cmp.Or(d.foe, d.friend))
	c.perform(d.user, d.ability, d.foe, d.friend)
}
