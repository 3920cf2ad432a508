package combat

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Healed says that an ability has given health back.
type Healed struct {
	world.Past
	Healer, Patient *world.Entity
	Ability         content.AbilityID
	Amount          int
}

// Raised says that a fallen player has got up where they lay.
type Raised struct {
	world.Past
	Player *world.Entity
}

// aim returns whom a player's ability is for. Selecting a friend leaves the player
// their fight: what harms goes to their own foe, or else to the friend's.
func (c *Combat) aim(player *world.Entity, a *content.Ability) (foe, friend *world.Entity) {
	foe = c.selection.Of(player)
	if foe != nil && player.Allied(foe) {
		friend, foe = foe, cmp.Or(c.Foe(player), c.Foe(foe))
		if a.Has(content.EffectTaunt) {
			foe = cmp.Or(c.assailant(player, friend), c.Foe(friend), foe)
		} else if foe == nil {
			foe = c.assailant(player, friend)
		}
	}
	if a.Has(content.EffectRaise) && (friend == nil || friend.Alive()) {
		fallen := c.world.Nearest(player, game.ViewDistance, func(e *world.Entity) bool { return e.IsPlayer() && !e.Alive() && player.Allied(e) })
		friend = cmp.Or(fallen, friend)
	}
	return foe, friend
}

// assailant returns the mob nearest to a player of those that are on a friend, or nil.
// What a pet attacks is on it, since it strikes back.
func (c *Combat) assailant(player, friend *world.Entity) *world.Entity {
	if foe := c.Foe(friend); friend.IsPet() && foe != nil {
		return foe
	}
	return c.world.Nearest(player, game.ViewDistance, func(e *world.Entity) bool { return e.IsMob() && c.Foe(e) == friend.Master() })
}

// CanHelp returns why an ability cannot land on a friend, who may be nil.
func (c *Combat) CanHelp(user *world.Entity, a *content.Ability, friend *world.Entity) error {
	switch raises := a.Has(content.EffectRaise); {
	case friend == nil && raises:
		return notice.NobodyToRaise
	case friend == nil:
		return nil
	case !friend.Present() || !user.IsMob() && !user.Allied(friend):
		return notice.FriendGone(friend.Name)
	case raises && (friend.Alive() || !friend.IsPlayer()):
		return notice.FriendStanding(friend.Name)
	case !raises && !friend.Alive():
		return notice.FriendFallen(friend.Name)
	case user.Secluded(friend):
		return notice.FriendDuelling(friend.Name)
	case user.Distance(friend) > a.Range:
		return notice.OutOfRange(friend.Name, a.Name)
	case friend.Owner == user && user.Airborne():
		return nil // it flies beside them
	case user.Airborne():
		return notice.TooHighToHelp(friend.Name)
	case !c.InReach(user, friend, a.Range):
		return notice.NoLineOfSight(friend.Name)
	}
	return nil
}

// support applies a heal, mana, a shield or a buff. friend may be nil.
func (c *Combat) support(user, friend *world.Entity, a *content.Ability, effect content.Effect) {
	amount := effect.Power
	if effect.Type != content.EffectBuff {
		amount = float64(whole(cmp.Or(effect.Amount, potency(user, a.Spell)*effect.Power)))
	}
	for _, e := range c.beneficiaries(user, cmp.Or(friend, user), a, effect.Radius, effect.Type) {
		switch effect.Type {
		case content.EffectHeal:
			c.heal(user, e, a.ID, int(amount))
		case content.EffectMana:
			c.refresh(e, a, cmp.Or(whole(effect.Amount), formula.ShareOf(e.Stats.Mana, effect.Power)))
		default:
			c.afflict(e, lasting(user, a, effect, amount))
			c.reportBoon(user, e, a)
		}
		// Or a healer would regain mana all through a friend's fight.
		if earnsPart(user, e) && c.Fighting(e) {
			c.keepInCombat(user)
			reveal(user)
		}
	}
}

// refresh gives a creature mana back.
func (c *Combat) refresh(e *world.Entity, a *content.Ability, amount int) {
	gained := min(amount, e.Stats.Mana-e.Mana)
	e.Mana += gained
	if e.IsPlayer() {
		c.world.TellNow(e, notice.RestoresYourMana(a.Name, gained))
	} else {
		c.world.TellNow(e.Master(), notice.RestoresMana(a.Name, gained, e.Name))
	}
}

// beneficiaries returns whom a heal, shield or buff lands on when it is aimed at chosen.
// Unlike an ability's heal, an item is not shared between a player and their pet.
func (c *Combat) beneficiaries(user, chosen *world.Entity, a *content.Ability, radius float64, kind content.EffectType) (found []*world.Entity) {
	if _, isItem := a.ID.Item(); isItem && radius == 0 {
		return []*world.Entity{chosen}
	}
	for e := range c.world.Near(user.Body.At, cmp.Or(radius, a.Range)) {
		var lands bool
		switch {
		case radius > 0:
			lands = e == user || c.sidesWith(user, e) && c.InReach(user, e, radius)
		case kind == content.EffectHeal:
			lands = e.Master() == chosen.Master()
		default:
			lands = e == chosen || e == user.Owner && user.Distance(e) <= a.Range
		}
		if lands && e.Alive() && !user.Secluded(e) {
			found = append(found, e)
		}
	}
	return found
}

// sidesWith reports whether e is in user's party or, among mobs, of its core faction and not at odds with it.
func (c *Combat) sidesWith(user, e *world.Entity) bool {
	if user.IsMob() && e.IsMob() {
		return e.Faction == user.Faction && !c.Resents(user, e) && !c.Resents(e, user)
	}
	return user.Allied(e)
}

// earnsPart reports whether helper, who may be nil, is helping another player or their pet.
// Looking after oneself and one's pet earns neither a part in a kill nor anger.
func earnsPart(helper, patient *world.Entity) bool {
	return helper.Present() && !helper.IsMob() && helper.Master() != patient.Master() && helper.Master().Alive()
}

// heal mends a patient. What it restores is divided between the mobs that they are fighting.
func (c *Combat) heal(user, patient *world.Entity, ability content.AbilityID, amount int) {
	mended := min(amount, patient.Stats.Health-patient.HP)
	patient.HP += mended
	c.world.Show(game.Happening{Deed: game.DeedHeal, Amount: int32(mended), Ability: ability}, user, patient)
	c.world.Emit(Healed{Healer: user, Patient: patient, Ability: ability, Amount: mended})
	if mended == 0 || !earnsPart(user, patient) {
		return
	}
	mobs := slices.DeleteFunc(slices.Collect(c.world.Near(patient.Body.At, game.ViewDistance)), func(e *world.Entity) bool {
		return !c.Resents(e, patient.Master())
	})
	for _, mob := range mobs {
		c.addHelp(mob, user, patient, float64(mended)/float64(len(mobs)))
	}
}

// raise has a fallen player get up with a share of their health and mana.
func (c *Combat) raise(user, fallen *world.Entity, share float64) {
	if fallen.Alive() {
		return
	}
	fallen.HP, fallen.Mana = formula.ShareOf(fallen.Stats.Health, share), max(fallen.Mana, formula.ShareOf(fallen.Stats.Mana, share))
	c.fighter(fallen).nextRegen = c.world.Tick + world.Round
	c.world.Show(game.Happening{Deed: game.DeedRaise}, user, fallen)
	c.world.TellNow(user, notice.YouRaise(fallen.Name))
	c.world.TellNow(fallen, notice.RaisesYou(user.Name))
	c.world.Emit(Raised{Player: fallen})
}

// Rescuer returns a living member of a fallen player's party who is on this map and can raise them, or nil.
func (c *Combat) Rescuer(fallen *world.Entity) *world.Entity {
	for _, member := range c.world.Party(fallen) {
		if member.Alive() && c.Revives(member) {
			return member
		}
		for a := range c.Known(member) {
			if member.Alive() && a.Has(content.EffectRaise) {
				return member
			}
		}
	}
	return nil
}
