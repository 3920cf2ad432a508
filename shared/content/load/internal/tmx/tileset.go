package tmx

import (
	"cmp"
	"slices"

	"github.com/lafriks/go-tiled"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
)

// tileset is a tileset with the positions of its parts.
type tileset struct {
	*tiled.Tileset
	// file is the .tsx file, or the map that embeds it.
	file  source.File
	root  *xmlfile.Element
	tiles map[uint32]*xmlfile.Element
}

// tile is a tile of a tileset.
type tile struct {
	set *tileset
	id  uint32
}

func (t tile) gid() uint32 { return t.set.FirstGID + t.id }

// element is nil for a tile that the tileset says nothing about.
func (t tile) element() *xmlfile.Element { return t.set.tiles[t.id] }

// image is nil unless the tile is from a collection of images, as props are.
func (t tile) image() *xmlfile.Element {
	if e := t.element(); e != nil {
		if images := e.All("image"); len(images) > 0 {
			return images[0]
		}
	}
	return nil
}

// classOf reads what Tiled 1.9 calls class, and other versions type.
func classOf(e *xmlfile.Element) string { return cmp.Or(e.Attr("type"), e.Attr("class")) }

func (r *mapReader) readTilesets(root *xmlfile.Element) bool {
	ok := true
	for _, e := range root.All("tileset") {
		if set := r.readTileset(e); set == nil {
			ok = false
		} else {
			r.tiled.Tilesets = append(r.tiled.Tilesets, set.Tileset)
			r.tilesets[set.Tileset] = set
		}
	}
	slices.SortStableFunc(r.tiled.Tilesets, func(a, b *tiled.Tileset) int { return cmp.Compare(a.FirstGID, b.FirstGID) })
	return ok
}

func (r *mapReader) readTileset(e *xmlfile.Element) *tileset {
	set := &tileset{Tileset: &tiled.Tileset{}, file: r.file, root: e, tiles: map[uint32]*xmlfile.Element{}}
	if !e.Decode(r.Report, set.Tileset) {
		return nil
	}
	if set.FirstGID == 0 {
		r.Errorf(e.At, "the tileset has no firstgid")
		return nil
	}
	if set.Source != "" && !r.readExternal(set) {
		return nil
	}
	// With this set, the Tiled library opens no file of its own.
	set.SourceLoaded = true
	for i, t := range set.root.All("tile") {
		if i < len(set.Tiles) {
			set.tiles[set.Tiles[i].ID] = t
		}
	}
	for _, sheet := range set.root.All("image") {
		r.follow(set.file, sheet)
	}
	return set
}

func (r *mapReader) readExternal(set *tileset) bool {
	slot, ok := r.follow(r.file, set.root)
	if !ok {
		return false
	}
	if _, ext := source.SplitExt(slot); ext == ".tsj" || ext == ".json" {
		r.Errorf(set.root.At, "JSON tilesets are not supported; save %s as a .tsx file", yamlfile.Quote(set.Source))
		return false
	}
	f, ok := r.Files.Top(slot)
	if !ok {
		r.Errorf(set.root.At, "the tileset %s is missing%s", yamlfile.Quote(slot), yamlfile.Hint(slot, r.Files.Slots(".tsx")))
		return false
	}
	// A tile's number may stand for something else in the host's tileset, or for nothing.
	if r.Newer && f.Override {
		r.Errorf(set.root.At, "the tileset %s is replaced by %s", yamlfile.Quote(slot), f.Label)
		return false
	}
	data, ok := r.Read(f, source.MaxBytes)
	if !ok {
		return false
	}
	set.file, set.root = f, xmlfile.Parse(r.Report, f, data, "tileset")
	firstGID := set.FirstGID
	ok = set.root != nil && set.root.Decode(r.Report, set.Tileset)
	set.FirstGID = firstGID
	return ok
}

// follow returns the slot that an element of from names as its source.
func (r *mapReader) follow(from source.File, e *xmlfile.Element) (string, bool) {
	slot, ok := source.Resolve(from, e.Attr("source"))
	if !ok {
		r.Errorf(e.At, "the path %s leaves the content folder; copy the file into it and use the copy", yamlfile.Quote(e.Attr("source")))
	}
	return slot, ok
}

// tileOf returns the tile of a number, with its flips, or false if that is in no tileset.
func (r *mapReader) tileOf(gid uint32) (t tile, flips *tiled.LayerTile, exists bool) {
	placed, err := r.tiled.TileGIDToTile(gid)
	if err != nil {
		return tile{}, nil, false
	}
	t = tile{r.tilesets[placed.Tileset], placed.ID}
	return t, placed, t.element() != nil || int64(t.id) < int64(t.set.TileCount)
}
