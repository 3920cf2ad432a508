package combat

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// reprieve keeps a player's pet off a mob until the player attacks it.
type reprieve struct {
	mob *world.Entity
	// A lasting reprieve outlives the fight in which it was given.
	lasting bool
}

// Stopped says that a player has called off their attack and their pet's.
type Stopped struct {
	world.Past
	Player *world.Entity
}

// Stop ends a player's attack, and keeps their pet off every mob in the fight.
func (c *Combat) Stop(player *world.Entity) {
	f := c.fighter(player)
	f.foe, f.cast = nil, Cast{}
	c.world.Emit(Stopped{Player: player})
	f.spared = slices.DeleteFunc(f.spared, func(r reprieve) bool { return !r.lasting })
	for mob := range c.world.Near(player.Body.At, game.ViewDistance) {
		if c.Resents(mob, player) && !c.Spared(player, mob) {
			f.spared = append(f.spared, reprieve{mob: mob})
		}
	}
}

// Spared reports whether a player's pet must leave a mob alone.
func (c *Combat) Spared(player, mob *world.Entity) bool {
	return slices.ContainsFunc(c.peek(player).spared, func(r reprieve) bool { return r.mob == mob })
}

func (c *Combat) unspare(player, mob *world.Entity) {
	f := c.fighter(player)
	f.spared = slices.DeleteFunc(f.spared, func(r reprieve) bool { return r.mob == mob })
}

// Hold shields a mob from players and pets while tamer tames it. The tamer's
// side stops attacking it, poison included, until the tamer attacks it again.
func (c *Combat) Hold(mob, tamer *world.Entity) {
	c.fighter(mob).tamer = tamer
	reveal(tamer)
	c.unspare(tamer, mob)
	f := c.fighter(tamer)
	f.taming, f.cast, f.spared = true, Cast{}, append(f.spared, reprieve{mob: mob, lasting: true})
	if f.foe == mob {
		f.foe = nil
	}
	mob.Effects = slices.DeleteFunc(mob.Effects, func(e world.Effect) bool {
		return e.Source != nil && e.Source.Master() == tamer
	})
}

// Release ends a Hold.
func (c *Combat) Release(mob *world.Entity) {
	if f := c.fighters.Get(mob); f != nil && f.tamer != nil {
		c.pressClaim(f.tamer, mob, false)
		c.fighter(f.tamer).taming, f.tamer = false, nil
	}
}

// Tamer returns who holds a mob, or nil.
func (c *Combat) Tamer(mob *world.Entity) *world.Entity { return c.peek(mob).tamer }

// SendHome ends a mob's fight. Nothing hurts it until it has Arrived.
func (c *Combat) SendHome(mob *world.Entity) {
	c.EndFight(mob)
	c.endClaim(mob, c.fighter(mob))
	c.fighter(mob).goingHome, mob.Effects = true, nil
}

// EndFight ends a mob's fight and leaves it where and as it is.
func (c *Combat) EndFight(mob *world.Entity) {
	c.Disengage(mob)
	for _, f := range c.fighters.All() {
		f.spared = slices.DeleteFunc(f.spared, func(r reprieve) bool { return r.mob == mob && !r.lasting })
	}
}

// Arrived ends a mob's walk home and heals it.
func (c *Combat) Arrived(mob *world.Entity) {
	c.Restore(mob)
	c.fighter(mob).goingHome = false
}

// GoingHome reports whether a mob has given up a fight and is on its way back.
func (c *Combat) GoingHome(mob *world.Entity) bool { return c.peek(mob).goingHome }

// SetMerciful says whether a pet leaves tameable creatures at 1 health.
func (c *Combat) SetMerciful(pet *world.Entity, merciful bool) { c.fighter(pet).merciful = merciful }

// floor returns the health below which attacker does not bring victim.
func (c *Combat) floor(attacker, victim *world.Entity) int {
	if c.peek(attacker).merciful && c.world.Tameable(victim) || c.outsider(attacker, victim) {
		return 1
	}
	return 0
}

// Protect has check say which mobs a player and their pet may neither hurt nor tame. It must only read.
func (c *Combat) Protect(check func(player, mob *world.Entity) error) { c.protect = check }

// CheckProtection returns why a player must leave a mob alone, or nil.
func (c *Combat) CheckProtection(player, mob *world.Entity) error {
	if c.protect == nil {
		return nil
	}
	return c.protect(player, mob)
}

// CanHurt reports whether attacker's blows would do anything to victim.
func (c *Combat) CanHurt(attacker, victim *world.Entity) bool {
	if !victim.Alive() || attacker == victim {
		return false
	}
	if attacker.Secluded(victim) {
		return attacker.Rival == victim
	}
	if !victim.IsMob() {
		return attacker.IsMob()
	}
	f := c.peek(victim)
	switch {
	case f.goingHome || Friendly(victim) || victim.Invisible() || victim.Beaten():
		return false
	case attacker.IsMob():
		return true
	case c.CheckProtection(attacker.Master(), victim) != nil:
		return false
	case attacker.IsPet() && (!attacker.Owner.Alive() || c.Spared(attacker.Owner, victim) || victim.HP <= c.floor(attacker, victim)):
		return false
	default:
		return f.tamer == nil
	}
}
