package movement

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// HoldFallenWhile has whoever falls while holding is true stay down until they are raised or released.
func (m *Movement) HoldFallenWhile(holding func() bool) { m.holding = holding }

// Held reports whether e is a fallen player who cannot return to the spawn point.
func (m *Movement) Held(e *world.Entity) bool {
	fallen := m.fallen.Get(e)
	return fallen != nil && fallen.Held
}

func (m *Movement) hold(player *world.Entity, at terrain.Point, cause game.Death) {
	m.world.Teleport(player, at)
	m.world.Send(player, m.fallen.Set(player, &game.Fallen{Cause: cause, Held: true}))
	m.world.TellNow(player, notice.HeldDown)
}

// LayDown holds a player who has just come back where they had fallen.
func (m *Movement) LayDown(player *world.Entity, at terrain.Point) {
	player.HP, player.Effects = 0, nil
	m.hold(player, at, game.Death{})
}

// Release has a Held player get up whole: after a victory where they lie, and otherwise at the spawn point.
func (m *Movement) Release(player *world.Entity, victory bool) {
	if !victory {
		m.world.Send(player, &m.fallen.Get(player).Cause)
		m.respawn(player)
		return
	}
	m.fallen.Delete(player)
	m.combat.Restore(player)
	m.world.Show(game.Happening{Deed: game.DeedRaise}, player, player)
	m.world.Tell(player, notice.UpAfterVictory)
}
