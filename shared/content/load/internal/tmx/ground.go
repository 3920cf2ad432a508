package tmx

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"github.com/lafriks/go-tiled"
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

var (
	plainCSV  = regexp.MustCompile(`^<[^>]*>[\d,\s]*</`)
	errBadCSV = errors.New("its CSV must be tile numbers with one comma between each two")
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
	var layer tiled.Layer
	if !e.Decode(r.Report, &layer) {
		return false
	}
	if err := r.decodeTiles(e, &layer); err != nil {
		r.Errorf(e.At, "cannot read the tile layer %s: %v", name, err)
		return false
	}
	for i, placed := range layer.Tiles {
		if placed.IsNil() {
			continue
		}
		t, exists := r.tileOf(placed)
		if _, seen := r.groundTile[t.gid()]; !seen {
			where := fmt.Sprintf("the tile at %d, %d of the layer %s", i%r.m.Width, i/r.m.Width, name)
			if !exists {
				r.Errorf(e.At, "%s is in no tileset", where)
				return false
			}
			if t.image() != nil {
				r.Errorf(e.At, "%s is a prop; place props on an object layer", where)
				return false
			}
			r.groundTile[t.gid()] = t
		}
		r.gids[i] = t.gid()
	}
	return true
}

func (r *mapReader) decodeTiles(e *xmlfile.Element, layer *tiled.Layer) error {
	wrongCount := fmt.Errorf("it does not hold the map's %d × %d tiles", r.m.Width, r.m.Height)
	for _, data := range e.All("data") {
		// The Tiled library would skip such characters, reading -1 as 1.
		if data.Attr("encoding") == "csv" && !plainCSV.Match(data.Source) {
			return errBadCSV
		}
		if data.Attr("encoding") != "base64" {
			continue
		}
		const bytesPerTile = 4
		limit := int64(len(r.gids)) * bytesPerTile
		if size, err := unpackedSize(data, limit+1); err != nil {
			return err
		} else if size != limit {
			return wrongCount
		}
	}
	err := xmlfile.Guarded(func() error { return layer.DecodeLayer(r.tiled) })
	_, badNumber := errors.AsType[*strconv.NumError](err)
	switch {
	case errors.Is(err, tiled.ErrInvalidDecodedTileCount):
		return wrongCount
	case errors.Is(err, tiled.ErrInvalidTileGID):
		return errors.New("it has a tile that is in no tileset")
	case badNumber:
		return errBadCSV
	}
	return err
}

// unpackedSize counts up to limit bytes of base64 layer data. The Tiled library
// would unpack any amount into memory.
func unpackedSize(e *xmlfile.Element, limit int64) (int64, error) {
	var data tiled.Data
	err := xml.Unmarshal(e.Source, &data)
	if err != nil {
		return 0, err
	}
	in := base64.NewDecoder(base64.StdEncoding, bytes.NewReader(bytes.TrimSpace(data.RawData)))
	switch data.Compression {
	case "":
	case "gzip":
		in, err = gzip.NewReader(in)
	case "zlib":
		in, err = zlib.NewReader(in)
	default:
		return 0, fmt.Errorf("%s compression is not supported; choose CSV, zlib or gzip as the Tile Layer Format", yamlfile.Quote(data.Compression))
	}
	var size int64
	if err == nil {
		size, err = io.Copy(io.Discard, io.LimitReader(in, limit))
	}
	if err != nil {
		return 0, fmt.Errorf("its data is damaged (%w)", err)
	}
	return size, nil
}

// fillGrounds numbers the grounds that the map shows, and lays them on the tiles.
func (r *mapReader) fillGrounds(root *xmlfile.Element) {
	first, ok := r.firstGround()
	if !ok {
		r.Errorf(root.At, "the map has no ground tileset; add ground.tsx")
		return
	}
	shown := map[uint32]tile{first.gid(): first}
	for i, gid := range r.gids {
		if gid == 0 {
			r.gids[i] = first.gid()
		} else if i == 0 || gid != r.gids[i-1] {
			shown[gid] = r.groundTile[gid]
		}
	}
	if len(shown) > maxGrounds {
		r.Errorf(root.At, "the map uses %d kinds of ground; the limit is %d", len(shown), maxGrounds)
		return
	}
	index := map[uint32]uint8{}
	for i, gid := range source.SortedKeys(shown) {
		index[gid] = uint8(i)
		r.m.Grounds = append(r.m.Grounds, r.groundOf(shown[gid]))
	}
	r.m.Tiles = make([]uint8, len(r.gids))
	for i, gid := range r.gids {
		r.m.Tiles[i] = index[gid]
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
