package tmx

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/artfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx/layerdata"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
)

const (
	maxTileLayers = 256
	// maxLayerTiles bounds the tile layers times the map's area.
	maxLayerTiles = 32 * maxMapSide * maxMapSide
	// chunkSide is the step, in tiles, by which Tiled grows an infinite map.
	chunkSide = 16
	// farthest is how far from its origin a chunk may lie, in tiles.
	farthest = 1 << 24
)

// frame relates a map's pixels to blocks.
type frame struct {
	// tiles is the map in the editor's own numbering, which an infinite one need not start at 0.
	tiles    image.Rectangle
	infinite bool
	// tile is the size of one, in pixels.
	tile gmath.Vec
}

// blocks converts a place.
func (f *frame) blocks(pixels gmath.Vec) gmath.Vec {
	return pixels.Div(f.tile).Sub(gmath.VecFromStd(f.tiles.Min))
}

// isNear reports whether measures in blocks have to do with a map. It refuses NaN too.
func isNear(measures ...gmath.Vec) bool {
	return !slices.ContainsFunc(measures, func(v gmath.Vec) bool { return !(max(math.Abs(v.X), math.Abs(v.Y)) <= 2*maxMapSide) })
}

// measure sets the frame, or returns false for a map that the game cannot hold.
func (r *mapReader) measure(layers []*layer) bool {
	root := r.root
	size := gmath.Vec{X: root.Number("width"), Y: root.Number("height")}
	r.tile = gmath.Vec{X: root.Number("tilewidth"), Y: root.Number("tileheight")}
	if r.infinite = isOn(root.Attr("infinite")); r.infinite {
		if r.tiles = r.paintedArea(layers); !r.tiles.Empty() {
			size = gmath.VecFromStd(r.tiles.Size())
		}
	}
	tileLayers := 0
	for _, l := range layers {
		if l.Name == "layer" {
			tileLayers++
		}
	}
	switch orientation := root.Attr("orientation"); {
	case orientation != "" && orientation != "orthogonal":
		r.Errorf(root.At, "%s maps are not supported; make an orthogonal one", yamlfile.Quote(orientation))
	case min(size.X, size.Y) < 1 || max(size.X, size.Y) > maxMapSide:
		r.Errorf(root.At, "the map is %g × %g tiles; each side must be from 1 to %d", size.X, size.Y, maxMapSide)
	case r.tile.X != r.tile.Y && !r.LooksOnly || min(r.tile.X, r.tile.Y) < 1 || max(r.tile.X, r.tile.Y) > artfile.MaxSide:
		r.Errorf(root.At, "the tiles are %g × %g px; they must be square, from 1 to %d px", r.tile.X, r.tile.Y, artfile.MaxSide)
	case tileLayers > min(maxTileLayers, maxLayerTiles/int(size.X*size.Y)):
		r.Errorf(root.At, "the map has %d tile layers; the limit at its size is %d", tileLayers, min(maxTileLayers, maxLayerTiles/int(size.X*size.Y)))
	default:
		r.tiles.Max = r.tiles.Min.Add(size.ToStd())
		r.tile = r.tile.Floored()
		return true
	}
	return false
}

// paintedArea returns what the chunks of an infinite map cover, as Tiled counts it.
func (r *mapReader) paintedArea(layers []*layer) (area image.Rectangle) {
	for _, l := range layers {
		for _, data := range l.All("data") {
			for _, chunk := range data.All("chunk") {
				area = area.Union(areaOf(chunk))
			}
		}
	}
	const mask = ^(chunkSide - 1)
	return image.Rect(area.Min.X&mask, area.Min.Y&mask, (area.Max.X+chunkSide-1)&mask, (area.Max.Y+chunkSide-1)&mask)
}

// areaOf returns the tiles of a chunk.
func areaOf(chunk *xmlfile.Element) image.Rectangle {
	number := func(name string) int { return int(gmath.Clamp(chunk.Number(name), -farthest, farthest)) }
	corner := image.Pt(number("x"), number("y"))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(max(number("width"), 0), max(number("height"), 0)))}
}

// decode fills gids, which has the map's size, with a layer's tile numbers.
func (f *frame) decode(l *layer, gids []uint32) error {
	all := l.All("data")
	if len(all) == 0 {
		return errors.New("it has no data")
	}
	data := all[len(all)-1]
	chunks := data.All("chunk")
	if !f.infinite || chunks == nil && strings.TrimSpace(data.Inner()) != "" {
		err := layerdata.Decode(data, data, gids)
		if errors.Is(err, layerdata.ErrWrongCount) {
			return fmt.Errorf("it does not hold the map's %d × %d tiles", f.tiles.Dx(), f.tiles.Dy())
		}
		return err
	}
	clear(gids)
	left := len(gids)
	for _, chunk := range chunks {
		area := areaOf(chunk).Sub(f.tiles.Min)
		if left -= area.Dx() * area.Dy(); left < 0 || area.Empty() {
			return errors.New("its chunks overlap, or one has no size")
		}
		part := make([]uint32, area.Dx()*area.Dy())
		if err := layerdata.Decode(data, chunk, part); err != nil {
			return fmt.Errorf("its chunk on line %d: %w", chunk.At.Line, err)
		}
		for y := range area.Dy() {
			copy(gids[(area.Min.Y+y)*f.tiles.Dx()+area.Min.X:], part[y*area.Dx():][:area.Dx()])
		}
	}
	return nil
}
