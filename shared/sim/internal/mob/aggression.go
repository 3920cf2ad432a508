package mob

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Aggressive reports whether a mob would attack other unprovoked.
func Aggressive(mob, other *world.Entity) bool {
	if !other.IsPlayer() && !other.IsMob() || combat.Friendly(other) {
		return false
	}
	switch mob.Template.Aggression {
	case content.AttacksAll:
		return true
	case content.AttacksPlayers:
		return other.IsPlayer()
	case content.Normal:
		for faction, standing := range mob.Standings {
			if standing > 0 && other.Standings[faction] < 0 {
				return true
			}
		}
		return mob.Faction != "" && other.Faction != "" && mob.Faction != other.Faction
	default:
		return false
	}
}

// Notices reports whether a mob is aware of other, who may be sneaking.
func Notices(mob, other *world.Entity) bool {
	return mob.Template.Traits.Keen || !combat.Sneaking(other)
}

// pickFight gives a mob a grudge against the nearest prey that it sees.
func (m *Manager) pickFight(e *world.Entity) {
	if a := e.Template.Aggression; a == content.Passive || a == content.Friendly {
		return
	}
	w := m.world
	if prey := w.Nearest(e, w.Tuning().Combat.SightRange, func(other *world.Entity) bool { return m.preysOn(e, other) && !m.calmed(e, other) }); prey != nil {
		m.combat.Provoke(e, prey)
	}
}

// calmed reports whether the quirks of a player's pet keep a mob from attacking at this distance.
func (m *Manager) calmed(e, other *world.Entity) bool {
	return other.IsPlayer() && other.Quirked.Calm > 0 && m.world.Tameable(e) &&
		e.Distance(other) >= m.world.Tuning().Combat.SightRange*(1-other.Quirked.Calm)
}

// preysOn reports whether a mob would attack other, if it were within sight range.
func (m *Manager) preysOn(e, other *world.Entity) bool {
	// Prey that flies out of reach would only set off a chase that ends at once.
	return Aggressive(e, other) && Notices(e, other) && !other.Airborne() && m.combat.CanHurt(e, other) &&
		m.combat.CheckProtection(other.Master(), e) == nil && // they could not fight back
		!m.sheltered(e, other) && m.world.Ground.Sees(e.Body.At, other.Body.At)
}

// Menace returns the nearest mob that would attack a player if it came some blocks nearer, or nil.
func (m *Manager) Menace(player *world.Entity, blocks float64) *world.Entity {
	return m.world.Nearest(player, m.world.Tuning().Combat.SightRange+blocks, func(e *world.Entity) bool {
		return e.IsMob() && !e.Invisible() && m.preysOn(e, player)
	})
}

// sheltered reports whether other is in a safe room that the mob is not in.
func (m *Manager) sheltered(mob, other *world.Entity) bool {
	room := m.world.Map.RoomAt(other.Body.At)
	return room != nil && room.Safe && room != m.world.Map.RoomAt(mob.Body.At)
}
