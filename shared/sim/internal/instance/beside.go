package instance

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// goBeside takes an admin to a player, or to the door of a run that the admin is not in.
func (in *Instance) goBeside(admin *world.Entity, m *game.GoBeside) error {
	w, to := in.world, in.world.Catalog.Maps[m.Map]
	switch {
	case admin.Role != game.RoleAdmin:
		return notice.GoingBesideIsForAdmins
	case admin.Destination != "":
		return notice.Departing
	case to == nil:
		return notice.BetweenMaps(m.Name)
	case m.Map == w.Map.ID && m.Instance == in.number:
		w.Teleport(admin, m.At)
	case w.Catalog.RulesOf(m.Map).Instanced:
		if err := in.movement.SendTo(admin, w.Catalog.WayOut(m.Map)); err != nil {
			return err
		}
		w.Tell(admin, notice.AtDoorOfRun(m.Name, to.Name))
		return nil
	default:
		r := in.records.Get(admin)
		r.Switched = m.Map == w.Map.ID
		r.Visits = append(slices.DeleteFunc(r.Visits, func(v Visit) bool { return v.Map == m.Map }), Visit{Map: m.Map, Number: m.Instance})
		in.movement.DepartTo(admin, to, m.At)
	}
	w.Tell(admin, notice.WentTo(m.Name))
	return nil
}
