package pet

import "github.com/wildbond/wildbond/shared/sim/internal/world"

// Bidding is what a pet has been told to do in the place of what its stance says. The zero Bidding is nothing.
type Bidding struct {
	// Quarry is attacked for as long as it can be.
	Quarry *world.Entity
	// Heel keeps it at its station until its owner's fight is over.
	Heel bool
}

// Bid replaces a pet's Bidding.
func (c *Coordinator) Bid(pet *world.Entity, b Bidding) {
	mind := c.minds.Ensure(pet)
	mind.bidding, mind.unreachable, mind.lingers = b, nil, 0
}

// Bidden returns a pet's Bidding.
func (c *Coordinator) Bidden(pet *world.Entity) Bidding {
	if mind := c.minds.Get(pet); mind != nil {
		return mind.bidding
	}
	return Bidding{}
}

// review ends what is done or can't be done of a bidding.
func (c *Coordinator) review(pet *world.Entity, mind *mind) {
	b, owner := &mind.bidding, pet.Owner
	if b.Quarry != nil && (!c.combat.CanHurt(pet, b.Quarry) || b.Quarry == mind.unreachable) {
		b.Quarry = nil
	}
	b.Heel = b.Heel && (c.combat.Foe(owner) != nil || c.combat.Embattled(owner))
}
