// Package tmx reads a map as the Tiled editor saves it, with its tilesets.
package tmx

import (
	"cmp"
	"reflect"
	"strings"

	"github.com/lafriks/go-tiled"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/artfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
	"github.com/wildbond/wildbond/shared/terrain"
)

const maxMapSide = 2048

type position = yamlfile.Position

// Env is all that a map is read with, besides its own file.
type Env struct {
	Files Files
	// Binder reads custom properties.
	Binder *yamlfile.Binder
	// Picture checks the picture in a slot that Files has found, and returns "" if it is broken.
	Picture func(slot string) content.Hash
	// CheckText checks a property that players read. at gives the position of a byte of it.
	CheckText func(property, text string, at func(offset int) position)
	// Newer is set for a bundled map that an earlier release had otherwise. It may not use a host's tileset.
	Newer bool
}

// Files finds the files that a map names, as a source.Tree does.
type Files interface {
	Top(slot string) (source.File, bool)
	Slots(ext string) []string
}

// Result is what could be read of a map.
type Result struct {
	// Map is nil if the file is too broken to make one.
	Map    *content.Map
	Places Places
	// RoomsMissing is set when a broken object may hide a room or a zone.
	RoomsMissing bool
}

// Places holds what the checks between maps need to know of one.
type Places struct {
	// Rooms and Portals hold the position of each in the file.
	Rooms, Portals []position
	// Properties is where to report on the map's own.
	Properties position
	// Solid is false when the map's obstacles could not all be read.
	Solid bool
}

// mapReader reads one .tmx file.
type mapReader struct {
	*source.Report
	Env
	file         source.File
	m            *content.Map
	at           Places
	roomsMissing bool
	// tiled is what the Tiled library needs to look up tiles.
	tiled    *tiled.Map
	tilesets map[*tiled.Tileset]*tileset
	// gids holds the ground of each tile so far, 0 where it is empty, and layer the tiles of the layer being read.
	gids, layer []uint32
	groundTile  map[uint32]tile
	propKinds   map[tile]*propKind
	layers      int
	spawns      []position
}

// mapProperties are the custom properties of a map.
type mapProperties struct {
	Name      string `yaml:"name"`
	Capacity  int    `yaml:"capacity" min:"0" max:"100000"`
	Instanced bool   `yaml:"instanced"`
	Grounded  bool   `yaml:"grounded"`
	// Music is checked once every map has been read.
	Music string `yaml:"music"`
}

// Read reads a map, and reports its problems.
func Read(report *source.Report, id content.MapID, f source.File, env Env) Result {
	data, ok := report.Read(f, source.MaxBytes)
	if !ok {
		return Result{}
	}
	root := xmlfile.Parse(report, f, data, "map")
	if root == nil {
		return Result{}
	}
	r := &mapReader{
		Report: report, Env: env, file: f, at: Places{Solid: true},
		tilesets: map[*tiled.Tileset]*tileset{}, groundTile: map[uint32]tile{}, propKinds: map[tile]*propKind{},
	}
	if r.tiled = r.mapShape(root); r.tiled == nil {
		return Result{}
	}
	var properties mapProperties
	r.at.Properties = r.bindProperties(root, &properties).At("instanced")
	width, height := r.tiled.Width, r.tiled.Height
	r.gids, r.layer = make([]uint32, width*height), make([]uint32, width*height)
	r.m = &content.Map{
		ID: id, Name: cmp.Or(properties.Name, titleOf(string(id))), Width: width, Height: height, Capacity: properties.Capacity,
		Instanced: properties.Instanced, Grounded: properties.Grounded, Music: content.MusicID(properties.Music),
		Obstacles: make([]terrain.Obstacle, width*height),
	}
	if !r.readTilesets(root) {
		return Result{}
	}
	r.readLayers(root, gmath.Vec{})
	r.fillGrounds(root)
	r.m.Reindex()
	r.checkSpawn(root)
	return Result{r.m, r.at, r.roomsMissing}
}

// mapShape returns a map with only its measures, or nil for one that the game cannot hold.
func (r *mapReader) mapShape(root *xmlfile.Element) *tiled.Map {
	width, height := root.Number("width"), root.Number("height")
	tileWidth, tileHeight := root.Number("tilewidth"), root.Number("tileheight")
	switch orientation := root.Attr("orientation"); {
	case orientation != "" && orientation != "orthogonal":
		r.Errorf(root.At, "%s maps are not supported; make an orthogonal one", yamlfile.Quote(orientation))
	case root.Attr("infinite") == "1":
		r.Errorf(root.At, "infinite maps are not supported; untick Infinite in Map Properties")
	case min(width, height) < 1 || max(width, height) > maxMapSide:
		r.Errorf(root.At, "the map is %g × %g tiles; each side must be from 1 to %d", width, height, maxMapSide)
	case tileWidth != tileHeight || tileWidth < 1 || tileWidth > artfile.MaxSide:
		r.Errorf(root.At, "the tiles are %g × %g px; they must be square, from 1 to %d px", tileWidth, tileHeight, artfile.MaxSide)
	default:
		return &tiled.Map{Width: int(width), Height: int(height), TileWidth: int(tileWidth), TileHeight: int(tileHeight)}
	}
	return nil
}

// readLayers goes from the bottom layer up. Hidden layers count, because authors
// hide them to reach what is underneath. offset is in pixels.
func (r *mapReader) readLayers(parent *xmlfile.Element, offset gmath.Vec) {
	for _, e := range parent.Children {
		moved := offset.Add(gmath.Vec{X: e.Number("offsetx"), Y: e.Number("offsety")})
		switch e.Name {
		case "group":
			r.readLayers(e, moved)
		case "layer":
			if !r.readTileLayer(e, moved) {
				r.at.Solid = false
			}
		case "objectgroup":
			for _, object := range e.All("object") {
				r.readObject(object, moved)
			}
		case "imagelayer":
			r.Warnf(e.At, "the game does not draw image layers; place the picture as a prop")
		}
	}
}

// bindProperties reads an element's custom properties as if they were keys.
// Those unlike any of target's may be another tool's, so they only get a warning.
func (r *mapReader) bindProperties(e *xmlfile.Element, target any) *yamlfile.Binding {
	keys := yamlfile.Keys(reflect.TypeOf(target).Elem())
	mapping := &yamlfile.Node{Kind: yamlfile.Mapping, At: e.At}
	for _, list := range e.All("properties") {
		for _, p := range list.All("property") {
			// Only a value of several lines stands between the tags, and needs parsing again.
			property := tiled.Property{Name: p.Attr("name"), Type: p.Attr("type"), Value: p.Attr("value")}
			if property.Value == "" && !p.Decode(r.Report, &property) {
				continue
			}
			if _, near := suggest.Written(property.Name, keys); !near {
				r.Warnf(p.At, "the game does not use the property %s%s", yamlfile.Quote(property.Name), yamlfile.Hint(property.Name, keys))
				continue
			}
			text := property.Value
			if property.Type == "color" && len(text) == len("#aarrggbb") {
				text = text[len("#aa"):]
			}
			value := &yamlfile.Node{Kind: yamlfile.Scalar, At: p.At, Text: text}
			mapping.Entries = append(mapping.Entries, yamlfile.Entry{Key: property.Name, At: p.At, Value: value})
		}
	}
	binding := r.Binder.Bind(mapping, target)
	r.Add(binding.Problems...)
	return binding
}

// titleOf turns the id "old_mill" into "Old Mill".
func titleOf(id string) string {
	words := strings.FieldsFunc(id, func(r rune) bool { return r == '_' || r == '-' })
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}
