package combat

import (
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Credit is a player's part in a kill.
type Credit struct {
	Player *world.Entity
	XP     int
	// Loots is set for the side that did the most damage.
	Loots bool
}

// side is a party in a fight, or a player with none.
type side struct {
	members []*world.Entity
	damage  int
}

// credits divides a mob's XP between the sides by damage done, and then within
// each. The side that did most comes first.
func (c *Combat) credits(mob *world.Entity) (credits []Credit) {
	if mob.IsMob() && mob.Template.Conjured {
		return nil
	}
	total := 0
	for _, t := range c.peek(mob).threats {
		total += t.damage
	}
	for i, s := range c.sides(mob) {
		perDamage := float64(mob.Stats.Experience) / float64(total)
		for _, member := range s.members {
			// Nobody gets less than their own blows would have earned them outside a party.
			worth := max(float64(s.damage)*c.portion(member, s.members, mob), float64(c.damageBy(member, mob)))
			credits = append(credits, Credit{Player: member, XP: int(math.Round(perDamage * worth)), Loots: i == 0})
		}
	}
	return credits
}

func (c *Combat) damageBy(player, mob *world.Entity) int {
	for _, t := range c.peek(mob).threats {
		if t.who == player {
			return t.damage
		}
	}
	return 0
}

// sides returns those who have a part in a kill, the most damage first.
func (c *Combat) sides(mob *world.Entity) (sides []side) {
	sideOf := func(player *world.Entity) int {
		return slices.IndexFunc(sides, func(s side) bool { return s.members[0].Allied(player) })
	}
	threats := slices.Clone(c.peek(mob).threats)
	slices.SortStableFunc(threats, func(a, b threat) int { return b.damage - a.damage })
	var counted []*world.Entity
	for _, t := range threats {
		i := sideOf(t.who)
		switch {
		case t.damage > 0 && t.who.IsPlayer():
			if i < 0 {
				i, sides = len(sides), append(sides, side{})
			}
		case t.helped == nil || c.CheckProtection(t.who, mob) != nil:
			continue
		case i < 0: // a healer who has since left the party keeps their part
			i = sideOf(t.helped)
		}
		if i >= 0 {
			sides[i].members, sides[i].damage = append(sides[i].members, t.who), sides[i].damage+t.damage
			counted = append(counted, t.who)
		}
	}
	for i := range sides {
		for _, member := range c.world.Party(sides[i].members[0]) {
			if !slices.Contains(counted, member) && c.attends(member, mob) {
				sides[i].members = append(sides[i].members, member)
			}
		}
	}
	slices.SortStableFunc(sides, func(a, b side) int { return b.damage - a.damage })
	return sides
}

// attends reports whether a party member is near a kill, or has just fallen near it.
func (c *Combat) attends(member, mob *world.Entity) bool {
	f, reach := c.peek(member), c.world.Tuning().Sharing.Range
	near := member.Distance(mob) <= reach || c.world.Tick < f.mourned && f.fellAt.Distance(mob.Body.At) <= reach
	return near && c.CheckProtection(member, mob) == nil
}

// portion returns a member's share of what their side has earned, which is at most all of it.
// The stronger get more than an even share, since the weaker speed them up less.
// The weaker get an even one, but of no greater a creature than suits their level.
func (c *Combat) portion(member *world.Entity, members []*world.Entity, mob *world.Entity) float64 {
	tuning, strength, top := c.world.Tuning().Sharing, 0, 0
	for _, other := range members {
		strength, top = strength+formula.KillXP(other.Level), max(top, other.Level)
	}
	n := float64(len(members))
	share := (1 + float64(tuning.Bonus)*(n-1)) * max(1/n, float64(formula.KillXP(member.Level))/float64(strength))
	return min(share, 1) * c.scaleDown(mob, min(top, mob.Level), member.Level+tuning.LevelGap)
}

// scaleDown returns the share of a mob's XP that goes as far through one level as all
// of it does through a higher one, but is no less than a plain mob of the lower pays.
func (c *Combat) scaleDown(mob *world.Entity, from, to int) float64 {
	if to >= from {
		return 1
	}
	levels := c.world.Tuning().LevelXP
	length := func(level int) float64 {
		level = min(level, formula.MaxLevel-1)
		return float64(levels.XP(level+1) - levels.XP(level))
	}
	return min(1, max(length(to)/length(from), float64(formula.KillXP(to))/float64(mob.Stats.Experience)))
}
