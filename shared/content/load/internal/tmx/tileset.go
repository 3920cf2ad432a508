package tmx

import (
	"cmp"
	"image"
	"path"
	"regexp"
	"slices"
	"sort"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx/layerdata"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
)

// The top bits of a tile's number. The fourth turns a hexagon, and means nothing here.
const (
	flipX uint32 = 1 << (31 - iota)
	flipY
	flipDiagonal
	flipBits = 0xf << 28
)

// tileset is a sheet that is cut into tiles, or a collection of images.
type tileset struct {
	// file is the tileset's own, or the map that embeds it.
	file  source.File
	root  *xmlfile.Element
	tiles map[uint32]*xmlfile.Element
	// sheet is nil for a collection.
	sheet *xmlfile.Element
}

// tilesets are those of a map or a template, by their first numbers.
type tilesets []numbered

type numbered struct {
	*tileset
	first uint32
}

// tile is a tile of a tileset.
type tile struct {
	set *tileset
	id  uint32
}

// element is nil for a tile that the tileset says nothing about.
func (t tile) element() *xmlfile.Element { return t.set.tiles[t.id] }

// child returns the tile's first child of a name, or nil.
func (t tile) child(name string) *xmlfile.Element {
	if e := t.element(); e != nil {
		return e.First(name)
	}
	return nil
}

// isGround reports whether the tile is a swatch for painted ground.
func (t tile) isGround() bool {
	p := propertiesOf(t.element()).find("color")
	return p != nil && t.child("image") == nil && (t.set.sheet == nil || hexColor.MatchString(p.Attr("value")))
}

var hexColor = regexp.MustCompile(`^\s*#?([[:xdigit:]]{3}|[[:xdigit:]]{6}|[[:xdigit:]]{8})\s*$`)

// classOf reads what Tiled 1.9 calls class, and other versions type.
func classOf(e *xmlfile.Element) string { return cmp.Or(e.Attr("type"), e.Attr("class")) }

// readTilesets reads those that the root of a file lists.
func (r *mapReader) readTilesets(f source.File, root *xmlfile.Element) (sets tilesets, ok bool) {
	ok = true
	for _, e := range root.All("tileset") {
		first, err := layerdata.ParseGID(e.Attr("firstgid"))
		if !e.Check(r.Report, err) {
			ok = false
		} else if first == 0 {
			r.Errorf(e.At, "the tileset has no firstgid")
			ok = false
		} else if set := r.readTileset(f, e); set == nil {
			ok = false
		} else {
			sets = append(sets, numbered{set, first})
		}
	}
	slices.SortStableFunc(sets, func(a, b numbered) int { return cmp.Compare(a.first, b.first) })
	return sets, ok
}

func (r *mapReader) readTileset(f source.File, root *xmlfile.Element) *tileset {
	if root.Attr("source") != "" {
		var ok bool
		if f, ok = r.findTileset(f, root); !ok {
			return nil
		}
		if i := slices.IndexFunc(r.tilesets, func(known numbered) bool { return known.file.Label == f.Label }); i >= 0 {
			return r.tilesets[i].tileset
		}
		if root = r.parse(f, "tileset"); root == nil {
			return nil
		}
	}
	set := &tileset{file: f, root: root, tiles: map[uint32]*xmlfile.Element{}, sheet: root.First("image")}
	r.warnOfUnknown(propertiesOf(root), nil)
	groundKeys := keysOf[groundProperties]()
	for _, e := range root.All("tile") {
		id, err := layerdata.ParseGID(e.Attr("id"))
		if !e.Check(r.Report, err) {
			return nil
		}
		// Every tile is looked at, so that each map which shares the tileset gives the same lines.
		if set.tiles[id] = e; (tile{set, id}).isGround() {
			r.warnOfUnknown(propertiesOf(e), groundKeys)
		} else {
			r.warnOfUnknown(propertiesOf(e), tileKeys)
		}
	}
	if set.sheet != nil {
		r.follow(f, set.sheet.At, set.sheet.Attr("source"))
	}
	return set
}

func (r *mapReader) findTileset(from source.File, e *xmlfile.Element) (source.File, bool) {
	slot, ok := r.follow(from, e.At, e.Attr("source"))
	if !ok {
		return source.File{}, false
	}
	f, ok := r.Files.Top(slot)
	if !ok {
		r.Errorf(e.At, "the tileset %s is missing%s", yamlfile.Quote(slot), yamlfile.Hint(slot, r.Files.Slots(path.Ext(slot))))
		return f, false
	}
	// A tile's number may stand for something else in the host's tileset, or for nothing.
	if r.Newer && f.Override {
		r.Errorf(e.At, "the tileset %s is replaced by %s", yamlfile.Quote(slot), f.Label)
		return f, false
	}
	return f, true
}

// tileOf returns the tile of a number, or false if that is in no tileset.
func (r *mapReader) tileOf(sets tilesets, gid uint32) (tile, bool) {
	gid &^= flipBits
	after := sort.Search(len(sets), func(i int) bool { return sets[i].first > gid })
	if after == 0 {
		return tile{}, false
	}
	t := tile{sets[after-1].tileset, gid - sets[after-1].first}
	if t.element() != nil || float64(t.id) < t.set.root.Number("tilecount") {
		return t, true
	}
	if t.set.sheet == nil {
		return t, false
	}
	// Early versions of Tiled wrote no count, and a picture may have grown since.
	size := declaredSize(t.set.sheet)
	if img, err := r.picture(t.set.file, t.set.sheet); err == nil {
		size = img.size
	}
	_, exists := t.set.cell(t.id, size)
	return t, exists
}

// cell returns where a tile lies on a sheet of a size.
func (s *tileset) cell(id uint32, sheet image.Point) (image.Rectangle, bool) {
	size, margin, spacing := s.tileSize(), pixelsOf(s.root, "margin"), pixelsOf(s.root, "spacing")
	if size.X < 1 || size.Y < 1 {
		return image.Rectangle{}, false
	}
	columns := (sheet.X - margin + spacing) / (size.X + spacing)
	if columns < 1 {
		return image.Rectangle{}, false
	}
	corner := image.Pt(margin+int(id)%columns*(size.X+spacing), margin+int(id)/columns*(size.Y+spacing))
	area := image.Rectangle{Min: corner, Max: corner.Add(size)}
	return area, area.In(image.Rectangle{Max: sheet})
}

func (s *tileset) tileSize() image.Point {
	return image.Pt(pixelsOf(s.root, "tilewidth"), pixelsOf(s.root, "tileheight"))
}

// offset is how far the tileset moves its tiles, in their own pixels.
func (s *tileset) offset() gmath.Vec {
	if e := s.root.First("tileoffset"); e != nil {
		return gmath.Vec{X: e.Number("x"), Y: e.Number("y")}
	}
	return gmath.Vec{}
}

func declaredSize(img *xmlfile.Element) image.Point {
	return image.Pt(pixelsOf(img, "width"), pixelsOf(img, "height"))
}

// pixelsOf reads a length on a picture.
func pixelsOf(e *xmlfile.Element, attr string) int {
	return int(gmath.Clamp(e.Number(attr), 0, maxBitmapSide))
}
