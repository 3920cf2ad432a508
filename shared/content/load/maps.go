package load

import (
	"cmp"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/lafriks/go-tiled"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	maxMapBytes = 64 << 20
	maxMapSide  = 2048
)

// mapPlaces holds the positions of what later checks speak of.
type mapPlaces struct {
	rooms, portals []position
	// solid is false when the map's obstacles could not all be read.
	solid bool
}

func (l *loading) readMaps() {
	l.catalog.Maps = map[content.MapID]*content.Map{}
	files := map[string]file{}
	for _, slot := range l.slots(".tmx") {
		f, _ := l.top(slot)
		id, _ := splitExt(path.Base(slot))
		if err := checkID(id); err != nil {
			l.errorf(f.start(), "a file's name is its id, and %v", err)
		} else if want := mapsFolder.stem(id) + ".tmx"; slot != want {
			l.errorf(f.start(), "this file belongs at %s", want)
		} else {
			files[id] = f
		}
	}
	for id, def := range l.defs[mapsFolder] {
		if _, ok := files[id]; !ok {
			l.errorf(def.file.start(), "there is no %s.tmx for this file to switch off%s", mapsFolder.stem(id), yamlfile.Hint(id, sortedKeys(files)))
		} else if def.node != nil && len(def.node.Entries) > 0 {
			entry := def.node.Entries[0]
			l.errorf(entry.At, `unknown key %s; a map's YAML file takes only "disabled" and "override", and the rest is in its .tmx file`, yamlfile.Quote(entry.Key))
		}
	}
	for _, id := range sortedKeys(files) {
		def := l.defs[mapsFolder][id]
		if def == nil {
			def = &definition{file: files[id]}
			l.define(mapsFolder, id, def)
		}
		if def.disabledAt != nil {
			l.readDisabledMap(content.MapID(id), files[id])
		} else {
			l.addMap(l.recallMap(content.MapID(id), files[id]))
		}
	}
}

// readDisabledMap keeps the map's problems and pictures out of the result.
func (l *loading) readDisabledMap(id content.MapID, f file) {
	before := l.problems
	if m := l.recallMap(id, f).m; m != nil {
		l.disabledMaps = append(l.disabledMaps, m)
	}
	l.problems = before
}

func (l *loading) recallMap(id content.MapID, f file) mapReading {
	return recall(l, l.memo.maps, f, func(r *report, f file) mapReading {
		alone := newLoading(l.files)
		alone.memo = l.memo
		// A disabled map is read whatever its tilesets, for the ids of its rooms.
		if l.defs[mapsFolder][string(id)].disabledAt == nil {
			alone.fallbacks = l.fallbacks
		}
		m := alone.readMap(id, f)
		*r = alone.report
		return mapReading{m, alone}
	})
}

func (l *loading) addMap(read mapReading) {
	maps.Copy(l.pictures, read.from.pictures)
	maps.Copy(l.catalog.Files, read.from.catalog.Files)
	maps.Copy(l.places, read.from.places)
	if read.m != nil {
		// It is a copy, since checkPortals takes the closed ones out.
		l.catalog.Maps[read.m.ID] = new(*read.m)
	}
	l.roomsMissing = l.roomsMissing || read.m == nil || read.from.roomsMissing
}

// mapReader reads one .tmx file.
type mapReader struct {
	*loading
	file file
	m    *content.Map
	at   *mapPlaces
	// tiled is what the Tiled library needs to decode layers and look up tiles.
	tiled    *tiled.Map
	tilesets map[*tiled.Tileset]*tileset
	// gids holds the ground of each tile so far, 0 where it is empty.
	gids       []uint32
	groundTile map[uint32]tile
	propKinds  map[tile]*propKind
	layers     int
	spawns     []position
}

// mapProperties are the custom properties of a map.
type mapProperties struct {
	Name string `yaml:"name"`
}

func (l *loading) readMap(id content.MapID, f file) *content.Map {
	data, ok := l.read(f, maxMapBytes)
	if !ok {
		return nil
	}
	root := l.parseXML(f, data, "map")
	if root == nil {
		return nil
	}
	shape := l.mapShape(root)
	if shape == nil {
		return nil
	}
	var properties mapProperties
	l.bindProperties(root, &properties)
	r := &mapReader{
		loading: l, file: f, tiled: shape, at: &mapPlaces{solid: true},
		m: &content.Map{
			ID: id, Name: cmp.Or(properties.Name, titleOf(string(id))), Width: shape.Width, Height: shape.Height,
			Obstacles: make([]terrain.Obstacle, shape.Width*shape.Height),
		},
		tilesets: map[*tiled.Tileset]*tileset{}, groundTile: map[uint32]tile{}, propKinds: map[tile]*propKind{},
		gids: make([]uint32, shape.Width*shape.Height),
	}
	if !r.readTilesets(root) {
		return nil
	}
	r.readLayers(root, gmath.Vec{})
	r.fillGrounds(root)
	r.checkSpawn(root)
	l.places[id] = r.at
	return r.m
}

// mapShape returns a map with only its measures, or nil for one that the game cannot hold.
func (r *report) mapShape(root *element) *tiled.Map {
	width, height := root.number("width"), root.number("height")
	tileWidth, tileHeight := root.number("tilewidth"), root.number("tileheight")
	switch orientation := root.attr("orientation"); {
	case orientation != "" && orientation != "orthogonal":
		r.errorf(root.at, "%s maps are not supported; make an orthogonal one", yamlfile.Quote(orientation))
	case root.attr("infinite") == "1":
		r.errorf(root.at, "infinite maps are not supported; untick Infinite in Map Properties")
	case min(width, height) < 1 || max(width, height) > maxMapSide:
		r.errorf(root.at, "the map is %g × %g tiles; each side must be from 1 to %d", width, height, maxMapSide)
	case tileWidth != tileHeight || tileWidth < 1 || tileWidth > maxPictureSide:
		r.errorf(root.at, "the tiles are %g × %g px; they must be square, from 1 to %d px", tileWidth, tileHeight, maxPictureSide)
	default:
		return &tiled.Map{Width: int(width), Height: int(height), TileWidth: int(tileWidth), TileHeight: int(tileHeight)}
	}
	return nil
}

// readLayers goes from the bottom layer up. Hidden layers count, because authors
// hide them to reach what is underneath. offset is in pixels.
func (r *mapReader) readLayers(parent *element, offset gmath.Vec) {
	for _, e := range parent.children {
		moved := offset.Add(gmath.Vec{X: e.number("offsetx"), Y: e.number("offsety")})
		switch e.name {
		case "group":
			r.readLayers(e, moved)
		case "layer":
			if !r.readTileLayer(e, moved) {
				r.at.solid = false
			}
		case "objectgroup":
			for _, object := range e.all("object") {
				r.readObject(object, moved)
			}
		case "imagelayer":
			r.warnf(e.at, "the game does not draw image layers; place the picture as a prop")
		}
	}
}

// bindProperties reads an element's custom properties as if they were keys.
// Those unlike any of target's may be another tool's, so they only get a warning.
func (l *loading) bindProperties(e *element, target any) *yamlfile.Binding {
	keys := yamlfile.Keys(reflect.TypeOf(target).Elem())
	mapping := &yamlfile.Node{Kind: yamlfile.Mapping, At: e.at}
	for _, list := range e.all("properties") {
		for _, p := range list.all("property") {
			var property tiled.Property
			if !l.decode(p, &property) {
				continue
			}
			if _, near := suggest.Written(property.Name, keys); !near {
				l.warnf(p.at, "the game does not use the property %s%s", yamlfile.Quote(property.Name), yamlfile.Hint(property.Name, keys))
				continue
			}
			text := property.Value
			if property.Type == "color" && len(text) == len("#aarrggbb") {
				text = text[len("#aa"):]
			}
			value := &yamlfile.Node{Kind: yamlfile.Scalar, At: p.at, Text: text}
			mapping.Entries = append(mapping.Entries, yamlfile.Entry{Key: property.Name, At: p.at, Value: value})
		}
	}
	binding := l.binder.Bind(mapping, target)
	l.add(binding.Problems...)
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

func sortedKeys[K cmp.Ordered, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }
