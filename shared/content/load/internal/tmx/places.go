package tmx

import (
	"cmp"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/terrain"
)

// roomProperties are the custom properties of a room.
type roomProperties struct {
	Title       string `yaml:"title"`
	Description string `yaml:"description"`
	// Zone is plain text because rooms make zones rather than name them.
	Zone   string `yaml:"zone"`
	NoRoam bool   `yaml:"noRoam"`
	Safe   bool   `yaml:"safe"`
	Secret bool   `yaml:"secret"`

	Music         content.MusicID `yaml:"music"`
	Ambience      content.MusicID `yaml:"ambience"`
	NightAmbience content.MusicID `yaml:"nightAmbience"`
}

// portalProperties are the custom properties of a portal.
type portalProperties struct {
	// To is checked once every map has been read.
	To string `yaml:"to"`
}

// spawnTile is a tile of the type spawn.
type spawnTile struct {
	at    position
	place gmath.Vec
}

// onMap returns the part of a rectangle that lies on the map.
func (r *mapReader) onMap(o *object, area gmath.Rect) (gmath.Rect, bool) {
	clipped := gmath.Rect{
		Min: gmath.Vec{X: max(area.Min.X, 0), Y: max(area.Min.Y, 0)},
		Max: gmath.Vec{X: min(area.Max.X, float64(r.m.Width)), Y: min(area.Max.Y, float64(r.m.Height))},
	}
	switch {
	case o.gid == 0 && (o.degrees != 0 || o.child("ellipse") != nil || o.size.X <= 0 || o.size.Y <= 0):
		r.Errorf(o.At, "a %s must be a rectangle with a width and a height, and not rotated", o.class())
	case clipped.Width() <= 0 || clipped.Height() <= 0:
		r.Errorf(o.At, "this %s is outside the map", cmp.Or(o.class(), portalObject))
	default:
		return clipped, true
	}
	return gmath.Rect{}, false
}

func (r *mapReader) readRoom(o *object, area gmath.Rect) {
	var p roomProperties
	binding := r.bindProperties(o.properties(), &p, "secret")
	if err := source.CheckID(p.Zone); p.Zone != "" && err != nil {
		r.Errorf(binding.At("zone"), "zone: %v", err)
	}
	r.CheckText("description", p.Description, func(int) position { return binding.At("description") })
	r.CheckText("title", p.Title, func(int) position { return binding.At("title") })
	area, ok := r.onMap(o, area)
	id := o.attr("name")
	if err := source.CheckID(id); err != nil {
		r.Errorf(o.At, "a room's name is its id, and %v", err)
		ok = false
	}
	if !ok {
		r.roomsMissing = true
		return
	}
	r.at.Rooms = append(r.at.Rooms, o.At)
	r.m.Rooms = append(r.m.Rooms, content.Room{
		ID: content.RoomID(id), Title: cmp.Or(p.Title, titleOf(id)), Description: p.Description,
		Zone: content.ZoneID(p.Zone), Area: area, NoRoam: p.NoRoam, Safe: p.Safe, Secret: p.Secret,
		Soundscape: content.Soundscape{Music: p.Music, Ambience: p.Ambience, NightAmbience: p.NightAmbience},
	})
}

func (r *mapReader) readPortal(o *object, area gmath.Rect) {
	var p portalProperties
	binding := r.bindProperties(o.properties(), &p)
	r.addPortal(o, area, p.To, binding.At("to"))
}

// addPortal takes the room that it leads to, and where that is written.
func (r *mapReader) addPortal(o *object, area gmath.Rect, to string, at position) {
	if area, ok := r.onMap(o, area); to == "" {
		r.Errorf(o.At, `a portal needs the property "to": the id of the room that it leads to`)
	} else if ok {
		r.at.Portals = append(r.at.Portals, at)
		r.m.Portals = append(r.m.Portals, content.Portal{Area: area, To: content.RoomID(to)})
	}
}

func (r *mapReader) addSpawn(at position, place gmath.Vec) {
	if r.spawns = append(r.spawns, at); len(r.spawns) == 1 {
		r.m.Spawn = place
	}
}

func (r *mapReader) checkSpawn() {
	if r.pictured != nil && len(r.spawns) == 0 {
		r.addSpawn(r.pictured.at, r.pictured.place)
	} else if r.pictured != nil {
		r.Warnf(r.pictured.at, "the map's spawn point is on line %d, so this tile is only a picture", r.spawns[0].Line)
	}
	if len(r.spawns) == 0 {
		r.Errorf(r.root.At, "the map has no spawn point; add a point object of the type spawn")
		return
	}
	for _, extra := range r.spawns[1:] {
		r.Errorf(extra, "the map already has a spawn point, on line %d; keep one", r.spawns[0].Line)
	}
	spawn := terrain.PointAt(r.m.Spawn)
	if r.at.Solid && !r.m.Grid().Fits(spawn) {
		r.Errorf(r.spawns[0], "the spawn point at %g, %g is in an obstacle or off the map; move it to open ground", r.m.Spawn.X, r.m.Spawn.Y)
	}
	if r.m.PortalAt(spawn) != nil {
		r.Errorf(r.spawns[0], "the spawn point is in a portal; move one of them")
	}
}
