package loop

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
)

// reach is how far a room's tune follows a player out of it, in blocks, so that walking along its edge changes nothing.
const reach = 2

// Guide finds the tune of a player's place. Its zero value is ready to use.
type Guide struct {
	// rooms are those of the map that set a tune in loops.
	loops *content.Loops
	m     *content.Map
	rooms []*content.Room
	// held is the room whose tune was last chosen, if any.
	held content.RoomID
}

// TuneAt returns the tune of the smallest room around pos that sets one, or else the map's.
func (g *Guide) TuneAt(loops *content.Loops, m *content.Map, pos gmath.Vec) content.Tune {
	if loops != g.loops || m != g.m {
		g.loops, g.m, g.rooms = loops, m, nil
		for i := range m.Rooms {
			if loops.Rooms[m.Rooms[i].ID] != "" {
				g.rooms = append(g.rooms, &m.Rooms[i])
			}
		}
	}
	var best content.RoomID
	var least float64
	for _, room := range g.rooms {
		area, size := room.Area, room.Area.Width()*room.Area.Height()
		if margin := (gmath.Vec{X: reach, Y: reach}); room.ID == g.held {
			area = gmath.Rect{Min: area.Min.Sub(margin), Max: area.Max.Add(margin)}
		}
		if area.Contains(pos) && (best == "" || size < least || size == least && room.ID == g.held) {
			best, least = room.ID, size
		}
	}
	if g.held = best; best == "" {
		return loops.Tunes[loops.Maps[m.ID]]
	}
	return loops.Tunes[loops.Rooms[best]]
}
