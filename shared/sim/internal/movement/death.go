package movement

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// fall leaves a dead player lying if somebody could raise them, or if they must be held. Otherwise they respawn at once.
func (m *Movement) fall(death combat.Died) {
	w, player, cause := m.world, death.Victim, game.Death{Ability: death.Ability}
	if m.movers.Get(player) == nil {
		return
	}
	if killer := death.Killer; killer != nil && killer.IsMob() && !killer.Invisible() {
		cause.Killer, cause.Entity, cause.Level = killer.Name, killer.Template.ID, uint8(killer.Level)
	}
	m.combat.Disengage(player)
	rescuer, wait := m.combat.Rescuer(player), w.Tuning().Combat.FallenSeconds
	switch {
	case m.holding():
		m.hold(player, player.Body.At.WithZ(0), cause)
	case rescuer == nil || wait == 0:
		w.Send(player, &cause)
		m.respawn(player)
		return
	default:
		w.Teleport(player, player.Body.At.WithZ(0))
		w.Send(player, m.fallen.Set(player, &game.Fallen{Cause: cause, Until: uint32(w.Tick + world.Ticks(wait))}))
		w.TellNow(player, notice.YouFell(rescuer.Name, wait))
	}
	for _, member := range w.Party(player) {
		if member != player {
			w.TellNow(member, notice.MemberFell(player.Name))
		}
	}
}

// wakeFallen ends the wait of those whose time is up, or whom nobody is left to raise.
func (m *Movement) wakeFallen() {
	for player, fallen := range m.fallen.All() {
		if fallen.Held {
			continue
		}
		if uint32(m.world.Tick) >= fallen.Until || m.world.Due(player, motion.TicksPerSecond) && m.combat.Rescuer(player) == nil {
			m.world.Send(player, &fallen.Cause)
			m.respawn(player)
		}
	}
}

func (m *Movement) stopWaiting(player *world.Entity) error {
	if m.fallen.Get(player) == nil {
		return notice.YouAreStanding
	}
	if m.Held(player) {
		return notice.StillHeld
	}
	m.respawn(player)
	return nil
}

// respawn returns a dead player, whole, at the spawn point.
func (m *Movement) respawn(player *world.Entity) {
	m.fallen.Delete(player)
	m.combat.Restore(player)
	m.world.Teleport(player, m.world.SpawnPoint())
	m.pets.Recall(player)
	m.world.Tell(player, notice.YouDied)
}

// resumesAt returns where a player who left now would come back. For the fallen
// that is the spawn point, so that logging out is no way to get up where they lie.
func (m *Movement) resumesAt(player *world.Entity) place {
	body := player.Body
	if player.HP == 0 {
		body.At = m.world.SpawnPoint()
	}
	return placeOf(m.world.Map, body)
}
