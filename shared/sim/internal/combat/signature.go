package combat

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Rallied says that a pet has used its signature ability on a perfect order.
type Rallied struct {
	world.Past
	Pet     *world.Entity
	Ability *content.Ability
}

// Signature returns the first of a pet's own abilities, which it may be too young for, or nil.
func (c *Combat) Signature(pet *world.Entity) *content.Ability {
	if len(pet.Template.PetAbilities) == 0 {
		return nil
	}
	return c.world.Catalog.Abilities[pet.Template.PetAbilities[0]]
}

// SaveSignature says whether a player's pets keep their signature ability for an order.
func (c *Combat) SaveSignature(player *world.Entity, save bool) {
	c.fighter(player).savesSignature = save
}

// withheld reports whether user is a pet that keeps a for an order, or keeps the mana that it would take.
func (c *Combat) withheld(user *world.Entity, a *content.Ability) bool {
	if !user.IsPet() || !c.peek(user.Owner).savesSignature {
		return false
	}
	signature := c.Signature(user)
	if signature == nil || signature.Level > user.Level {
		return false
	}
	return a.ID == signature.ID || a.Cost > 0 && user.Mana-formula.ShareOf(user.Stats.Mana, a.Cost) < formula.ShareOf(user.Stats.Mana, signature.Cost)
}

// Open reports whether e has its guard down: it has just struck, is casting, or is stunned.
func (c *Combat) Open(e *world.Entity) bool {
	f := c.peek(e)
	return c.world.Tick < f.openUntil || f.cast.Ability != nil || Stunned(e)
}

func (c *Combat) dropGuard(f *fighter) {
	f.openUntil = c.world.Tick + world.Ticks(c.world.Tuning().Orders.OpeningSeconds)
}

// NextBlow returns the tick on which e's next ordinary attack is due, or 0 if none is waiting.
func (c *Combat) NextBlow(e *world.Entity) world.Tick {
	if f := c.peek(e); f.foe != nil && f.nextSwing > c.world.Tick {
		return f.nextSwing
	}
	return 0
}

// Obey is Use for an ability that a pet has been ordered to use. foe may be nil.
func (c *Combat) Obey(pet *world.Entity, a *content.Ability, foe *world.Entity, perfect bool) error {
	return c.begin(pet, Cast{Ability: a, target: foe, perfect: perfect})
}

// rally starts the rally of a perfect order, and returns the ability made stronger. In a duel the owner has no part.
func (c *Combat) rally(pet *world.Entity, a *content.Ability) *content.Ability {
	tuning := c.world.Tuning().Orders
	for _, e := range [...]*world.Entity{pet, pet.Owner} {
		if f := c.fighter(e); !pet.Secluded(e) {
			f.rallyEnds = max(f.rallyEnds, c.world.Tick+world.Ticks(tuning.RallySeconds(a)))
		}
	}
	c.world.Emit(Rallied{Pet: pet, Ability: a})
	stronger := *a
	stronger.Effects = slices.Clone(a.Effects)
	for i := range stronger.Effects {
		stronger.Effects[i].Power *= tuning.Power
		stronger.Effects[i].Amount *= tuning.Power
	}
	return &stronger
}

// RallyEnds returns the tick that ends e's rally, or 0 if it has none.
func (c *Combat) RallyEnds(e *world.Entity) world.Tick {
	if ends := c.peek(e).rallyEnds; c.world.Tick < ends {
		return ends
	}
	return 0
}

// zeal returns what a rally multiplies e's damage by.
func (c *Combat) zeal(e *world.Entity) float64 {
	if c.RallyEnds(e) == 0 {
		return 1
	}
	return 1 + c.world.Tuning().Orders.RallyBonus
}

// Loose lets a pet attack a mob that its owner had called it off, or returns why it may not.
func (c *Combat) Loose(pet, mob *world.Entity) error {
	if err := c.CanAttack(pet.Owner, mob); err != nil {
		return err
	}
	if tamer := c.Tamer(mob); tamer != nil {
		return notice.BeingTamed(mob.Name, tamer.Name)
	}
	if mob.HP <= c.floor(pet, mob) {
		return notice.PetSpares(mob.Name)
	}
	c.unspare(pet.Owner, mob)
	return nil
}
