package tmx

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

// cellKind is what one tile number does on one layer.
type cellKind struct {
	// ground and sprite count from 1. At most one is set.
	ground uint16
	sprite uint16
	// opaque is set if it hides all of its cell.
	opaque bool
	// obstacle is laid on blocks, which are measured from the cell. If it clears, it replaces theirs.
	obstacle terrain.Obstacle
	blocks   []image.Point
	clears   bool
	// light is measured from the cell, or nil.
	light *content.Light
}

// readTileLayer lays a layer over those below it. number is its place among all layers.
func (r *mapReader) readTileLayer(l *layer, number int) bool {
	if !isNear(l.offset.Div(r.tile)) {
		r.Errorf(l.At, "the tile layer %s is far outside the map", l.title())
		return false
	}
	gids := r.ground.scratch
	if err := r.decode(l, gids); err != nil {
		r.Errorf(l.At, "cannot read the tile layer %s: %v", l.title(), err)
		return false
	}
	var kinds gidTable[*cellKind]
	var shown image.Rectangle
	for i, gid := range gids {
		if gid&^flipBits == 0 {
			continue
		}
		k := kinds.get(gid)
		if k == nil {
			var err error
			if k, err = r.cellKindOf(l, number, gid); err != nil {
				at := r.tiles.Min.Add(r.cellAt(i))
				r.Errorf(l.At, "the tile at %d, %d of the layer %s %v", at.X, at.Y, l.title(), err)
				return false
			}
			kinds.set(gid, k)
		}
		if k.ground != 0 {
			r.paint(i, k.ground, number)
		} else if k.opaque || k.clears {
			r.ground.cover(i, k.clears)
		}
		if k.sprite != 0 {
			shown = shown.Union(image.Rectangle{Min: r.cellAt(i), Max: r.cellAt(i).Add(image.Pt(1, 1))})
		}
		if k.light != nil {
			r.addLight(k.light, gmath.VecFromStd(r.cellAt(i)))
		}
		if k.blocks != nil {
			r.raiseAround(r.cellAt(i), k, l.collision)
		}
	}
	if r.art.cells += shown.Dx() * shown.Dy(); r.art.cells > tilemap.MaxCells {
		r.Errorf(l.At, "the layers of image tiles span more than the limit of %d tiles together", tilemap.MaxCells)
		return false
	}
	if !shown.Empty() {
		r.showCells(&r.art.Layers[number], l, shown, func(i int) *cellKind { return kinds.get(gids[i]) })
	}
	return true
}

func (r *mapReader) cellAt(i int) image.Point { return image.Pt(i%r.m.Width, i/r.m.Width) }

func (r *mapReader) showCells(into *tilemap.Layer, l *layer, area image.Rectangle, kindAt func(int) *cellKind) {
	order := r.root.Attr("renderorder")
	into.Area, into.Offset, into.Cells = area, l.offset.Div(r.tile), make([]uint16, 0, area.Dx()*area.Dy())
	into.Leftwards, into.Upwards = strings.HasPrefix(order, "left"), strings.HasSuffix(order, "up")
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			into.Cells = append(into.Cells, cmp.Or(kindAt(y*r.m.Width+x), &noCell).sprite)
		}
	}
}

var noCell cellKind

// paint lays painted ground on a cell, which hides the tiles of the layers below.
func (r *mapReader) paint(i int, ground uint16, layer int) {
	r.ground.lay(i, ground, layer)
	if r.art.cells == 0 {
		return
	}
	for n := range layer {
		if below, at := &r.art.Layers[n], r.cellAt(i); at.In(below.Area) {
			below.Cells[(at.Y-below.Area.Min.Y)*below.Area.Dx()+at.X-below.Area.Min.X] = 0
		}
	}
}

// cellKindOf's errors end a sentence about the tile.
func (r *mapReader) cellKindOf(l *layer, number int, gid uint32) (*cellKind, error) {
	t, exists := r.tileOf(r.tilesets, gid)
	if !exists {
		return nil, errors.New("is in no tileset")
	}
	if t.isGround() {
		return r.groundKind(l, t, gid)
	}
	picture, err := r.lookOf(t)
	switch {
	case err == nil:
	case t.child("image") != nil:
		r.reportPicture(t.child("image").At, err)
		return &cellKind{}, nil
	case l.hidden && l.collision:
		picture.size = r.tile
	case errors.Is(err, errNoPicture):
		r.problem("grey", t.set.root.At, true, "a ground tile has no color property, so it is drawn grey")
		return r.groundKind(l, t, gid)
	default:
		r.Warnf(t.set.sheet.At, "%v, so its tiles are drawn grey", err)
		return r.groundKind(l, t, gid)
	}
	box := picture.size
	if t.set.root.Attr("tilerendersize") == "grid" {
		box = r.tile
	}
	quad := t.quadOf(gid, picture.size, box).Scaled(gmath.Vec{X: 1, Y: 1}.Div(r.tile)).Moved(gmath.Vec{Y: 1})
	if !isNear(quad.Corner, quad.Across, quad.Down) {
		return nil, errors.New("reaches far outside the map")
	}
	kind := r.kindOf(t)
	k := r.obstacleOf(l, kind, quad, picture.size)
	if l.hidden {
		return k, nil
	}
	k.opaque = picture.opaque && !l.above && l.tint[3] == 1 && l.offset.IsZero() && quad.Bounds() == gmath.Rect{Max: gmath.Vec{X: 1, Y: 1}}
	// The lowest layer is the floor, however large its tiles.
	stands := number > 0 && kind.stands(l, picture, quad.Bounds().Height())
	sprite := r.art.sprite(t, tilemap.Sprite{Frames: picture.frames, Quad: quad, Smooth: picture.vector || isBlurred(box, picture.size), Stands: stands})
	if sprite >= maxTileSprites {
		return nil, fmt.Errorf("is past the limit of %d different tiles", maxTileSprites)
	}
	k.sprite, k.light = uint16(sprite+1), kind.light.on(quad.Moved(l.offset.Div(r.tile)), picture.size)
	return k, nil
}

// isBlurred reports whether a picture is drawn at other than a whole multiple of its size, which keeps pixel art crisp.
func isBlurred(box, picture gmath.Vec) bool {
	scale := box.Div(picture)
	return scale != scale.Rounded()
}

// reportPicture is for a tile of a collection that cannot be drawn.
func (r *mapReader) reportPicture(at position, err error) {
	if !errors.Is(err, errReported) {
		r.problem("picture", at, false, "%v", err)
	}
}

// gidTable is a map that is quick for the low numbers that most tiles have.
type gidTable[T any] struct {
	low  [4096]T
	high map[uint32]T
}

func (t *gidTable[T]) get(gid uint32) T {
	if gid < uint32(len(t.low)) {
		return t.low[gid]
	}
	return t.high[gid]
}

func (t *gidTable[T]) set(gid uint32, value T) {
	if gid < uint32(len(t.low)) {
		t.low[gid] = value
		return
	}
	if t.high == nil {
		t.high = map[uint32]T{}
	}
	t.high[gid] = value
}
