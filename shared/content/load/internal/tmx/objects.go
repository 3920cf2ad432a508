package tmx

import (
	"cmp"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/terrain"
)

// The types of object.
const (
	roomObject      = "room"
	spawnObject     = "spawn"
	portalObject    = "portal"
	collisionObject = "collision"
	thingObject     = "thing"
)

var objectTypes = []string{roomObject, spawnObject, portalObject, collisionObject, thingObject}

// wallProperties are the custom properties of a shape that blocks the way.
type wallProperties struct {
	Obstacle terrain.Obstacle `yaml:"obstacle"`
	Collides bool             `yaml:"collides"`
}

// readObjects reads an object layer, and lists in into the tiles that are drawn as they are in the editor.
func (r *mapReader) readObjects(l *layer, into *tilemap.Layer) {
	type drawn struct {
		tilemap.Object
		y float64
	}
	var tiles []drawn
	for _, e := range l.Children {
		if e.Name != "object" {
			continue
		}
		o, ok := r.readObject(e, r.file)
		if !ok {
			r.roomsMissing = true
			continue
		}
		o.origin = o.origin.Add(l.offset)
		if !isNear(r.blocks(o.origin), o.size.Div(r.tile), gmath.Vec{X: math.Mod(o.degrees, 1)}) {
			r.Errorf(e.At, "this object is far outside the map")
		} else if o.gid == 0 {
			r.readShape(o, l)
		} else if sprite, shows := r.readTileObject(o, l); shows {
			tiles = append(tiles, drawn{tilemap.Object{Sprite: sprite, At: r.blocks(o.origin)}, o.origin.Y})
		}
	}
	if l.Attr("draworder") != "index" {
		slices.SortStableFunc(tiles, func(a, b drawn) int { return cmp.Compare(a.y, b.y) })
	}
	for _, t := range tiles {
		into.Objects = append(into.Objects, t.Object)
	}
}

func (r *mapReader) readShape(o *object, l *layer) {
	if r.LooksOnly {
		return
	}
	area := gmath.Rect{Min: r.blocks(o.origin), Max: r.blocks(o.origin).Add(o.size.Div(r.tile))}
	properties := o.properties()
	switch class := suggest.Fold(o.class()); {
	case class == roomObject:
		r.readRoom(o, area)
	case class == portalObject:
		r.readPortal(o, area)
	case class == thingObject:
		r.readThing(o, area.Min.Add(area.Max).Mulf(0.5))
	case class == spawnObject:
		r.addSpawn(o.At, area.Min.Add(area.Max).Mulf(0.5))
	case o.child("text") != nil:
	case class == collisionObject || l.collision || l.obstacle != nil || properties.find("obstacle") != nil || properties.find("collides") != nil:
		if class == collisionObject || r.extra() {
			r.readWall(o, l)
		}
	case class == "":
		r.problem("untyped", o.At, true, "the object %s has no type (Class in Tiled), so it is not used; choose room, spawn, portal or collision",
			yamlfile.Quote(o.attr("name")))
	default:
		r.Warnf(o.At, "the game does not use objects of the type %s%s", yamlfile.Quote(o.class()), yamlfile.Hint(o.class(), objectTypes))
	}
}

func (r *mapReader) readWall(o *object, l *layer) {
	var p wallProperties
	binding := r.bindProperties(o.properties(), &p, keysOf[wallProperties]()...)
	switch {
	case binding.Written("obstacle") && !binding.Failed("obstacle"):
	case p.Collides, !binding.Written("collides") && (l.collision || l.obstacle != nil || suggest.Fold(o.class()) == collisionObject):
		p.Obstacle = l.wall()
	}
	shapes := o.shapes()
	if shapes == nil {
		r.Warnf(o.At, "a point blocks nothing; draw a rectangle, an ellipse, a polygon or a line")
	}
	r.block(r.blocksOf(shapes, r.blocks), p.Obstacle)
}
