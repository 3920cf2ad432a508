package check

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/terrain"
)

// placedRoom is a room with its map.
type placedRoom struct {
	*content.Room
	m  *content.Map
	at yamlfile.Position
}

// atlas finds rooms on every map. Of rooms that share an id it holds the first.
type atlas struct {
	rooms map[content.RoomID]placedRoom
	zones map[content.ZoneID][]placedRoom
}

// checkPlaces finds what is wrong between maps and what names their rooms.
func (ch *checker) checkPlaces() {
	for _, m := range ch.Catalog.Maps {
		ch.closePortals(m)
	}
	a := ch.indexRooms()
	for _, m := range ch.Catalog.Maps {
		ch.checkPortals(a, m)
	}
	ch.checkDungeons(a)
	ch.checkTrials(a)
	ch.checkThings(a)
	for id, path := range ch.Catalog.Paths {
		ch.checkPath(a, defs.Of(ch.Set, defs.Paths, id), path)
	}
	for id, loader := range ch.Catalog.Loaders {
		for i, rule := range loader.Rules {
			ch.checkLoaderRule(a, defs.Of(ch.Set, defs.Loaders, id), fmt.Sprintf("rules[%d]", i), rule)
		}
	}
}

func (ch *checker) indexRooms() atlas {
	a := atlas{map[content.RoomID]placedRoom{}, map[content.ZoneID][]placedRoom{}}
	for _, id := range source.SortedKeys(ch.Catalog.Maps) {
		m := ch.Catalog.Maps[id]
		for i := range m.Rooms {
			room := placedRoom{&m.Rooms[i], m, ch.Places[id].Rooms[i]}
			if first, taken := a.rooms[room.ID]; taken {
				at, other := newerFirst(ch, room.at, first.at, first.at, string(room.ID))
				ch.Errorf(at, "the room id %q is already used at %s; room ids are unique over all maps", room.ID, other)
				continue
			}
			// A portal that is closed would open, and lead here.
			if off := ch.DisabledMapWith(defs.Place{Room: room.ID}); off != nil && ch.Gains(room.at, string(room.ID)) {
				ch.Errorf(room.at, "the room id %q is already used on the disabled map %q", room.ID, off.ID)
			}
			a.rooms[room.ID] = room
			if zone := a.zones[room.Zone]; len(zone) > 0 && zone[0].m != m {
				later, first := newerFirst(ch, room, zone[0], zone[0].at, string(room.Zone))
				ch.Errorf(later.at, "the zone %q is already on the map %q (%s); a zone stays on one map", room.Zone, first.m.ID, first.at)
			} else if room.Zone != "" {
				a.zones[room.Zone] = append(zone, room)
			}
		}
	}
	return a
}

// closePortals takes out the portals to disabled maps, so that a host can switch
// a map off without redrawing its neighbours. It changes a copy, since loads share m.
func (ch *checker) closePortals(m *content.Map) {
	if len(ch.DisabledMaps) == 0 {
		return
	}
	left, places := *m, ch.Places[m.ID]
	left.Portals, places.Portals = nil, nil
	for i, portal := range m.Portals {
		at := ch.Places[m.ID].Portals[i]
		room, _ := ch.Catalog.Room(portal.To)
		if off := ch.DisabledMapWith(defs.Place{Room: portal.To}); room == nil && off != nil && !ch.Gains(at, string(portal.To)) {
			ch.Warnf(at, "this portal is closed, because the map %q is disabled", off.ID)
		} else {
			left.Portals, places.Portals = append(left.Portals, portal), append(places.Portals, at)
		}
	}
	if len(left.Portals) < len(m.Portals) {
		left.Reindex()
		ch.Catalog.Maps[m.ID], ch.Places[m.ID] = &left, places
	}
}

func (ch *checker) checkPortals(a atlas, m *content.Map) {
	for i, portal := range m.Portals {
		at := ch.Places[m.ID].Portals[i]
		room, known := a.rooms[portal.To]
		if !known {
			if err := ch.FindPlace(at, defs.Place{Room: portal.To}); err != nil {
				ch.Errorf(at, "to: %v", err)
			}
			continue
		}
		if err := ch.RefuseReplacedPlace(at, "room", string(portal.To), room.m); err != nil {
			ch.Errorf(at, "to: %v", err)
		} else if room.m.PortalAt(terrain.PointAt(room.Area.Center())) != nil {
			ch.Errorf(at, "to: the centre of the room %q is in a portal, so a traveller would be sent straight on", portal.To)
		} else if !ch.canStandIn(room) {
			ch.Errorf(at, "to: the room %q has nowhere to stand", portal.To)
		}
	}
}

func (ch *checker) canStandIn(room placedRoom) bool {
	grid, area := room.m.Grid(), room.Area
	for y := int(area.Min.Y); float64(y) < area.Max.Y; y++ {
		for x := int(area.Min.X); float64(x) < area.Max.X; x++ {
			if p := terrain.PointAt(gmath.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}); terrain.Inside(area, p) && grid.Fits(p) {
				return true
			}
		}
	}
	return !ch.Places[room.m.ID].Solid
}

func (ch *checker) checkPath(a atlas, def *defs.Definition, path *content.Path) {
	var rooms []placedRoom
	for i, id := range path.Rooms {
		room, known := a.rooms[id]
		if !known {
			return
		}
		if rooms = append(rooms, room); room.m != rooms[0].m {
			ch.Errorf(def.At(fmt.Sprintf("rooms[%d]", i)), "the room %q is on the map %q, but %q is on %q; a path stays on one map",
				id, room.m.ID, rooms[0].ID, rooms[0].m.ID)
			return
		}
		if room.NoRoam {
			ch.Warnf(def.At(fmt.Sprintf("rooms[%d]", i)), "no mob will walk into or out of the room %q, which is noRoam (%s)", id, room.at)
		}
	}
	if len(rooms) == 0 || !ch.Places[rooms[0].m.ID].Solid {
		return
	}
	reached := reachedFromFirst(rooms)
	for i, room := range rooms {
		if !reached[room.ID] {
			ch.Errorf(def.At(fmt.Sprintf("rooms[%d]", i)), "the room %q is not connected to %q by the rooms of this path; add those between them", room.ID, rooms[0].ID)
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

func (ch *checker) checkLoaderRule(a atlas, def *defs.Definition, key string, rule content.LoaderRule) {
	if !def.Sound(key+".room", key+".zone", key+".path", key+".haunts") {
		return
	}
	named := slices.DeleteFunc([]string{string(rule.Room), string(rule.Zone), string(rule.Path)}, func(id string) bool { return id == "" })
	if rule.At != (content.Spot{}) && rule.Room == "" {
		ch.Errorf(def.At(key+".at"), "%s.at is only for a rule with a room", key)
	} else if room, known := a.rooms[rule.Room]; known && rule.At != (content.Spot{}) {
		ch.checkSpot(def, key, room, rule.At)
	}
	if len(rule.HauntRooms()) > 0 {
		if ch.checkHaunts(a, def, key, rule); len(named) > 0 {
			ch.Errorf(def.At(key), "%s has haunts, so it takes no room, zone or path", key)
		}
		return
	}
	if rule.Trail != "" {
		ch.Errorf(def.At(key+".trail"), "%s.trail is only for a rule with haunts", key)
	} else if def.Binding.Written(key + ".staySeconds") {
		ch.Warnf(def.At(key+".staySeconds"), "%s.staySeconds does nothing without haunts", key)
	}
	if len(named) != 1 {
		ch.Errorf(def.At(key), "%s needs exactly one of room, zone and path, but has %d", key, len(named))
		return
	}
	noun, rooms := "zone", a.zones[rule.Zone]
	if room, known := a.rooms[rule.Room]; known {
		noun, rooms = "room", []placedRoom{room}
	}
	if path := ch.Catalog.Paths[rule.Path]; path != nil {
		noun = "path"
		for _, id := range path.Rooms {
			if room, known := a.rooms[id]; known {
				rooms = append(rooms, room)
			}
		}
	}
	if len(rooms) > 0 && !slices.ContainsFunc(rooms, ch.canStandIn) {
		ch.Errorf(def.At(key+"."+noun), "%s.%s: the %[2]s %[3]q has nowhere to stand", key, noun, named[0])
	}
	if noun == "zone" && len(rooms) > 0 && !slices.ContainsFunc(rooms, func(r placedRoom) bool { return !r.NoRoam }) {
		ch.Warnf(def.At(key+".zone"), "%s.zone: every room of the zone %q is noRoam, so each mob stays in the one where it is loaded", key, rule.Zone)
	}
}
