// Package tmx reads a map as the Tiled editor saves it, with its tilesets.
package tmx

import (
	"cmp"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx/sketch"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx/tiledjson"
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
	// Picture checks the picture in a slot that Files has found, and returns it as it is published, or nil if it is broken.
	Picture func(slot string) (content.Hash, []byte)
	// CheckText checks a property that players read. at gives the position of a byte of it.
	CheckText func(property, text string, at func(offset int) position)
	// Newer is set for a bundled map that an earlier release had otherwise. It may not use a host's tileset.
	Newer bool
	// LooksOnly leaves out what cannot be seen: the spawn point, rooms, portals and the map's properties.
	LooksOnly bool
	// Plain leaves out the extras: the walls, portals and image layers that the first release passed over.
	Plain bool
	// Unruled leaves the map neither instanced nor grounded, as every map of the first release was.
	Unruled bool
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
	// Tile is the size of one, in pixels.
	Tile gmath.Vec
	// Bitmaps holds the pictures of the map's Art, but for those that Env.Picture gave.
	Bitmaps map[content.Hash][]byte
}

// Places holds what the checks between maps need to know of one.
type Places struct {
	// Rooms, Portals and Things hold the position of each in the file.
	Rooms, Portals, Things []position
	// Properties is where to report on the map's own.
	Properties position
	// Solid is false when the map's obstacles could not all be read.
	Solid bool
	// Extras is set for a map that Env.Plain would change, unless it is infinite, which the first release refused.
	Extras bool
	// Ruled is the same for Env.Unruled.
	Ruled bool
}

// mapReader reads one map.
type mapReader struct {
	*report
	Env
	frame
	file         source.File
	root         *xmlfile.Element
	m            *content.Map
	at           Places
	roomsMissing bool

	tilesets  tilesets
	templates map[string]*template
	kinds     map[tile]*tileKind
	gallery   gallery
	art       artBuilder
	ground    groundPlan
	// shapeWork is what collision shapes have cost so far.
	shapeWork     float64
	lightsLeftOut bool
	// spawns holds the position of each spawn point, and pictured the place of a tile that stands in for one.
	spawns   []position
	pictured *spawnTile
}

// mapProperties are the custom properties of a map.
type mapProperties struct {
	Name      string `yaml:"name"`
	Capacity  int    `yaml:"capacity" min:"0" max:"100000"`
	Instanced bool   `yaml:"instanced"`
	Grounded  bool   `yaml:"grounded"`
	Indoor    bool   `yaml:"indoor"`
	// These are checked once every map has been read.
	Music         content.MusicID `yaml:"music"`
	Ambience      content.MusicID `yaml:"ambience"`
	NightAmbience content.MusicID `yaml:"nightAmbience"`
}

// Read reads a map, and reports its problems.
func Read(to *source.Report, id content.MapID, f source.File, env Env) Result {
	r := &mapReader{
		report: &report{Report: to}, Env: env, file: f, at: Places{Solid: true},
		templates: map[string]*template{}, kinds: map[tile]*tileKind{},
	}
	defer r.countRepeats()
	if r.root = r.parse(f, "map"); r.root == nil {
		return Result{}
	}
	layers := r.listLayers(r.root, plainLayer)
	if !r.measure(layers) {
		return Result{}
	}
	var p mapProperties
	if !r.LooksOnly {
		r.at.Properties = r.bindProperties(propertiesOf(r.root), &p, "capacity", "instanced", "grounded", "indoor").At("instanced")
	}
	r.at.Ruled = (p.Instanced || p.Grounded || p.Indoor) && !r.infinite
	r.m = &content.Map{
		ID: id, Name: cmp.Or(p.Name, titleOf(string(id))), Width: r.tiles.Dx(), Height: r.tiles.Dy(), Capacity: p.Capacity,
		Instanced: p.Instanced && !r.Unruled, Grounded: (p.Grounded || p.Indoor) && !r.Unruled,
		Soundscape: content.Soundscape{Music: p.Music, Ambience: p.Ambience, NightAmbience: p.NightAmbience},
		Obstacles:  make([]terrain.Obstacle, r.tiles.Dx()*r.tiles.Dy()),
	}
	var ok bool
	if r.tilesets, ok = r.readTilesets(f, r.root); !ok {
		return Result{}
	}
	r.readLayers(layers)
	r.at.Extras = r.at.Extras && !r.infinite
	r.m.Reindex()
	if !r.LooksOnly {
		r.checkSpawn()
	}
	return Result{r.m, r.at, r.roomsMissing, r.tile, r.gallery.bitmaps}
}

// extra notes that the map has one, and reports whether it is to be read.
func (r *mapReader) extra() bool {
	r.at.Extras = true
	return !r.Plain
}

// parse reads one of Tiled's files, in XML or in JSON.
func (r *mapReader) parse(f source.File, want string) *xmlfile.Element {
	data, ok := r.Read(f, source.MaxBytes)
	if !ok {
		return nil
	}
	if _, ext := source.SplitExt(f.Path); slices.Contains([]string{".tmj", ".tsj", ".tj", ".json"}, ext) {
		return tiledjson.Parse(r.Report, f, data, want)
	}
	return xmlfile.Parse(r.Report, f, data, want)
}

// readLayers reads the tiles first, since they decide the style in which objects are drawn.
func (r *mapReader) readLayers(layers []*layer) {
	r.art.Layers = make([]tilemap.Layer, len(layers))
	r.ground = newGroundPlan(len(r.m.Obstacles))
	for i, l := range layers {
		r.art.Layers[i].Tint, r.art.Layers[i].Above = l.color(), l.above
		if l.Name == "layer" && !r.readTileLayer(l, i) {
			r.at.Solid = false
		}
	}
	r.art.Painted = r.isPainted(layers)
	for i, l := range layers {
		switch l.Name {
		case "objectgroup":
			r.readObjects(l, &r.art.Layers[i])
		case "imagelayer":
			r.readImageLayer(l, i)
		}
	}
	r.ground.raise(r.m.Obstacles)
	r.m.Art = r.finishArt()
	if r.m.Painted() {
		r.fillGrounds()
		return
	}
	if r.infinite {
		r.blockVoid()
	}
	sketch.Fill(r.m, r.gallery.mean)
}

// follow returns the slot of a path that an element of from names.
func (r *mapReader) follow(from source.File, at position, written string) (string, bool) {
	slot, ok := source.Resolve(from, written)
	if !ok {
		r.problem("outside", at, false, "the path %s leaves the content folder; copy the file into it and use the copy", yamlfile.Quote(written))
	}
	return slot, ok
}

// isOn reads a switch, which XML writes as a number and JSON as a word.
func isOn(text string) bool { return text == "1" || text == "true" }

// isHidden reports whether a layer or an object is hidden in the editor.
func isHidden(visible string) bool { return visible != "" && !isOn(visible) }

// titleOf turns the id "old_mill" into "Old Mill".
func titleOf(id string) string {
	words := strings.FieldsFunc(id, func(r rune) bool { return r == '_' || r == '-' })
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}
