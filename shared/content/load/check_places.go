package load

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/terrain"
)

// placedRoom is a room with its map.
type placedRoom struct {
	*content.Room
	m  *content.Map
	at position
}

// atlas finds rooms on every map. Of rooms that share an id it holds the first.
type atlas struct {
	rooms map[content.RoomID]placedRoom
	zones map[content.ZoneID][]placedRoom
}

// checkPlaces finds what is wrong between maps and what names their rooms.
func (l *loading) checkPlaces() {
	for _, m := range l.catalog.Maps {
		l.closePortals(m)
	}
	a := l.indexRooms()
	for _, m := range l.catalog.Maps {
		l.checkPortals(a, m)
	}
	l.checkDungeons(a)
	l.checkTrials(a)
	l.checkThings(a)
	for id, path := range l.catalog.Paths {
		l.checkPath(a, defOf(l, pathsFolder, id), path)
	}
	for id, loader := range l.catalog.Loaders {
		for i, rule := range loader.Rules {
			l.checkLoaderRule(a, defOf(l, loadersFolder, id), fmt.Sprintf("rules[%d]", i), rule)
		}
	}
}

func (l *loading) indexRooms() atlas {
	a := atlas{map[content.RoomID]placedRoom{}, map[content.ZoneID][]placedRoom{}}
	for _, id := range source.SortedKeys(l.catalog.Maps) {
		m := l.catalog.Maps[id]
		for i := range m.Rooms {
			room := placedRoom{&m.Rooms[i], m, l.places[id].Rooms[i]}
			if first, taken := a.rooms[room.ID]; taken {
				at, other := newerFirst(l, room.at, first.at, first.at, string(room.ID))
				l.Errorf(at, "the room id %q is already used at %s; room ids are unique over all maps", room.ID, other)
				continue
			}
			// A portal that is closed would open, and lead here.
			if off := l.disabledMapWith(place{Room: room.ID}); off != nil && l.Gains(room.at, string(room.ID)) {
				l.Errorf(room.at, "the room id %q is already used on the disabled map %q", room.ID, off.ID)
			}
			a.rooms[room.ID] = room
			if zone := a.zones[room.Zone]; len(zone) > 0 && zone[0].m != m {
				later, first := newerFirst(l, room, zone[0], zone[0].at, string(room.Zone))
				l.Errorf(later.at, "the zone %q is already on the map %q (%s); a zone stays on one map", room.Zone, first.m.ID, first.at)
			} else if room.Zone != "" {
				a.zones[room.Zone] = append(zone, room)
			}
		}
	}
	return a
}

// closePortals takes out the portals to disabled maps, so that a host can switch
// a map off without redrawing its neighbours. It changes a copy, since loads share m.
func (l *loading) closePortals(m *content.Map) {
	if len(l.disabledMaps) == 0 {
		return
	}
	left, places := *m, l.places[m.ID]
	left.Portals, places.Portals = nil, nil
	for i, portal := range m.Portals {
		at := l.places[m.ID].Portals[i]
		room, _ := l.catalog.Room(portal.To)
		if off := l.disabledMapWith(place{Room: portal.To}); room == nil && off != nil && !l.Gains(at, string(portal.To)) {
			l.Warnf(at, "this portal is closed, because the map %q is disabled", off.ID)
		} else {
			left.Portals, places.Portals = append(left.Portals, portal), append(places.Portals, at)
		}
	}
	if len(left.Portals) < len(m.Portals) {
		left.Reindex()
		l.catalog.Maps[m.ID], l.places[m.ID] = &left, places
	}
}

func (l *loading) checkPortals(a atlas, m *content.Map) {
	for i, portal := range m.Portals {
		at := l.places[m.ID].Portals[i]
		room, known := a.rooms[portal.To]
		if !known {
			if err := l.findPlace(at, place{Room: portal.To}); err != nil {
				l.Errorf(at, "to: %v", err)
			}
			continue
		}
		if err := l.refuseReplacedPlace(at, "room", string(portal.To), room.m); err != nil {
			l.Errorf(at, "to: %v", err)
		} else if room.m.PortalAt(terrain.PointAt(room.Area.Center())) != nil {
			l.Errorf(at, "to: the centre of the room %q is in a portal, so a traveller would be sent straight on", portal.To)
		} else if !l.canStandIn(room) {
			l.Errorf(at, "to: the room %q has nowhere to stand", portal.To)
		}
	}
}

func (l *loading) canStandIn(room placedRoom) bool {
	grid, area := room.m.Grid(), room.Area
	for y := int(area.Min.Y); float64(y) < area.Max.Y; y++ {
		for x := int(area.Min.X); float64(x) < area.Max.X; x++ {
			if p := terrain.PointAt(gmath.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}); terrain.Inside(area, p) && grid.Fits(p) {
				return true
			}
		}
	}
	return !l.places[room.m.ID].Solid
}

func (l *loading) checkPath(a atlas, def *definition, path *content.Path) {
	var rooms []placedRoom
	for i, id := range path.Rooms {
		room, known := a.rooms[id]
		if !known {
			return
		}
		if rooms = append(rooms, room); room.m != rooms[0].m {
			l.Errorf(def.at(fmt.Sprintf("rooms[%d]", i)), "the room %q is on the map %q, but %q is on %q; a path stays on one map",
				id, room.m.ID, rooms[0].ID, rooms[0].m.ID)
			return
		}
		if room.NoRoam {
			l.Warnf(def.at(fmt.Sprintf("rooms[%d]", i)), "no mob will walk into or out of the room %q, which is noRoam (%s)", id, room.at)
		}
	}
	if len(rooms) == 0 || !l.places[rooms[0].m.ID].Solid {
		return
	}
	reached := reachedFromFirst(rooms)
	for i, room := range rooms {
		if !reached[room.ID] {
			l.Errorf(def.at(fmt.Sprintf("rooms[%d]", i)), "the room %q is not connected to %q by the rooms of this path; add those between them", room.ID, rooms[0].ID)
		}
	}
}

func reachedFromFirst(rooms []placedRoom) map[content.RoomID]bool {
	grid := rooms[0].m.Grid()
	reached := map[content.RoomID]bool{rooms[0].ID: true}
	for queue := []placedRoom{rooms[0]}; len(queue) > 0; queue = queue[1:] {
		for _, next := range rooms {
			if !reached[next.ID] && grid.Connected(queue[0].Area, next.Area) {
				reached[next.ID] = true
				queue = append(queue, next)
			}
		}
	}
	return reached
}

func (l *loading) checkLoaderRule(a atlas, def *definition, key string, rule content.LoaderRule) {
	if !def.sound(key+".room", key+".zone", key+".path", key+".haunts") {
		return
	}
	named := slices.DeleteFunc([]string{string(rule.Room), string(rule.Zone), string(rule.Path)}, func(id string) bool { return id == "" })
	if rule.At != (content.Spot{}) && rule.Room == "" {
		l.Errorf(def.at(key+".at"), "%s.at is only for a rule with a room", key)
	} else if room, known := a.rooms[rule.Room]; known && rule.At != (content.Spot{}) {
		l.checkSpot(def, key, room, rule.At)
	}
	if len(rule.HauntRooms()) > 0 {
		if l.checkHaunts(a, def, key, rule); len(named) > 0 {
			l.Errorf(def.at(key), "%s has haunts, so it takes no room, zone or path", key)
		}
		return
	}
	if rule.Trail != "" {
		l.Errorf(def.at(key+".trail"), "%s.trail is only for a rule with haunts", key)
	} else if def.binding.Written(key + ".staySeconds") {
		l.Warnf(def.at(key+".staySeconds"), "%s.staySeconds does nothing without haunts", key)
	}
	if len(named) != 1 {
		l.Errorf(def.at(key), "%s needs exactly one of room, zone and path, but has %d", key, len(named))
		return
	}
	noun, rooms := "zone", a.zones[rule.Zone]
	if room, known := a.rooms[rule.Room]; known {
		noun, rooms = "room", []placedRoom{room}
	}
	if path := l.catalog.Paths[rule.Path]; path != nil {
		noun = "path"
		for _, id := range path.Rooms {
			if room, known := a.rooms[id]; known {
				rooms = append(rooms, room)
			}
		}
	}
	if len(rooms) > 0 && !slices.ContainsFunc(rooms, l.canStandIn) {
		l.Errorf(def.at(key+"."+noun), "%s.%s: the %[2]s %[3]q has nowhere to stand", key, noun, named[0])
	}
	if noun == "zone" && len(rooms) > 0 && !slices.ContainsFunc(rooms, func(r placedRoom) bool { return !r.NoRoam }) {
		l.Warnf(def.at(key+".zone"), "%s.zone: every room of the zone %q is noRoam, so each mob stays in the one where it is loaded", key, rule.Zone)
	}
}
