package scenario_test

import (
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

// unwatched returns a map's ground with a wall wherever a mob is sure to see from a room.
func unwatched(m *content.Map, room gmath.Rect, sight float64) *terrain.Grid {
	grid, cells := m.Grid(), slices.Clone(m.Obstacles)
	corners := []gmath.Vec{room.Min, room.Max, {X: room.Min.X, Y: room.Max.Y}, {X: room.Max.X, Y: room.Min.Y}}
	for i := range cells {
		at := gmath.Vec{X: float64(i%m.Width) + 0.5, Y: float64(i/m.Width) + 0.5}
		if !slices.ContainsFunc(corners, func(from gmath.Vec) bool {
			return from.DistanceTo(at) > sight || !grid.Sees(terrain.PointAt(from), terrain.PointAt(at))
		}) {
			cells[i] = terrain.Cliff
		}
	}
	return terrain.NewGrid(m.Width, cells)
}

func TestNoBundledBossCanBeWalkedPastUnseen(t *testing.T) {
	catalog, bosses := bundledWorld(t), 0
	for id, mob := range catalog.Entities {
		if !mob.Boss {
			continue
		}
		bosses++
		lair := homesOf(catalog, id)[0]
		m, entrance := lair.on, terrain.PointAt(lair.on.Spawn)
		first, last := []gmath.Rect{m.Portals[0].Area}, []gmath.Rect{m.Portals[len(m.Portals)-1].Area}
		hidden := unwatched(m, lair.room.Area, catalog.World.Combat.SightRange)
		want(t, "a way to the far exit, past "+mob.Name, m.Grid().WalksTo(last)(entrance), true)
		want(t, "a way to the far exit, unseen by "+mob.Name, hidden.WalksTo(last)(entrance), false)
		want(t, "a way to the near exit, unseen by "+mob.Name, hidden.WalksTo(first)(entrance), true)
	}
	want(t, "bosses", bosses, 4)
}
