package combat

import (
	"cmp"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Cast is an ability on its way. The zero Cast is none.
type Cast struct {
	Ability      *content.Ability
	Starts, Ends world.Tick
	target       *world.Entity
}

// Casting returns e's cast.
func (c *Combat) Casting(e *world.Entity) Cast { return c.peek(e).cast }

// Known returns the abilities of e's class and level, lowest first, and then the
// skills that it has learned. The list is valid until the next call.
func (c *Combat) Known(e *world.Entity) []*content.Ability {
	if c.book.catalog != c.world.Catalog {
		c.book = newBook(c.world.Catalog)
	}
	all := c.book.byClass[e.Class]
	n := 0
	for n < len(all) && all[n].Level <= e.Level {
		n++
	}
	c.known = append(c.known[:0], all[:n]...)
	for _, id := range e.Skills {
		if a := c.world.Catalog.Abilities[id]; a != nil && !slices.Contains(c.known, a) {
			c.known = append(c.known, a)
		}
	}
	return c.known
}

// book is a catalog's abilities, sorted for Known.
type book struct {
	catalog *content.Catalog
	byClass map[formula.Class][]*content.Ability
}

func newBook(catalog *content.Catalog) book {
	b := book{catalog: catalog, byClass: map[formula.Class][]*content.Ability{}}
	for _, a := range slices.SortedFunc(maps.Values(catalog.Abilities), func(a, b *content.Ability) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(a.ID, b.ID))
	}) {
		if a.Class != formula.Classless {
			b.byClass[a.Class] = append(b.byClass[a.Class], a)
		}
	}
	return b
}

// Use starts an ability. It is paid for when it takes effect, so one that is
// refused or interrupted costs nothing.
func (c *Combat) Use(user *world.Entity, a *content.Ability, target *world.Entity) error {
	if !a.NeedsTarget() {
		target = nil
	}
	if c.Casting(user).Ability != nil {
		return world.Refusal("You are already casting.")
	}
	if err := c.canUse(user, a, target); err != nil {
		return err
	}
	f := c.fighter(user)
	if user.IsPlayer() && target != nil {
		f.foe = target
		c.unspare(user, target)
	}
	f.cast = Cast{Ability: a, Starts: c.world.Tick, Ends: c.world.Tick + world.Ticks(a.CastSeconds), target: target}
	c.finishCast(user, f)
	return nil
}

func (c *Combat) canUse(user *world.Entity, a *content.Ability, target *world.Entity) error {
	switch wait := c.world.Now.SecondsUntil(user.Cooldowns[a.ID]); {
	case Stunned(user):
		return world.Refusal("You are stunned.")
	case wait > 0:
		return world.Refuse("%s is ready in %d s.", a.Name, wait)
	case user.Mana < formula.ShareOf(user.Stats.Mana, a.Cost):
		return world.Refuse("You don't have enough mana for %s.", a.Name)
	case a.Has(content.EffectArea) && user.Airborne():
		return world.Refusal("You are too high up to attack. Land first.")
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
		return world.Refusal("Your target cannot be hurt just now.")
	case user.Distance(target) > a.Range:
		return world.Refuse("%s is too far away for %s.", target.Name, a.Name)
	case !c.InReach(user, target, a.Range):
		return world.Refuse("Something stands between you and %s.", target.Name)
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
	for _, a := range c.Known(user) {
		if c.world.Now >= user.Cooldowns[a.ID] && c.useful(user, a, foe) && c.canUse(user, a, foe) == nil {
			if usable++; c.world.Dice.Combat.IntN(usable) == 0 {
				chosen = a
			}
		}
	}
	if chosen != nil {
		_ = c.Use(user, chosen, foe) // checked just above
	}
}

func (c *Combat) useful(user *world.Entity, a *content.Ability, foe *world.Entity) bool {
	return slices.ContainsFunc(a.Effects, func(e content.Effect) bool {
		switch e.Type {
		case content.EffectHeal:
			return user.HP < user.Stats.Health*3/4 || user.Master().HP < user.Master().Stats.Health*3/4
		case content.EffectArea:
			return c.CanHurt(user, foe) && c.InReach(user, foe, e.Radius)
		default:
			return e.Type != content.EffectSneak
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
	if err := c.canUse(user, a, cast.target); err != nil {
		c.world.Tell(user, protocol.VoiceRefusal, "%s", err)
		return
	}
	user.Mana -= formula.ShareOf(user.Stats.Mana, a.Cost)
	maps.DeleteFunc(user.Cooldowns, func(_ content.AbilityID, ready world.Moment) bool { return ready <= c.world.Now })
	if user.Cooldowns == nil {
		user.Cooldowns = map[content.AbilityID]world.Moment{}
	}
	user.Cooldowns[a.ID] = c.world.Now.Add(a.CooldownSeconds)
	c.world.Show(protocol.Happening{Deed: protocol.DeedCast, Ability: a.ID}, user, cast.target)
	c.perform(user, a, cast.target)
}
