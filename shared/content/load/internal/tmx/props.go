package tmx

import (
	"cmp"
	"math"
	"strings"

	"github.com/lafriks/go-tiled"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
	"github.com/wildbond/wildbond/shared/terrain"
)

// propKind is a tile of a collection of images.
type propKind struct {
	Obstacle       terrain.Obstacle `yaml:"obstacle"`
	FootprintWidth int              `yaml:"footprintWidth" default:"1" min:"0" max:"64"`
	FootprintDepth int              `yaml:"footprintDepth" default:"1" min:"0" max:"64"`
	Flat           bool             `yaml:"flat"`

	art content.Hash
}

// readProp takes the object's origin and size in blocks.
func (r *mapReader) readProp(e *xmlfile.Element, gid uint32, origin, size gmath.Vec) {
	t, placed, exists := r.tileOf(gid)
	if !exists {
		r.Errorf(e.At, "this object's tile is in no tileset")
		return
	}
	image := t.image()
	if image == nil {
		r.Errorf(e.At, "this object's tile is ground, not a prop; paint it on a tile layer")
		return
	}
	if len(e.All("properties")) > 0 {
		r.Warnf(e.At, "properties of a placed prop are not used; set them on its tile in the tileset")
	}
	if e.Number("rotation") != 0 || isUpsideDown(placed) {
		r.Warnf(e.At, "the game draws props upright; only a horizontal flip is kept")
	}
	size = gmath.Vec{X: cmp.Or(size.X, r.blocks(image.Number("width")), 1), Y: cmp.Or(size.Y, r.blocks(image.Number("height")), 1)}
	if !(min(size.X, size.Y) > 0 && max(size.X, size.Y) <= maxMapSide) {
		r.Errorf(e.At, "the prop cannot be %g × %g blocks", size.X, size.Y)
		return
	}
	kind := r.propKindOf(t)
	foot := origin.Add(toBottomCentre(t.set.root.Attr("objectalignment"), size))
	r.m.Props = append(r.m.Props, content.Prop{Art: kind.art, At: foot, Size: size, Flipped: placed.HorizontalFlip, Flat: kind.Flat})
	r.block(kind, foot)
}

func isUpsideDown(t *tiled.LayerTile) bool { return t.VerticalFlip || t.DiagonalFlip }

// toBottomCentre returns the way from an object's origin, which its tileset's
// alignment places, to its bottom centre.
func toBottomCentre(alignment string, size gmath.Vec) gmath.Vec {
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	way := gmath.Vec{Y: size.Y / 2}
	if strings.HasSuffix(alignment, "left") {
		way.X = size.X / 2
	} else if strings.HasSuffix(alignment, "right") {
		way.X = -size.X / 2
	}
	if strings.HasPrefix(alignment, "top") {
		way.Y = size.Y
	} else if strings.HasPrefix(alignment, "bottom") {
		way.Y = 0
	}
	return way
}

func (r *mapReader) propKindOf(t tile) *propKind {
	if kind, ok := r.propKinds[t]; ok {
		return kind
	}
	kind, image := &propKind{}, t.image()
	r.propKinds[t] = kind
	r.bindProperties(t.element(), kind)
	slot, ok := r.follow(t.set.file, image)
	if !ok {
		return kind
	}
	written := yamlfile.Quote(image.Attr("source"))
	if _, ext := source.SplitExt(slot); ext != ".svg" {
		r.Errorf(image.At, "the picture %s is neither .svg nor .png", written)
	} else if _, found := r.Files.Top(slot); !found {
		r.Errorf(image.At, "the picture %s is missing", written)
	} else {
		kind.art = r.Picture(slot)
	}
	return kind
}

// block raises the tiles whose centres lie in a prop's footprint. Like a room, a
// footprint holds its north and west edges only.
func (r *mapReader) block(kind *propKind, foot gmath.Vec) {
	firstTile := func(edge float64) int { return int(math.Ceil(edge - 0.5)) }
	west, north := firstTile(foot.X-float64(kind.FootprintWidth)/2), firstTile(foot.Y-float64(kind.FootprintDepth))
	for y := max(north, 0); y < min(north+kind.FootprintDepth, r.m.Height); y++ {
		for x := max(west, 0); x < min(west+kind.FootprintWidth, r.m.Width); x++ {
			cell := &r.m.Obstacles[y*r.m.Width+x]
			*cell = max(*cell, kind.Obstacle)
		}
	}
}
