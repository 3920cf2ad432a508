package tmx

import (
	"math"
	"slices"

	"github.com/wildbond/wildbond/internal/tilemap"
)

const (
	// maxTileSprites is what a cell can number. Objects come after tiles, so they take none of those numbers.
	maxTileSprites = math.MaxUint16
	maxArtLayers   = 1024
	// maxSpriteFrames bounds the frames of all sprites together.
	maxSpriteFrames = 1 << 20
)

// artBuilder collects what a map shows of image tiles. Its Layers match the map's own until it is finished.
type artBuilder struct {
	tilemap.Art
	numbers       map[spriteKey]int
	cells, frames int
}

type spriteKey struct {
	tile           tile
	quad           tilemap.Quad
	smooth, stands bool
}

// sprite returns the index of a tile's sprite.
func (b *artBuilder) sprite(t tile, s tilemap.Sprite) int {
	key := spriteKey{t, s.Quad, s.Smooth, s.Stands}
	if _, known := b.numbers[key]; !known {
		if b.numbers == nil {
			b.numbers = map[spriteKey]int{}
		}
		b.numbers[key], b.Sprites, b.frames = len(b.Sprites), append(b.Sprites, s), b.frames+len(s.Frames)
	}
	return b.numbers[key]
}

// isPainted says which style a map has, once its tiles have been read. One with
// no tiles at all is painted if it has a tileset for that.
func (r *mapReader) isPainted(layers []*layer) bool {
	if len(r.ground.kinds) > 0 {
		return true
	}
	shows := func(l *layer) bool { return l.Name == "imagelayer" && !l.hidden && l.First("image") != nil }
	_, hasGround := r.firstGround()
	return hasGround && len(r.art.Sprites) == 0 && !slices.ContainsFunc(layers, shows)
}

// finishArt returns nil for a map that has only painted ground and props.
func (r *mapReader) finishArt() *tilemap.Art {
	art := r.art.Art
	art.Layers = slices.DeleteFunc(art.Layers, func(l tilemap.Layer) bool { return l.Cells == nil && l.Objects == nil })
	if art.Painted && len(art.Layers) == 0 {
		return nil
	}
	if len(art.Layers) > maxArtLayers {
		r.Errorf(r.root.At, "the map shows %d layers; the limit is %d", len(art.Layers), maxArtLayers)
	}
	if r.art.frames > maxSpriteFrames {
		r.Errorf(r.root.At, "the map's tiles, in all their sizes and turns, have more than the limit of %d frames", maxSpriteFrames)
	}
	art.Background, _ = r.colorOf(r.root, "backgroundcolor")
	art.Images = r.gallery.publish()
	return &art
}
