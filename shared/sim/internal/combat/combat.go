// Package combat owns fights: who attacks whom, blows, abilities, lasting
// effects, threat and recovery. Players, mobs and pets all fight through it.
package combat

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// calmAfter is how long after its last blow a creature still counts as fighting.
const calmAfter = 5 * world.Round / 2

// Combat holds the fights on a map.
type Combat struct {
	world     *world.World
	progress  *progress.Progress
	selection *selection.Selection
	// fighters has no row for a creature that is whole and at peace, so those cost nothing.
	fighters world.Table[fighter]
	// byClass holds the catalog's abilities, lowest first.
	byClass map[formula.Class][]*content.Ability
	victims []*world.Entity
	// Revives is set by the feature that knows whether a player carries an item that raises.
	Revives func(player *world.Entity) bool
	// protect may be nil.
	protect func(player, mob *world.Entity) error
}

type fighter struct {
	// foe is what its ordinary attacks are aimed at.
	foe       *world.Entity
	nextSwing world.Tick
	// calmAt is when it stops counting as in combat.
	calmAt    world.Tick
	nextRegen world.Tick
	cast      Cast
	// openUntil ends the opening that its last attack left, and rallyEnds its rally.
	openUntil, rallyEnds world.Tick

	// Mobs only.
	threats   []threat
	tamer     *world.Entity
	goingHome bool
	claim     claim

	// Pets only.
	merciful    bool
	nextCounter world.Tick

	// Players only: the mobs that their pet must leave alone.
	spared []reprieve
	// savesSignature is set while their pet keeps its signature ability for an order.
	savesSignature bool
	// taming is set while they hold a mob.
	taming bool
	// attackOrders counts their orders to attack, and wraps.
	attackOrders uint8
	// claims holds the mobs that they last claimed, newest first. Those claims may have ended.
	claims [claimsEach]*world.Entity
	// fellAt is where they last fell, which counts for a share in kills until mourned.
	fellAt  terrain.Point
	mourned world.Tick
}

// fighter returns e's state, starting it if need be.
func (c *Combat) fighter(e *world.Entity) *fighter {
	if f := c.fighters.Get(e); f != nil {
		return f
	}
	return c.fighters.Set(e, &fighter{nextRegen: c.world.Tick + world.Round})
}

// atPeace is the state of a creature with no row. It is never written.
var atPeace fighter

// peek returns e's state for reading.
func (c *Combat) peek(e *world.Entity) *fighter {
	if f := c.fighters.Get(e); f != nil {
		return f
	}
	return &atPeace
}

// Join starts a creature's recovery. Its first blow waits a round if it
// is a pet, so that summoning again is no way to strike faster.
func (c *Combat) Join(e *world.Entity) {
	if f := c.fighter(e); e.IsPet() {
		f.nextSwing = c.world.Tick + world.Round
	}
}

// forget removes every mention of an entity that has left.
func (c *Combat) forget(gone *world.Entity) {
	c.giveUpClaims(gone)
	c.Disengage(gone)
	c.Release(gone)
	for _, f := range c.fighters.All() {
		f.spared = slices.DeleteFunc(f.spared, func(r reprieve) bool { return r.mob == gone })
	}
}

// Disengage ends every attack by or on e, and every grudge by or against it.
func (c *Combat) Disengage(e *world.Entity) {
	for other, f := range c.fighters.All() {
		if other == e || f.foe == e {
			f.foe = nil
		}
		if other == e || f.cast.target == e {
			f.cast = Cast{}
		}
		f.threats = slices.DeleteFunc(f.threats, func(t threat) bool { return other == e || t.who == e })
	}
}

// Foe returns what e is attacking, or nil.
func (c *Combat) Foe(e *world.Entity) *world.Entity { return c.peek(e).foe }

// SetFoe aims a mob's or pet's ordinary attacks. It breaks a cast at the old foe,
// and with a nil foe any cast.
func (c *Combat) SetFoe(e, foe *world.Entity) {
	if c.Foe(e) == foe {
		return
	}
	f := c.fighter(e)
	if foe == nil || f.foe != nil && f.cast.target == f.foe {
		f.cast = Cast{}
	}
	f.foe = foe
}

// Fighting reports whether e is in combat.
func (c *Combat) Fighting(e *world.Entity) bool {
	f := c.peek(e)
	return len(f.threats) > 0 || c.world.Tick < f.calmAt
}

// Embattled reports whether a player is in combat, or has a mob after them that has yet to strike.
func (c *Combat) Embattled(player *world.Entity) bool { return c.Hunted(player) || c.Fighting(player) }

// Hunted reports whether a mob in view has a grudge against a player.
func (c *Combat) Hunted(player *world.Entity) bool {
	for mob := range c.world.Near(player.Body.At, game.ViewDistance) {
		if c.Resents(mob, player) {
			return true
		}
	}
	return false
}

// CanAttack returns why a player may not attack target, or nil.
func (c *Combat) CanAttack(player, target *world.Entity) error {
	switch {
	case !player.Alive():
		return notice.YouAreFallen
	case !target.Alive() || !world.Within(player.Body.At, target.Body.At, game.ViewDistance):
		return notice.NothingToAttack
	case !target.IsMob() || Friendly(target) || target.Invisible():
		return notice.CannotAttack(target.Name)
	case target.Beaten():
		return notice.IsBeaten(target.Name)
	case player.Airborne():
		return notice.TooHighToAttack
	case c.GoingHome(target):
		return notice.GoingHome(target.Name)
	case c.Tamer(target) == player:
		return notice.TamingIt(target.Name)
	}
	return c.CheckProtection(player, target)
}

// Attack selects a target, and starts a player's ordinary attacks on it.
func (c *Combat) Attack(player, target *world.Entity) error {
	if err := c.CanAttack(player, target); err != nil {
		return err
	}
	f := c.fighter(player)
	f.foe = target
	f.attackOrders++
	c.unspare(player, target)
	c.selection.Set(player, target)
	return nil
}

// AttackOrders counts a player's orders to attack, and wraps.
func (c *Combat) AttackOrders(player *world.Entity) uint8 { return c.peek(player).attackOrders }

// step runs one tick of every fight.
func (c *Combat) step() {
	for e, f := range c.fighters.All() {
		if !e.Alive() {
			continue
		}
		c.wear(e)
		if e.Alive() && !Stunned(e) {
			c.finishCast(e, f)
			c.swing(e, f)
		}
		c.recover(e, f)
		if f.claim.live && c.world.Tick >= f.claim.until && f.tamer == nil {
			c.endClaim(e, f)
		}
		if e.IsMob() && c.spent(e, f) {
			c.fighters.Delete(e)
		}
	}
}

// spent reports whether a mob's row has nothing left to do.
func (c *Combat) spent(mob *world.Entity, f *fighter) bool {
	return !c.Fighting(mob) && f.foe == nil && f.cast.Ability == nil && f.tamer == nil && !f.goingHome && !f.claim.live && c.world.Tick >= f.claim.forgotten &&
		len(mob.Effects) == 0 && mob.HP == mob.Stats.Health && mob.Mana == mob.Stats.Mana
}

func (c *Combat) recover(e *world.Entity, f *fighter) {
	if !e.Alive() || c.Fighting(e) || f.tamer != nil {
		f.nextRegen = c.world.Tick + world.Round
	}
	if c.world.Tick < f.nextRegen {
		return
	}
	f.nextRegen = c.world.Tick + world.Round
	rate := c.world.Tuning().Player.RegenRate
	if e.IsMob() {
		rate = e.Template.RegenRate
	} else if master := e.Master(); master.IsPlayer() {
		rate *= content.Share(1 + master.Quirked.Recovery)
	}
	e.HP = min(e.Stats.Health, e.HP+formula.ShareOf(e.Stats.Health, rate))
	e.Mana = min(e.Stats.Mana, e.Mana+formula.ShareOf(e.Stats.Mana, rate))
}

// Restore makes e whole, with no effects.
func (c *Combat) Restore(e *world.Entity) {
	e.HP, e.Mana, e.Effects = e.Stats.Health, e.Stats.Mana, nil
	f := c.fighter(e)
	f.calmAt, f.rallyEnds = 0, 0
}

// SetHealth sets a living creature's health outright. 0 kills it.
func (c *Combat) SetHealth(e *world.Entity, hp int) {
	c.fighter(e).nextRegen = c.world.Tick + world.Round
	e.HP = min(max(hp, 0), e.Stats.Health)
	if e.HP == 0 {
		c.die(e, nil, "")
	}
}
