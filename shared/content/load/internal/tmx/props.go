package tmx

import (
	"cmp"
	"errors"
	"image"
	"math"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx/cover"
	"github.com/wildbond/wildbond/shared/terrain"
)

// readTileObject reads a tile on an object layer. It returns a sprite, unless the tile is a prop or is not drawn.
func (r *mapReader) readTileObject(o *object, l *layer) (sprite int, shows bool) {
	t, exists := r.tileOf(o.sets, o.gid)
	if !exists {
		r.problem("unknown tile", o.At, r.LooksOnly, "this object's tile is in no tileset")
		return 0, false
	}
	prop, isProp := r.propOf(o, t, l)
	picture := prop.look
	if !isProp {
		var err error
		if picture, err = r.lookOf(t); errors.Is(err, errNoPicture) {
			r.Errorf(o.At, "this object's tile is ground, not a prop; paint it on a tile layer")
			return 0, false
		} else if err != nil {
			r.reportPicture(cmp.Or(t.child("image"), t.set.sheet).At, err)
			return 0, false
		}
	}
	box := gmath.Vec{X: cmp.Or(o.size.X, picture.size.X), Y: cmp.Or(o.size.Y, picture.size.Y)}
	quad := t.quadOf(o.gid, picture.size, box).Moved(toBottomLeft(t.set.root.Attr("objectalignment"), box))
	quad = tilemap.Quad{Corner: o.turn(quad.Corner).Div(r.tile), Across: o.turn(quad.Across).Div(r.tile), Down: o.turn(quad.Down).Div(r.tile)}
	if size := box.Div(r.tile); !(min(size.X, size.Y) > 0 && max(size.X, size.Y) <= maxMapSide) || !isNear(quad.Corner) {
		r.Errorf(o.At, "the prop cannot be %g × %g blocks", size.X, size.Y)
		return 0, false
	}
	placed := quad.Moved(r.blocks(o.origin))
	kind := r.actAs(o, t, placed.Bounds())
	r.blockUnder(kind, t, l, placed, picture.size)
	hidden := l.hidden || isHidden(o.attr("visible"))
	if isProp || !hidden {
		r.addLight(kind.light.on(placed, picture.size), gmath.Vec{})
	}
	if isProp {
		size := gmath.Vec{X: math.Abs(quad.Across.X), Y: quad.Down.Y}
		r.m.Props = append(r.m.Props, content.Prop{Art: prop.art, At: footOf(placed), Size: size, Flipped: o.gid&flipX != 0, Flat: kind.Flat || l.flat})
		return 0, false
	}
	if hidden {
		return 0, false
	}
	return r.art.sprite(t, tilemap.Sprite{
		Frames: picture.frames, Quad: quad, Smooth: picture.vector || isBlurred(box, picture.size) || !quad.Square(),
		Stands: kind.stands(l, picture, quad.Bounds().Height()),
	}), true
}

// toBottomLeft returns the way from an object's origin, which its tileset's alignment places, to its bottom left.
func toBottomLeft(alignment string, size gmath.Vec) gmath.Vec {
	if alignment == "" || alignment == "unspecified" {
		return gmath.Vec{}
	}
	way := gmath.Vec{X: -size.X / 2, Y: size.Y / 2}
	if strings.HasSuffix(alignment, "left") {
		way.X = 0
	} else if strings.HasSuffix(alignment, "right") {
		way.X = -size.X
	}
	if strings.HasPrefix(alignment, "top") {
		way.Y = size.Y
	} else if strings.HasPrefix(alignment, "bottom") {
		way.Y = 0
	}
	return way
}

// prop is a picture that the game stands on the ground itself, with a shadow. It has no frames.
type prop struct {
	look
	art content.Hash
	// is says whether the tile can be one, once it has been read.
	is, read bool
}

// propOf reports whether an object is a prop: a whole, still and upright picture
// on painted ground, or such an SVG on any map.
func (r *mapReader) propOf(o *object, t tile, l *layer) (prop, bool) {
	hidden := l.hidden || isHidden(o.attr("visible"))
	if o.degrees != 0 || o.gid&(flipY|flipDiagonal) != 0 || l.above || l.tint != plainLayer.tint || hidden && !r.art.Painted {
		return prop{}, false
	}
	kind := r.kindOf(t)
	if !kind.prop.read {
		kind.prop = r.readProp(t)
		kind.prop.read = true
	}
	return kind.prop, kind.prop.is
}

func (r *mapReader) readProp(t tile) prop {
	e := t.child("image")
	if e == nil || t.child("animation") != nil || e.Attr("trans") != "" {
		return prop{}
	}
	size := declaredSize(e)
	if whole := (image.Rectangle{Max: size}); t.part(size) != whole || whole.Empty() && t.element().Attr("width") != "" {
		return prop{}
	}
	slot, inside := source.Resolve(t.set.file, e.Attr("source"))
	if !inside {
		return prop{}
	}
	f, found := r.Files.Top(slot)
	if _, ext := source.SplitExt(f.Path); !found || ext != ".svg" && (ext != ".png" || !r.art.Painted) {
		return prop{}
	}
	art, _ := r.Picture(slot)
	return prop{look: look{size: gmath.Vec{X: cmp.Or(e.Number("width"), r.tile.X), Y: cmp.Or(e.Number("height"), r.tile.Y)}}, art: art, is: true}
}

// actAs returns how a placed tile acts, and makes it the portal or the spawn point that its type asks for.
func (r *mapReader) actAs(o *object, t tile, area gmath.Rect) *tileKind {
	kind, own, class := r.kindOf(t), o.properties(), suggest.Fold(o.class())
	if own == nil && (r.LooksOnly || class == "") || !r.extra() {
		return kind
	}
	keys := tileKeys
	switch to := own.find("to"); {
	case r.LooksOnly:
	case to != nil && (class == portalObject || class == "" && t.element() != nil && suggest.Fold(classOf(t.element())) == portalObject):
		keys = append([]string{"to"}, keys...)
		r.addPortal(o, area, to.Attr("value"), to.At)
	case class == portalObject:
		r.Warnf(o.At, `this tile has the type portal but no property "to", so it is only a picture; name the room that it leads to`)
	case class == spawnObject:
		r.pictured = &spawnTile{o.At, gmath.Vec{X: (area.Min.X + area.Max.X) / 2, Y: area.Max.Y - min(area.Height(), 1)/2}}
	case class == roomObject:
		r.Warnf(o.At, "this tile has the type room, but is only a picture; draw a room as a rectangle")
	case class != "" && class != collisionObject && (t.element() == nil || classOf(t.element()) != o.class()):
		r.Warnf(o.At, "the game does not use the type %s, so such a tile is only a picture", yamlfile.Quote(o.class()))
	}
	if own != nil {
		r.warnOfUnknown(own, keys)
		kind = r.newKind(t, append(propertiesOf(t.element()), own...), tileKeys)
	}
	if class == collisionObject && kind.Obstacle == terrain.None {
		kind = &tileKind{tileProperties: tileProperties{Obstacle: terrain.Tall, Collides: true, Flat: kind.Flat}, light: kind.light}
	}
	return kind
}

// blockUnder lays a placed tile's obstacle: under its shapes, its footprint, or all of it if it collides.
func (r *mapReader) blockUnder(kind *tileKind, t tile, l *layer, placed tilemap.Quad, size gmath.Vec) {
	obstacle, whole := kind.Obstacle, kind.Collides || t.child("image") == nil
	if obstacle == terrain.None && !kind.clears && (l.collision || l.obstacle != nil) {
		obstacle, whole = l.wall(), true
	}
	switch {
	case obstacle == terrain.None:
	case kind.shapes != nil:
		r.block(r.blocksOf(kind.shapes, func(p gmath.Vec) gmath.Vec { return placed.At(p.Div(size)) }), obstacle)
	case whole && !kind.sized:
		r.block(r.blocksOf([]cover.Shape{{Points: []gmath.Vec{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}}}, placed.At), obstacle)
	default:
		r.block(kind.footprint(footOf(placed)), obstacle)
	}
}
