package pet

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// postGap is how far in front of its foe a pet stands, as a share of melee range.
	postGap = 0.8
	// ownerRoom is the gap, in blocks, that it leaves its owner.
	ownerRoom = 1.0
)

// chooseFoe returns the mob that a pet should attack, or nil.
func (c *Coordinator) chooseFoe(pet *world.Entity, mind *mind, stance game.Stance) *world.Entity {
	owner := pet.Owner
	fair := func(mob *world.Entity) bool {
		return mob != nil && mob.IsMob() && c.combat.CanHurt(pet, mob) && (mob != mind.unreachable || c.world.Tick >= mind.retry)
	}
	if mind.bidding != (Bidding{}) {
		return mind.bidding.Quarry
	}
	if stance == game.StancePassive {
		return nil
	}
	if foe := c.combat.Foe(owner); stance != game.StanceDefend && fair(foe) {
		return foe
	}
	if !c.combat.Fighting(owner) {
		return nil
	}
	afterOwner := func(mob *world.Entity) bool {
		return fair(mob) && c.combat.Foe(mob) == owner && (mob.Template.FightsBack || mob.Template.UseAbilities)
	}
	// It finishes with one attacker before turning to a nearer one.
	if foe := c.combat.Foe(pet); afterOwner(foe) {
		return foe
	}
	return c.world.Nearest(owner, game.ViewDistance, afterOwner)
}

func (c *Coordinator) fight(pet *world.Entity, mind *mind, foe *world.Entity) {
	reach := c.world.Tuning().Combat.MeleeRange
	inReach := c.combat.InReach(pet, foe, reach)
	if post := c.post(pet, foe, reach); c.combat.Casting(pet).Ability == nil && pet.Body.At != post {
		if !c.runTo(pet, mind, post) && !inReach {
			mind.unreachable, mind.retry = foe, c.world.Tick+world.Round
		}
	}
	if inReach {
		pet.Face(foe)
	}
	if (c.world.Tick+world.Tick(pet.ID))%world.Round == 0 {
		c.combat.UseAny(pet)
	}
}

// post returns a place in front of a foe, a little to one side if the owner stands there.
func (c *Coordinator) post(pet, foe *world.Entity, reach float64) terrain.Point {
	for _, turn := range [...]motion.Heading{0, 40, 216, 72, 184, 128} {
		at := foe.Body.At.Add((foe.Body.Facing + turn).Offset(terrain.Units(reach * postGap)))
		if at.Distance(pet.Owner.Body.At) >= ownerRoom && c.world.Ground.Passable(foe.Body.At, at) {
			return at
		}
	}
	return foe.Body.At
}
