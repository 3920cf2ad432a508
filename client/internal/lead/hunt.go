package lead

import (
	"slices"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/terrain"
)

// In blocks.
const (
	// sighted is how near a hunted creature must be for the needle to give it away.
	sighted = 10
	// searchedWithin is how near its trail a haunt counts as searched.
	searchedWithin = 3
)

// hunt leads from haunt to haunt, and along the trails that the player reads.
type hunt struct {
	searched []content.RoomID
	read     *game.Trail
}

// found reports whether the player is near a creature, or in its room.
func found(e *replica.Entity, s *replica.Snapshot) bool {
	if e.Pos.DistanceTo(s.You.Pos) <= sighted {
		return true
	}
	room := s.Map.RoomAt(terrain.PointAt(e.Pos))
	return room != nil && inside(room, &s.You)
}

// next leads to one of a creature's haunts. Once all are searched it starts again.
func (h *hunt) next(haunts []content.RoomID, s *replica.Snapshot) (Goal, bool) {
	if s.Trail != h.read {
		if h.read = s.Trail; h.read != nil {
			h.searched = append(slices.DeleteFunc(h.searched, func(id content.RoomID) bool { return id == h.read.To }), h.read.From)
		}
	}
	left := slices.DeleteFunc(slices.Clone(haunts), func(id content.RoomID) bool { return slices.Contains(h.searched, id) })
	if h.read != nil && slices.Contains(left, h.read.To) {
		left = []content.RoomID{h.read.To}
	}
	if len(left) == 0 {
		h.searched, left = nil, haunts
	}
	goal, ok := wayTo(left, s)
	for _, id := range left {
		room := s.Map.Room(id)
		if room == nil || room.Area.Center() != goal.Pos || !inside(room, &s.You) {
			continue
		}
		trail, seen := nearest(s, func(e *replica.Entity) bool { return e.Thing == content.ThingTrail && inside(room, e) })
		if seen {
			goal = trail
		}
		if !seen || goal.Pos.DistanceTo(s.You.Pos) <= searchedWithin {
			h.searched = append(h.searched, id)
		}
		break
	}
	return goal, ok
}

func inside(room *content.Room, e *replica.Entity) bool {
	return terrain.Inside(room.Area, terrain.PointAt(e.Pos))
}

func hunted(kind content.EntityID, s *replica.Snapshot) bool {
	return slices.Contains(s.Catalog.Directions.Hunted, kind)
}
