package tmx

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
	"github.com/wildbond/wildbond/shared/terrain"
)

type objectType string

const (
	roomObject   objectType = "room"
	spawnObject  objectType = "spawn"
	portalObject objectType = "portal"
)

// roomProperties are the custom properties of a room.
type roomProperties struct {
	Title       string `yaml:"title"`
	Description string `yaml:"description"`
	// Zone is plain text because rooms make zones rather than name them.
	Zone   string `yaml:"zone"`
	NoRoam bool   `yaml:"noRoam"`
	Safe   bool   `yaml:"safe"`
	Music  string `yaml:"music"`
}

// portalProperties are the custom properties of a portal.
type portalProperties struct {
	// To is checked once every map has been read.
	To string `yaml:"to" required:"true"`
}

// object holds the attributes of an <object>. Its measures are in pixels.
type object struct {
	Name                          string
	GID                           uint32
	X, Y, Width, Height, Rotation float64
}

// objectOf spares parsing the element again, as the Tiled library would, which a map's many props make slow.
func objectOf(e *xmlfile.Element) (o object, err error) {
	number := func(name string) (n float64) {
		if text := e.Attr(name); text != "" && err == nil {
			n, err = strconv.ParseFloat(strings.TrimSpace(text), 64)
		}
		return n
	}
	o.GID, err = parseGID(e.Attr("gid"))
	o.Name, o.X, o.Y = e.Attr("name"), number("x"), number("y")
	o.Width, o.Height, o.Rotation = number("width"), number("height"), number("rotation")
	return o, err
}

func (r *mapReader) blocks(pixels float64) float64 { return pixels / float64(r.tiled.TileWidth) }

func (r *mapReader) readObject(e *xmlfile.Element, offset gmath.Vec) {
	o, err := objectOf(e)
	if !e.Check(r.Report, err) {
		r.roomsMissing = true
		return
	}
	if e.Attr("template") != "" {
		r.Errorf(e.At, "object templates are not supported; select the object and choose Detach")
		r.roomsMissing = true
		return
	}
	origin := gmath.Vec{X: r.blocks(o.X + offset.X), Y: r.blocks(o.Y + offset.Y)}
	size := gmath.Vec{X: r.blocks(o.Width), Y: r.blocks(o.Height)}
	// Written this way round, the test also refuses NaN.
	if near := max(math.Abs(origin.X), math.Abs(origin.Y), math.Abs(size.X), math.Abs(size.Y)) <= 2*maxMapSide; !near {
		r.Errorf(e.At, "this object is far outside the map")
		return
	}
	if o.GID != 0 {
		r.readProp(e, o.GID, origin, size)
		return
	}
	if classOf(e) == "" {
		if len(e.All("text")) == 0 {
			r.Warnf(e.At, "the object %s has no type (Class in Tiled), so it is not used; choose room, spawn or portal", yamlfile.Quote(o.Name))
		}
		return
	}
	area := gmath.Rect{Min: origin, Max: origin.Add(size)}
	switch kind, err := yamlfile.ParseChoice(classOf(e), []objectType{roomObject, spawnObject, portalObject}); kind {
	case roomObject:
		r.readRoom(e, &o, area)
	case portalObject:
		r.readPortal(e, &o, area)
	case spawnObject:
		if r.spawns = append(r.spawns, e.At); len(r.spawns) == 1 {
			r.m.Spawn = area.Min.Add(area.Max).Mulf(0.5)
		}
	default:
		r.Errorf(e.At, "the object's type: %v", err)
	}
}

// onMap returns the part of a rectangle that lies on the map.
func (r *mapReader) onMap(e *xmlfile.Element, o *object, area gmath.Rect) (gmath.Rect, bool) {
	clipped := gmath.Rect{
		Min: gmath.Vec{X: max(area.Min.X, 0), Y: max(area.Min.Y, 0)},
		Max: gmath.Vec{X: min(area.Max.X, float64(r.m.Width)), Y: min(area.Max.Y, float64(r.m.Height))},
	}
	switch {
	case o.Rotation != 0 || len(e.All("ellipse")) > 0 || o.Width <= 0 || o.Height <= 0:
		r.Errorf(e.At, "a %s must be a rectangle with a width and a height, and not rotated", classOf(e))
	case clipped.Width() <= 0 || clipped.Height() <= 0:
		r.Errorf(e.At, "this %s is outside the map", classOf(e))
	default:
		return clipped, true
	}
	return gmath.Rect{}, false
}

func (r *mapReader) readRoom(e *xmlfile.Element, o *object, area gmath.Rect) {
	var p roomProperties
	binding := r.bindProperties(e, &p)
	if err := source.CheckID(p.Zone); p.Zone != "" && err != nil {
		r.Errorf(binding.At("zone"), "zone: %v", err)
	}
	r.CheckText("description", p.Description, func(int) position { return binding.At("description") })
	r.CheckText("title", p.Title, func(int) position { return binding.At("title") })
	area, ok := r.onMap(e, o, area)
	if err := source.CheckID(o.Name); err != nil {
		r.Errorf(e.At, "a room's name is its id, and %v", err)
		ok = false
	}
	if !ok {
		r.roomsMissing = true
		return
	}
	r.at.Rooms = append(r.at.Rooms, e.At)
	r.m.Rooms = append(r.m.Rooms, content.Room{
		ID: content.RoomID(o.Name), Title: cmp.Or(p.Title, titleOf(o.Name)), Description: p.Description,
		Zone: content.ZoneID(p.Zone), Area: area, NoRoam: p.NoRoam, Safe: p.Safe, Music: content.MusicID(p.Music),
	})
}

func (r *mapReader) readPortal(e *xmlfile.Element, o *object, area gmath.Rect) {
	var p portalProperties
	binding := r.bindProperties(e, &p)
	if area, ok := r.onMap(e, o, area); ok && p.To != "" {
		r.at.Portals = append(r.at.Portals, binding.At("to"))
		r.m.Portals = append(r.m.Portals, content.Portal{Area: area, To: content.RoomID(p.To)})
	}
}

func (r *mapReader) checkSpawn(root *xmlfile.Element) {
	if len(r.spawns) == 0 {
		r.Errorf(root.At, "the map has no spawn point; add a point object of the type spawn")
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
