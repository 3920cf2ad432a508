package load

import (
	"image"
	"io/fs"
	"maps"
	"path"

	"github.com/wildbond/wildbond/internal/mapimage"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/fit"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx"
)

const (
	defaultRenderSide = 256
	// maxRenderPixels is a gibibyte of them.
	maxRenderPixels = 1 << 28
)

// Render draws one picture or map of the content as a client does, and reads no file that
// it does not need. Its longer side is size pixels. With 0, that is 256 for a picture and a map's own.
// The problems are the file's. The image is nil if one is an error.
func (s Stack) Render(bundled fs.FS, name string, size int) (image.Image, Problems) {
	l := newLoading(&fit.Attempt{Files: s.lay(bundled).Files}, NewCache(bundled))
	slot := source.SlotOf(path.Clean(name))
	var drawn image.Image
	switch f, found := l.Files.Top(slot); {
	case path.Ext(slot) != ".svg" && path.Ext(slot) != ".tmx":
		l.Errorf(yamlfile.Start(name), "only a picture (.svg or .png) or a map (.tmx or .tmj) can be drawn")
	case !found:
		l.Errorf(yamlfile.Start(name), "the content has no such file%s", yamlfile.Hint(slot, l.Files.Slots(path.Ext(slot))))
	case path.Ext(slot) == ".svg":
		drawn = l.renderPicture(f, slot, size)
	default:
		drawn = l.renderMap(f, size)
	}
	if l.Problems.HasErrors() {
		drawn = nil
	}
	return drawn, source.Sorted(l.Problems)
}

func (l *loading) renderPicture(f source.File, slot string, size int) image.Image {
	hash := l.picture(slot)
	if size == 0 {
		size = defaultRenderSide
	}
	if hash == "" {
		return nil
	}
	p, err := picture.Parse(l.Catalog.Files[hash])
	if err != nil {
		l.Warnf(f.Start(), "%v", err)
		return image.NewRGBA(image.Rect(0, 0, size, size))
	}
	return p.Whole(size)
}

func (l *loading) renderMap(f source.File, size int) image.Image {
	read := tmx.Read(&l.Report, "map", f, tmx.Env{Files: l.Files, Binder: &l.binder, Picture: l.publishedPicture, LooksOnly: true})
	if l.Problems.HasErrors() {
		return nil
	}
	m, scale := read.Map, read.Tile
	width, height := float64(m.Width)*scale.X, float64(m.Height)*scale.Y
	if size > 0 {
		scale = scale.Mulf(float64(size) / max(width, height))
	} else if width*height > maxRenderPixels {
		l.Errorf(f.Start(), "the map is %g × %g px, which is too large for one picture; give a smaller --size", width, height)
		return nil
	}
	maps.Copy(l.Catalog.Files, read.Bitmaps)
	return mapimage.Whole(m, l.Catalog.Files, scale)
}
