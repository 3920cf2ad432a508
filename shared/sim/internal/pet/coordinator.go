package pet

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/steer"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// haste is a running pet's speed as a multiple of its owner's best, so that it catches up.
	haste = 1.5
	// rejoinGap is how near its station, in blocks, a pet takes it up again.
	rejoinGap = 0.5
	// strayGap is the distance from its owner, in blocks, at which a pet has lost its station.
	strayGap = 4.5
	// longestRun bounds a pet's way back, whatever keeps getting in it.
	longestRun = 10 * motion.TicksPerSecond
)

// Coordinator drives the pets that are out: keeping station, fighting, and
// finding the way back.
type Coordinator struct {
	world   *world.World
	combat  *combat.Combat
	manager *Manager
	minds   world.Table[mind]
}

// mind starts as that of a pet at its station.
type mind struct {
	// away is set while the pet moves by itself instead of with its owner's steps.
	away    bool
	running world.Tick
	walker  steer.Walker
	// unreachable is a foe with no way to it, left alone until retry.
	unreachable *world.Entity
	retry       world.Tick
	// lingers is the tick until which it does not run back.
	lingers world.Tick
	bidding Bidding
}

// step brings active pets out, and runs one tick for each that is not in a duel.
func (c *Coordinator) step() {
	for owner, r := range c.manager.rosters.All() {
		c.manager.bringOut(owner, r)
		if r.out.Alive() && r.out.Rival == nil && !r.out.Ridden() {
			c.drive(r.out, r.outPet.Stance)
		}
	}
}

func (c *Coordinator) drive(pet *world.Entity, stance game.Stance) {
	mind, gap := c.minds.Ensure(pet), pet.Distance(pet.Owner)
	if gap > c.world.Tuning().Pets.TeleportDistance {
		c.Recall(pet.Owner)
		return
	}
	c.combat.SetMerciful(pet, stance == game.StanceGentle)
	c.review(pet, mind)
	foe := c.chooseFoe(pet, mind, stance)
	c.combat.SetFoe(pet, foe)
	switch {
	case combat.Stunned(pet):
		mind.away = true
	case foe != nil:
		mind.away, mind.running = true, 0
		c.fight(pet, mind, foe)
	case c.world.Tick < mind.lingers:
	case mind.away || gap > strayGap:
		mind.away = true
		c.rejoin(pet, mind)
	}
}

// rejoin runs a pet back to its station, or teleports it if there is no way.
func (c *Coordinator) rejoin(pet *world.Entity, mind *mind) {
	station := motion.Station(c.world.Ground, pet.Owner.Body)
	mind.running++
	if mind.running > longestRun || !c.runTo(pet, mind, station) {
		c.Recall(pet.Owner)
	} else if pet.Body.At.Distance(station) <= rejoinGap {
		mind.away, mind.running = false, 0
		mind.walker.Stop()
	}
}

// runTo takes a step towards a place, and reports whether there is a way there.
func (c *Coordinator) runTo(pet *world.Entity, mind *mind, goal terrain.Point) bool {
	w, tuning := c.world, c.world.Tuning().Player
	stride := motion.PerTick(max(tuning.WalkSpeed, tuning.FlySpeed) * haste)
	// A pet in the air stays there until the rest of the way can be walked.
	altitude := goal.Z
	if goal.Z < pet.Body.At.Z && !w.Ground.Passable(pet.Body.At.WithZ(goal.Z), goal) {
		altitude = pet.Body.At.Z
	}
	steer.Rise(w, pet, altitude, stride)
	reaches := mind.walker.Chase(w, pet, goal)
	mind.walker.Advance(w, pet, stride)
	return reaches || pet.Body.At.Z < goal.Z
}

// Recall teleports an owner's pet to its station.
func (c *Coordinator) Recall(owner *world.Entity) {
	pet, _ := c.manager.Out(owner)
	if pet == nil || pet.Ridden() {
		return
	}
	c.world.Move(pet, motion.Body{At: motion.Station(c.world.Ground, owner.Body), Facing: owner.Body.Facing})
	c.combat.SetFoe(pet, nil)
	c.minds.Set(pet, &mind{bidding: Bidding{Heel: c.Bidden(pet).Heel}})
	c.world.Show(game.Happening{Deed: game.DeedSummon}, owner, pet)
}

// Escorting returns an owner's pet if it is keeping station, or nil.
func (c *Coordinator) Escorting(owner *world.Entity) *world.Entity {
	pet, _ := c.manager.Out(owner)
	if mind := c.minds.Get(pet); owner.Riding() || mind != nil && mind.away {
		return nil
	}
	return pet
}

// Escort moves a pet that is keeping station along with a step of its owner's,
// exactly as the owner's client predicts it.
func (c *Coordinator) Escort(owner *world.Entity, moved terrain.Point) {
	if pet := c.Escorting(owner); pet != nil {
		body, kept := motion.Escort(c.world.Ground, pet.Body, owner.Body, moved)
		c.world.Move(pet, body)
		c.minds.Ensure(pet).away = !kept
	}
}
