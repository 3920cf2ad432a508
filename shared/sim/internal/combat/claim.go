package combat

import (
	"slices"

	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// claimsEach is how many creatures a player can have claimed: one to tame, and one that has come at them meanwhile.
const claimsEach = 2

// claim is the right of the first to wound a tameable creature, and of their party, to tame it.
type claim struct {
	holder *world.Entity
	// since is moved on by each break, so that the claim has been held for until − since in all.
	since, until world.Tick
	live         bool
	// An ended claim is kept until forgotten, so that a new wound does not start its time anew.
	forgotten world.Tick
}

// Claimant returns who holds the claim on a mob, or nil.
func (c *Combat) Claimant(mob *world.Entity) *world.Entity {
	if claim := &c.peek(mob).claim; claim.live {
		return claim.holder
	}
	return nil
}

// outsider reports whether e, which may be nil, is a player or a pet whom a claim on mob shuts out.
// It goes by the parties as they are now, so a claim stays with its holder when one changes.
func (c *Combat) outsider(e, mob *world.Entity) bool {
	holder := c.Claimant(mob)
	return holder != nil && e != nil && !e.IsMob() && !holder.Allied(e)
}

// CheckClaim refuses a player who is shut out by the claim on a mob.
func (c *Combat) CheckClaim(player, mob *world.Entity) error {
	if c.outsider(player, mob) {
		return notice.Claimed(mob.Name, c.Claimant(mob).Name)
	}
	return nil
}

// pressClaim renews the claim of attacker's side on a mob, or starts it with a wound.
func (c *Combat) pressClaim(attacker, mob *world.Entity, wounded bool) {
	f, player, tuning := c.fighter(mob), attacker.Master(), &c.world.Tuning().Taming
	if attacker.IsMob() || c.outsider(attacker, mob) {
		return
	}
	now, longest := c.world.Tick, world.Ticks(tuning.ClaimMaxSeconds)
	if !f.claim.live {
		if !wounded || tuning.ClaimSeconds == 0 || !mob.Alive() || !player.Alive() || !c.world.Tameable(mob) {
			return
		}
		// What a blow only catches in passing is claimed by those who have no other.
		if c.Foe(attacker) != mob && (c.hasClaim(player) || c.Foe(player) != nil && c.world.Tameable(c.Foe(player))) {
			return
		}
		since := now
		if last := f.claim; now < last.forgotten && (last.holder.Allied(player) || last.holder.Name == player.Name) {
			since -= last.until - last.since
		}
		if now >= since+longest {
			return
		}
		f.claim = claim{since: since, live: true}
		c.grantClaim(player, mob)
	}
	f.claim.until = min(now+world.Ticks(tuning.ClaimSeconds), f.claim.since+longest)
}

func (c *Combat) hasClaim(player *world.Entity) bool {
	return slices.ContainsFunc(c.peek(player).claims[:], func(mob *world.Entity) bool { return c.Claimant(mob) == player })
}

// grantClaim makes a player the holder of a mob's claim. With too many, they lose their oldest.
func (c *Combat) grantClaim(player, mob *world.Entity) {
	f, held := c.fighter(player), append(make([]*world.Entity, 0, claimsEach), mob)
	for _, other := range f.claims {
		switch {
		case other == mob || c.Claimant(other) != player:
		case len(held) < claimsEach:
			held = append(held, other)
		default:
			c.endClaim(other, c.fighter(other))
		}
	}
	clear(f.claims[copy(f.claims[:], held):])
	c.fighter(mob).claim.holder = player
	c.world.TellNow(player, notice.YouClaim(mob.Name))
}

func (c *Combat) endClaim(mob *world.Entity, f *fighter) {
	if f.claim.live {
		now := c.world.Tick
		f.claim.live, f.claim.until, f.claim.forgotten = false, now, now+world.Ticks(c.world.Tuning().Taming.ClaimMaxSeconds)
		c.world.TellNow(f.claim.holder, notice.ClaimEnded(mob.Name))
	}
}

// giveUpClaims ends the claims of a player who has fallen or is leaving. Each goes
// to a member of their party who is in that fight, if there is one.
func (c *Combat) giveUpClaims(player *world.Entity) {
	for _, mob := range c.peek(player).claims {
		if c.Claimant(mob) != player {
			continue
		}
		f := c.fighter(mob)
		heir := slices.IndexFunc(f.threats, func(t threat) bool {
			return t.who != player && t.who.Alive() && t.who.Allied(player) && t.who.Destination == ""
		})
		if heir < 0 {
			c.endClaim(mob, f)
		} else {
			c.grantClaim(f.threats[heir].who, mob)
		}
	}
}

// reportSpared tells a player why a blow of their side has left a claimed creature standing.
func (c *Combat) reportSpared(attacker, mob *world.Entity) {
	if c.outsider(attacker, mob) {
		c.world.TellNow(attacker.Master(), notice.CannotFinish(mob.Name, c.Claimant(mob).Name))
	}
}

// describeClaim returns what /look adds about a claimed creature, or nil.
func (c *Combat) describeClaim(e *world.Entity) *notice.Notice {
	if holder := c.Claimant(e); holder != nil {
		return notice.LookAtClaim(e.Name, holder.Name)
	}
	return nil
}
