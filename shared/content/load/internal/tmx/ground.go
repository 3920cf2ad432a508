package tmx

import (
	"errors"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	maxGrounds    = 256
	maxTileLayers = 32

	standInGround content.Color = "#808080"
)

// groundProperties are the custom properties of a ground's tile.
type groundProperties struct {
	Color      content.Color    `yaml:"color"`
	EdgeColor  content.Color    `yaml:"edgeColor"`
	InnerColor content.Color    `yaml:"innerColor"`
	Surface    content.Surface  `yaml:"surface" default:"plain"`
	Obstacle   terrain.Obstacle `yaml:"obstacle"`
}

// readTileLayer paints a layer over those below it.
func (r *mapReader) readTileLayer(e *xmlfile.Element, offset gmath.Vec) bool {
	name := yamlfile.Quote(e.Attr("name"))
	if r.layers++; r.layers > maxTileLayers {
		r.Errorf(e.At, "the map has more than the limit of %d tile layers", maxTileLayers)
		return false
	}
	if !offset.IsZero() {
		r.Errorf(e.At, "the tile layer %s has an offset, which is not supported; set it to 0, in its groups too", name)
		return false
	}
	if err := decodeLayer(e, r.layer); errors.Is(err, errWrongCount) {
		r.Errorf(e.At, "cannot read the tile layer %s: it does not hold the map's %d × %d tiles", name, r.m.Width, r.m.Height)
		return false
	} else if err != nil {
		r.Errorf(e.At, "cannot read the tile layer %s: %v", name, err)
		return false
	}
	// grounds holds each number that has been met, without its flips.
	var grounds gidTable[uint32]
	for i, gid := range r.layer {
		if gid == 0 {
			continue
		}
		if r.gids[i] = grounds.get(gid); r.gids[i] != 0 {
			continue
		}
		t, err := r.groundAt(gid)
		if err != nil {
			r.Errorf(e.At, "the tile at %d, %d of the layer %s %v", i%r.m.Width, i/r.m.Width, name, err)
			return false
		}
		r.groundTile[t.gid()], r.gids[i] = t, t.gid()
		grounds.set(gid, t.gid())
	}
	return true
}

// groundAt returns the tile of a number on a layer, or the end of a sentence on why that is no ground.
func (r *mapReader) groundAt(gid uint32) (tile, error) {
	switch t, _, exists := r.tileOf(gid); {
	case !exists:
		return tile{}, errors.New("is in no tileset")
	case t.image() != nil:
		return tile{}, errors.New("is a prop; place props on an object layer")
	default:
		return t, nil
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

// fillGrounds numbers the grounds that the map shows, and lays them on the tiles.
func (r *mapReader) fillGrounds(root *xmlfile.Element) {
	first, ok := r.firstGround()
	if !ok {
		r.Errorf(root.At, "the map has no ground tileset; add ground.tsx")
		return
	}
	shown := map[uint32]tile{first.gid(): first}
	var seen gidTable[bool]
	for i, gid := range r.gids {
		if gid == 0 {
			r.gids[i] = first.gid()
		} else if !seen.get(gid) {
			seen.set(gid, true)
			shown[gid] = r.groundTile[gid]
		}
	}
	if len(shown) > maxGrounds {
		r.Errorf(root.At, "the map uses %d kinds of ground; the limit is %d", len(shown), maxGrounds)
		return
	}
	var index gidTable[uint8]
	for i, gid := range source.SortedKeys(shown) {
		index.set(gid, uint8(i))
		r.m.Grounds = append(r.m.Grounds, r.groundOf(shown[gid]))
	}
	r.m.Tiles = make([]uint8, len(r.gids))
	for i, gid := range r.gids {
		r.m.Tiles[i] = index.get(gid)
		r.m.Obstacles[i] = max(r.m.Obstacles[i], r.m.Grounds[r.m.Tiles[i]].Obstacle)
	}
}

// firstGround returns the lowest tile that is not a prop.
func (r *mapReader) firstGround() (tile, bool) {
	for _, decoded := range r.tiled.Tilesets {
		set := r.tilesets[decoded]
		for _, id := range source.SortedKeys(set.tiles) {
			if t := (tile{set, id}); t.image() == nil {
				return t, true
			}
		}
		if len(set.tiles) == 0 && set.TileCount > 0 {
			return tile{set, 0}, true
		}
	}
	return tile{}, false
}

func (r *mapReader) groundOf(t tile) content.Ground {
	e := t.element()
	if e == nil {
		e = &xmlfile.Element{At: t.set.root.At}
	}
	var p groundProperties
	if r.bindProperties(e, &p).Failed("color") {
		p.Color = standInGround
	} else if p.Color == "" {
		p.Color = standInGround
		r.Warnf(e.At, "the ground tile %d has no color property, so it is drawn grey", t.id)
	}
	return content.Ground{
		Name: classOf(e), Color: p.Color, EdgeColor: p.EdgeColor, InnerColor: p.InnerColor,
		Surface: p.Surface, Obstacle: p.Obstacle,
	}
}
