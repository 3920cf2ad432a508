package lead

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

// wayTo leads to the nearest of some rooms on this map, or else to the portal
// that reaches one of them through the fewest maps.
func wayTo(rooms []content.RoomID, s *replica.Snapshot) (Goal, bool) {
	var goals []Goal
	for _, id := range rooms {
		if room := s.Map.Room(id); room != nil {
			goals = append(goals, Goal{Pos: room.Area.Center()})
		}
	}
	directions := &s.Catalog.Directions
	var reached []content.MapID
	for _, room := range rooms {
		if m, known := directions.Rooms[room]; known {
			reached = append(reached, m)
		}
	}
	// The maps that lead to a room are gathered outwards from it, one crossing at a time.
	for known := 0; len(goals) == 0 && len(reached) > known; {
		for _, portal := range s.Map.Portals {
			if slices.Contains(reached, directions.Rooms[portal.To]) {
				goals = append(goals, Goal{Pos: portal.Area.Center(), Portal: true})
			}
		}
		known = len(reached)
		for from, exits := range directions.Portals {
			leads := slices.ContainsFunc(exits, func(to content.MapID) bool { return slices.Contains(reached[:known], to) })
			if leads && !slices.Contains(reached, from) {
				reached = append(reached, from)
			}
		}
	}
	return closest(goals, s)
}

func closest(goals []Goal, s *replica.Snapshot) (Goal, bool) {
	if len(goals) == 0 {
		return Goal{}, false
	}
	return slices.MinFunc(goals, func(a, b Goal) int { return cmp.Compare(a.Pos.DistanceTo(s.You.Pos), b.Pos.DistanceTo(s.You.Pos)) }), true
}
