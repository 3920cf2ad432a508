package mob

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// strollBlocks is how far a mob goes when it roams within its room.
	strollBlocks = 6
	// leaveChance is the share of roams that are for the next room.
	leaveChance = 0.3
	// placeTries is the random places tried before giving up for now.
	placeTries = 24
	// elbowRoom is the gap, in blocks, that a new mob keeps from others if it can.
	elbowRoom = 2
)

// territory is the rooms of a loader's rule on this map.
type territory struct {
	rooms []*content.Room
	roams bool
	// doors holds what doorsOf has found.
	doors map[*content.Room][]*content.Room
}

func territoryOf(w *world.World, rule content.LoaderRule) territory {
	t := territory{roams: rule.Room == "" && len(rule.HauntRooms()) == 0, doors: map[*content.Room][]*content.Room{}}
	for _, i := range w.Catalog.Covered(rule, w.Map) {
		t.rooms = append(t.rooms, &w.Map.Rooms[i])
	}
	// A roamer is not loaded where it could never leave, if there is a choice.
	if open := slices.DeleteFunc(slices.Clone(t.rooms), func(r *content.Room) bool { return r.NoRoam }); len(open) > 0 && len(rule.HauntRooms()) == 0 {
		t.rooms = open
	}
	return t
}

// doorsOf returns the rooms that roaming can lead to from one. It looks only when
// first asked, since a zone can have too many rooms to try every pair.
func (t *territory) doorsOf(w *world.World, room *content.Room) []*content.Room {
	doors, known := t.doors[room]
	if known || room.NoRoam {
		return doors
	}
	if slices.Contains(t.rooms, room) {
		for _, other := range t.rooms {
			if other != room && w.Ground.Connected(room.Area, other.Area) {
				doors = append(doors, other)
			}
		}
	}
	t.doors[room] = doors
	return doors
}

// within reports whether p is in one of the rooms, or at most margin blocks outside it along each axis.
func (t *territory) within(p terrain.Point, margin float64) bool {
	reach := gmath.Vec{X: margin, Y: margin}
	return slices.ContainsFunc(t.rooms, func(room *content.Room) bool {
		return terrain.Inside(gmath.Rect{Min: room.Area.Min.Sub(reach), Max: room.Area.Max.Add(reach)}, p)
	})
}

// placeIn returns a random free place in the part of room that lies in area.
func (m *Manager) placeIn(room *content.Room, area gmath.Rect) (terrain.Point, bool) {
	w, dice := m.world, m.world.Dice.Mobs
	for range placeTries {
		p := terrain.PointAt(area.Min.Add(gmath.Vec{X: dice.Float64() * area.Width(), Y: dice.Float64() * area.Height()}))
		if w.Ground.Fits(p) && w.Map.RoomAt(p) == room {
			return p, true
		}
	}
	return terrain.Point{}, false
}

// birthplace returns where to load a mob: anywhere in the territory, but not on
// top of another creature if that can be helped.
func (m *Manager) birthplace(t *territory) (at terrain.Point, found bool) {
	for range placeTries {
		room := t.rooms[m.world.Dice.Mobs.IntN(len(t.rooms))]
		p, ok := m.placeIn(room, room.Area)
		if !ok {
			continue
		}
		at, found = p, true
		if !m.crowded(p) {
			break
		}
	}
	return at, found
}

func (m *Manager) crowded(p terrain.Point) bool {
	for range m.world.Near(p, elbowRoom) {
		return true
	}
	return false
}

// roam may set a mob off, for a place nearby or for a connected room.
func (m *Manager) roam(e *world.Entity, mind *mind) {
	w, dice := m.world, m.world.Dice.Mobs
	if mind.loader == nil || !mind.loader.territory.roams || !world.Roll(dice, float64(e.Template.RoamChance)) {
		return
	}
	here := w.Map.RoomAt(e.Body.At)
	if here == nil {
		return
	}
	reach := gmath.Vec{X: strollBlocks, Y: strollBlocks}
	there, area := here, gmath.Rect{Min: e.Body.At.Vec().Sub(reach), Max: e.Body.At.Vec().Add(reach)}
	if doors := mind.loader.territory.doorsOf(w, here); len(doors) > 0 && world.Roll(dice, leaveChance) {
		there = doors[dice.IntN(len(doors))]
		area = there.Area
	}
	if goal, ok := m.placeIn(there, area); ok {
		mind.walker.Plan(w, e, goal, func(p terrain.Point) bool {
			room := w.Map.RoomAt(p)
			return room != nil && (room.ID == here.ID || room.ID == there.ID)
		})
	}
}
