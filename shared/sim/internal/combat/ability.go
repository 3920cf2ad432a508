package combat

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Cast is an ability on its way. The zero Cast is none.
type Cast struct {
	Ability      *content.Ability
	Starts, Ends world.Tick
	// target is a foe. Without a friend, what the ability gives goes to its user.
	target, friend *world.Entity
	// perfect is set for a pet's ability that was ordered in an opening.
	perfect bool
}

// Casting returns e's cast.
func (c *Combat) Casting(e *world.Entity) Cast { return c.peek(e).cast }

// Known yields the abilities of e's class and level, lowest first, and then the
// skills that it has learned. Those of the class that are LastOnBar come last.
func (c *Combat) Known(e *world.Entity) iter.Seq[*content.Ability] {
	return func(yield func(*content.Ability) bool) {
		for _, a := range c.byClass[e.Class] {
			if a.Level <= e.Level && !a.LastOnBar && !yield(a) {
				return
			}
		}
		for i, id := range e.Skills {
			a := c.world.Catalog.Abilities[id]
			repeated := a != nil && (a.Level <= e.Level && slices.Contains(c.byClass[e.Class], a) || slices.Contains(e.Skills[:i], id))
			if a != nil && !repeated && !yield(a) {
				return
			}
		}
		for _, a := range c.byClass[e.Class] {
			if a.Level <= e.Level && a.LastOnBar && !yield(a) {
				return
			}
		}
	}
}

func (c *Combat) sortAbilities() {
	c.byClass = map[formula.Class][]*content.Ability{}
	for _, a := range slices.SortedFunc(maps.Values(c.world.Catalog.Abilities), func(a, b *content.Ability) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(a.ID, b.ID))
	}) {
		if a.Class != formula.Classless {
			c.byClass[a.Class] = append(c.byClass[a.Class], a)
		}
	}
}

// Use starts an ability. It is paid for when it takes effect, so one that is
// refused or interrupted costs nothing.
func (c *Combat) Use(user *world.Entity, a *content.Ability, target *world.Entity) error {
	if a.Warns() {
		return c.warn(user, a, target)
	}
	return c.UseOn(user, a, target, nil)
}

// UseOn is Use with a friend, who may be nil, to take the ability's heals, shields and buffs, or to be raised.
func (c *Combat) UseOn(user *world.Entity, a *content.Ability, target, friend *world.Entity) error {
	return c.begin(user, Cast{Ability: a, target: target, friend: friend})
}

func (c *Combat) begin(user *world.Entity, cast Cast) error {
	a, target, friend := cast.Ability, cast.target, cast.friend
	if !a.NeedsTarget() {
		target = nil
	}
	if !a.TakesFriend() || friend == user {
		friend = nil
	}
	if c.Casting(user).Ability != nil {
		return notice.AlreadyCasting
	}
	if err := cmp.Or(c.canUse(user, a, target), c.CanHelp(user, a, friend)); err != nil {
		return err
	}
	f := c.fighter(user)
	if user.IsPlayer() && target != nil {
		f.foe = target
		c.unspare(user, target)
	}
	f.cast = Cast{Ability: a, Starts: c.world.Tick, Ends: c.world.Tick + world.Ticks(a.CastSeconds), target: target, friend: friend, perfect: cast.perfect}
	c.finishCast(user, f)
	return nil
}

func (c *Combat) canUse(user *world.Entity, a *content.Ability, target *world.Entity) error {
	switch wait := c.world.Now.SecondsUntil(user.Cooldowns[a.ID]); {
	case !user.Alive():
		return notice.YouAreFallen
	case Stunned(user):
		return notice.Stunned
	case wait > 0:
		return notice.AbilityNotReady(a.Name, wait)
	case user.Mana < formula.ShareOf(user.Stats.Mana, a.Cost):
		return notice.NoMana(a.Name)
	case a.Has(content.EffectArea) && user.Airborne():
		return notice.TooHighToAttack
	case !a.NeedsTarget():
		return nil
	}
	if user.IsPlayer() {
		if err := c.CanAttack(user, target); err != nil {
			return err
		}
	}
	switch {
	case !c.CanHurt(user, target):
		return notice.TargetImmune
	case a.Has(content.EffectTaunt) && c.CheckClaim(user, target) != nil:
		return c.CheckClaim(user, target)
	case user.Distance(target) > a.Range:
		return notice.OutOfRange(target.Name, a.Name)
	case !c.InReach(user, target, a.Range):
		return notice.NoLineOfSight(target.Name)
	}
	return nil
}

// UseAny has a mob or pet use one of the abilities that would do some good now,
// chosen at random.
func (c *Combat) UseAny(user *world.Entity) {
	foe := c.Foe(user)
	if foe == nil || c.Casting(user).Ability != nil {
		return
	}
	var chosen *content.Ability
	usable := 0
	for a := range c.Known(user) {
		if c.world.Now >= user.Cooldowns[a.ID] && !c.withheld(user, a) && c.useful(user, a, foe) && c.canUse(user, a, foe) == nil {
			usable++
			if c.world.Dice.Combat.IntN(usable) == 0 {
				chosen = a
			}
		}
	}
	if chosen != nil {
		_ = c.Use(user, chosen, foe) // checked just above
	}
}

func (c *Combat) useful(user *world.Entity, a *content.Ability, foe *world.Entity) bool {
	return !a.Has(content.EffectRaise) && slices.ContainsFunc(a.Effects, func(e content.Effect) bool {
		switch e.Type {
		case content.EffectMana:
			return user.Mana < user.Stats.Mana*3/4
		case content.EffectHealOverTime:
			return user.HP < user.Stats.Health*3/4
		case content.EffectHeal:
			return user.HP < user.Stats.Health*3/4 || !user.Secluded(user.Master()) && user.Master().HP < user.Master().Stats.Health*3/4
		case content.EffectArea:
			return c.CanHurt(user, foe) && c.InReach(user, foe, e.Radius)
		default:
			return e.Type != content.EffectSneak && e.Type != content.EffectTaunt
		}
	})
}

func (c *Combat) finishCast(user *world.Entity, f *fighter) {
	cast := f.cast
	if cast.Ability == nil || c.world.Tick < cast.Ends {
		return
	}
	a := cast.Ability
	f.cast = Cast{}
	if err := cmp.Or(c.canUse(user, a, cast.target), c.CanHelp(user, a, cast.friend)); err != nil {
		c.world.TellNow(user, notice.Of(err))
		return
	}
	c.pay(user, a)
	c.world.Show(game.Happening{Deed: game.DeedCast, Ability: a.ID, Crit: cast.perfect}, user, cmp.Or(cast.target, cast.friend))
	if cast.perfect {
		a = c.rally(user, a)
	}
	c.perform(user, a, cast.target, cast.friend)
}

// pay takes an ability's mana, starts its cooldown and leaves its user open.
func (c *Combat) pay(user *world.Entity, a *content.Ability) {
	c.dropGuard(c.fighter(user))
	user.Mana -= formula.ShareOf(user.Stats.Mana, a.Cost)
	maps.DeleteFunc(user.Cooldowns, func(_ content.AbilityID, ready world.Moment) bool { return ready <= c.world.Now })
	if user.Cooldowns == nil {
		user.Cooldowns = map[content.AbilityID]world.Moment{}
	}
	user.Cooldowns[a.ID] = c.world.Now.Add(a.CooldownSeconds)
}
