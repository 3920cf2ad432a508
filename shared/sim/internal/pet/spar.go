package pet

import (
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// BeginSparring sets a pet that is out against a rival, whole and at a given level.
// Until it ends the pet wears spare Vitals. Its own record is left alone, so no
// save can hold a duel's wounds, and no ending has any to heal.
func (m *Manager) BeginSparring(pet, rival *world.Entity, level int) {
	m.combat.Disengage(pet)
	pet.Rival, pet.Vitals, m.rosters.Get(pet.Owner).sparringLevel = rival, &world.Vitals{}, level
	m.Refresh(pet.Owner)
	m.combat.Restore(pet)
}

// EndSparring gives a pet its own Vitals and level again, if it is still out.
func (m *Manager) EndSparring(pet *world.Entity) {
	r := m.rosters.Get(pet.Owner)
	if r == nil || r.out != pet {
		return
	}
	m.combat.Disengage(pet)
	m.combat.Restore(pet) // so that it counts as at peace; the health is still the spare
	pet.Rival, pet.Vitals = nil, &r.outPet.Vitals
	m.Refresh(pet.Owner)
}

// Pose runs one tick of a sparring pet's wait: it goes to a place, and faces its rival.
func (c *Coordinator) Pose(pet *world.Entity, mark terrain.Point) {
	mind := c.minds.Ensure(pet)
	mind.away, mind.running, mind.bidding = true, 0, Bidding{}
	if pet.Body.At != mark && !c.runTo(pet, mind, mark) {
		c.world.Teleport(pet, mark)
	}
	if pet.Body.At == mark {
		pet.Face(pet.Rival)
	}
}

// Spar runs one tick of a sparring pet's fight, whatever its stance.
func (c *Coordinator) Spar(pet *world.Entity) {
	mind, rival := c.minds.Ensure(pet), pet.Rival
	mind.away, mind.running = true, 0
	c.combat.SetFoe(pet, rival)
	if combat.Stunned(pet) {
		return
	}
	if reach := c.world.Tuning().Combat.MeleeRange; c.combat.InReach(pet, rival, reach) {
		pet.Face(rival)
	} else if c.combat.Casting(pet).Ability == nil {
		c.runTo(pet, mind, rival.Body.At.WithZ(0))
	}
	if c.world.Due(pet, world.Round) {
		c.combat.UseAny(pet)
	}
}

// Linger keeps a pet that has sparred where it stands for a while, unless its owner needs it.
func (c *Coordinator) Linger(pet *world.Entity, ticks world.Tick) {
	c.minds.Ensure(pet).lingers = c.world.Tick + ticks
}
