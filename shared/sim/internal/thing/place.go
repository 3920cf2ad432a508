package thing

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// elbowRoom is the gap, in blocks, between things that have no exact place.
	elbowRoom = 1.5
	// maxScreens bounds the props that a place is tried against, on a map where they are heaped up.
	maxScreens = 256
)

func (t *Things) reload() {
	c := t.world.Catalog
	t.kinds, t.stale = map[content.PlacedID]*content.Thing{}, true
	for _, m := range c.Maps {
		for _, p := range c.ThingsOn(m) {
			t.kinds[p.ID] = c.Things[p.Thing]
		}
	}
}

func (t *Things) step() {
	if t.stale {
		t.arrange()
	} else if t.world.Tick%motion.TicksPerSecond == 0 {
		t.layTrails()
	}
}

// arrange makes the map's things those of the catalog. One that has not moved keeps its entity.
func (t *Things) arrange() {
	w := t.world
	wanted := map[content.PlacedID]content.PlacedThing{}
	all := slices.DeleteFunc(w.Catalog.ThingsOn(w.Map), func(p content.PlacedThing) bool {
		kind := w.Catalog.Things[p.Thing] // nil on a map that has left the content
		return kind == nil || !w.Calendar.Holds(kind.Appears)
	})
	for _, p := range all {
		wanted[p.ID] = p
	}
	t.standing, t.stale = map[content.PlacedID]*world.Entity{}, false
	for e, was := range t.placed.All() {
		if p := wanted[was.ID]; e.Present() && p.Thing == was.Thing && p.At == was.At && p.Room == was.Room && t.inRoom(e, p.Room) {
			*was, t.standing[p.ID] = p, e
			t.dress(e, p.Thing)
		} else {
			w.Remove(e)
		}
	}
	for _, p := range all {
		if t.standing[p.ID] != nil {
			continue
		}
		at := p.At.Point()
		if p.At == (content.Spot{}) {
			at = t.middleOf(w.Map.Room(p.Room))
		}
		t.standing[p.ID] = t.add(p.Thing, at)
		t.placed.Set(t.standing[p.ID], &p)
	}
	t.layTrails()
}

// inRoom reports whether e is still in a room that may have been redrawn. It is true for no room.
func (t *Things) inRoom(e *world.Entity, id content.RoomID) bool {
	room := t.world.Map.Room(id)
	return room == nil || terrain.Inside(room.Area, e.Body.At)
}

func (t *Things) add(kind content.ThingID, at terrain.Point) *world.Entity {
	e := t.world.Add(&world.Entity{Kind: game.KindThing, ShownLevel: 1, Body: motion.Body{At: t.world.FreePlace(at)}})
	t.dress(e, kind)
	return e
}

func (t *Things) dress(e *world.Entity, kind content.ThingID) {
	e.Thing = t.world.Catalog.Things[kind]
	e.Name = e.Thing.Name
}

// layTrails puts a trail in each haunt that has no creature, and takes up the rest.
func (t *Things) layTrails() {
	trails := t.mobs.Trails()
	for e, was := range t.trails.All() {
		i := slices.IndexFunc(trails, func(now mob.Trail) bool { return now.Thing == was.Thing && now.Room.ID == was.Room.ID })
		if i < 0 || !e.Present() || !t.inRoom(e, was.Room.ID) {
			t.world.Remove(e)
			continue
		}
		*was = trails[i]
		trails = slices.Delete(trails, i, i+1)
		t.dress(e, was.Thing)
	}
	for _, trail := range trails {
		t.trails.Set(t.add(trail.Thing, t.middleOf(trail.Room)), &trail)
	}
}

// middleOf returns the open tile nearest to a room's centre that no prop hides and no other thing crowds, if there is one.
func (t *Things) middleOf(room *content.Room) terrain.Point {
	const reach = 16 // blocks from the centre, which bounds the search in a vast room
	centre := room.Area.Center()
	var screens []gmath.Rect
	for _, prop := range t.world.Map.Props {
		half := prop.Size.X/2 + 0.5
		area := gmath.Rect{Min: prop.At.Sub(gmath.Vec{X: half, Y: prop.Size.Y}), Max: prop.At.Add(gmath.Vec{X: half, Y: 1})}
		if !prop.Flat && len(screens) < maxScreens && prop.At.DistanceTo(centre) < 2*reach && area.Intersects(room.Area) {
			screens = append(screens, area)
		}
	}
	best, least := terrain.PointAt(centre), math.Inf(1)
	for y := max(room.Area.Min.Y, centre.Y-reach); y < min(room.Area.Max.Y, centre.Y+reach); y++ {
		for x := max(room.Area.Min.X, centre.X-reach); x < min(room.Area.Max.X, centre.X+reach); x++ {
			place := gmath.Vec{X: math.Floor(x) + 0.5, Y: math.Floor(y) + 0.5}
			p, cost := terrain.PointAt(place), place.DistanceTo(centre)
			if cost >= least || !terrain.Inside(room.Area, p) || !t.world.Ground.Fits(p) || t.world.Map.PortalAt(p) != nil {
				continue
			}
			if slices.ContainsFunc(screens, func(area gmath.Rect) bool { return area.Contains(place) }) {
				cost += reach
			}
			for e := range t.world.Near(p, elbowRoom) {
				if e.Thing != nil {
					cost += 2 * reach
				}
			}
			if cost < least {
				best, least = p, cost
			}
		}
	}
	return best
}
