package content

import (
	"iter"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/spatial"
	"github.com/wildbond/wildbond/shared/terrain"
)

// fewPlaces is how many rooms and portals are as quick to go through as to look up.
const fewPlaces = 64

// MapIndex finds a map's rooms and portals without going through them all.
type MapIndex struct {
	rooms, portals spatial.Index
	byID           map[RoomID]int
	byZone         map[ZoneID][]int
}

// Reindex sets Index for the rooms and portals that the map has now.
func (m *Map) Reindex() {
	if m.Index = nil; len(m.Rooms)+len(m.Portals) <= fewPlaces {
		return
	}
	x := &MapIndex{byID: make(map[RoomID]int, len(m.Rooms)), byZone: map[ZoneID][]int{}}
	for i := range m.Rooms {
		room := &m.Rooms[i]
		x.rooms.Add(i, room.Area)
		if _, taken := x.byID[room.ID]; !taken {
			x.byID[room.ID] = i
		}
		if room.Zone != "" {
			x.byZone[room.Zone] = append(x.byZone[room.Zone], i)
		}
	}
	for i, portal := range m.Portals {
		x.portals.Add(i, portal.Area)
	}
	m.Index = x
}

// Room returns the map's room of an id, or nil.
func (m *Map) Room(id RoomID) *Room {
	if m.Index != nil {
		if i, ok := m.Index.byID[id]; ok {
			return &m.Rooms[i]
		}
		return nil
	}
	for i := range m.Rooms {
		if m.Rooms[i].ID == id {
			return &m.Rooms[i]
		}
	}
	return nil
}

// RoomAt returns the room that p is over, or nil. Where rooms overlap, the
// smallest wins, and of equal ones the first.
func (m *Map) RoomAt(p terrain.Point) (found *Room) {
	first := 0
	consider := func(i int) {
		room := &m.Rooms[i]
		if terrain.Inside(room.Area, p) && (found == nil || room.size() < found.size() || room.size() == found.size() && i < first) {
			found, first = room, i
		}
	}
	if m.Index == nil {
		for i := range m.Rooms {
			consider(i)
		}
		return found
	}
	for i := range m.Index.rooms.Near(gmath.Rect{Min: p.Vec(), Max: p.Vec()}) {
		consider(i)
	}
	return found
}

func (r *Room) size() float64 { return r.Area.Width() * r.Area.Height() }

// PortalAt returns the first portal that p is over, or nil.
func (m *Map) PortalAt(p terrain.Point) *Portal {
	first := -1
	if m.Index == nil {
		first = slices.IndexFunc(m.Portals, func(portal Portal) bool { return terrain.Inside(portal.Area, p) })
	} else {
		for i := range m.Index.portals.Near(gmath.Rect{Min: p.Vec(), Max: p.Vec()}) {
			if (first < 0 || i < first) && terrain.Inside(m.Portals[i].Area, p) {
				first = i
			}
		}
	}
	if first < 0 {
		return nil
	}
	return &m.Portals[first]
}

// maxPortalsShown bounds what portals that are heaped on one spot cost a frame.
const maxPortalsShown = 256

// PortalsShown yields the portals to draw in a view of the map: those that reach into it, up to 256.
func (m *Map) PortalsShown(view gmath.Rect) iter.Seq[Portal] {
	return func(yield func(Portal) bool) {
		shown := 0
		offer := func(i int) bool {
			if !m.Portals[i].Area.Intersects(view) {
				return true
			}
			shown++
			return yield(m.Portals[i]) && shown < maxPortalsShown
		}
		if m.Index != nil {
			m.Index.portals.Near(view)(offer)
			return
		}
		for i := range m.Portals {
			if !offer(i) {
				return
			}
		}
	}
}

// Covered returns the indexes in m.Rooms, in order, of the rooms that a rule Covers.
func (c *Catalog) Covered(rule LoaderRule, m *Map) (rooms []int) {
	if m.Index == nil {
		for i := range m.Rooms {
			if c.Covers(rule, &m.Rooms[i]) {
				rooms = append(rooms, i)
			}
		}
		return rooms
	}
	named := append([]RoomID{rule.Room}, rule.HauntRooms()...)
	if path := c.Paths[rule.Path]; path != nil {
		named = append(named, path.Rooms...)
	}
	rooms = slices.Clone(m.Index.byZone[rule.Zone])
	for _, id := range named {
		if i, ok := m.Index.byID[id]; ok {
			rooms = append(rooms, i)
		}
	}
	slices.Sort(rooms)
	return slices.Compact(rooms)
}
