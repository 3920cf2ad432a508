package load

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

const (
	// uiFolder holds the pictures of world.yaml's keys, each under its key's name unless that gives a path.
	uiFolder defs.Folder = "ui"
	// bundledName is the name of the bundled world.
	bundledName = "Wildbond"
)

var brandKeys = []string{"logo", "icon", "backdrop"}

func (l *loading) attachBrand() {
	def, w := l.Defs[defs.Root][defs.WorldID], &l.Catalog.World
	if !def.Sound() {
		return
	}
	logo, icon := l.brandPicture(def, "logo", w.Logo), l.brandPicture(def, "icon", w.Icon)
	l.Catalog.Brand = content.Brand{
		Tagline: w.Tagline, Logo: cmp.Or(logo, icon), Icon: cmp.Or(icon, logo), Backdrop: l.brandPicture(def, "backdrop", w.Backdrop),
	}
	if !w.Bundled && l.isBundledKey(def, "tagline") {
		l.Catalog.Brand.Tagline = ""
	}
	if l.isBundledKey(def, "welcome") {
		w.Welcome = strings.ReplaceAll(w.Welcome, bundledName, w.Name)
	}
}

// isBundledKey reports whether a key of world.yaml still has the bundled game's text.
func (l *loading) isBundledKey(def *defs.Definition, key string) bool {
	return slices.ContainsFunc(l.Files[defs.WorldID+".yaml"], func(f source.File) bool { return !f.Override && def.Binding.At(key).File == f.Label })
}

func (l *loading) brandPicture(def *defs.Definition, key, written string) content.Hash {
	if written == "" {
		return l.optionalPicture(uiFolder.ArtSlot(key))
	}
	slot, inside := source.Resolve(source.File{}, written)
	_, found := l.Files.Top(slot)
	switch at := def.At(key); {
	case !inside:
		l.Errorf(at, "%s: %s is outside the content folder; copy it in, and give a path such as %s.png", key, yamlfile.Quote(written), uiFolder.Stem(key))
	case path.Ext(slot) != ".svg":
		l.Errorf(at, "%s: %s is not an .svg or .png file; give a path such as %s.png", key, yamlfile.Quote(written), uiFolder.Stem(key))
	case !found:
		var pictures []string
		for _, other := range l.Files.Slots(".svg") {
			f, _ := l.Files.Top(other)
			pictures = append(pictures, f.Path)
		}
		l.Errorf(at, "%s: the content folder has no %s%s", key, yamlfile.Quote(written), yamlfile.Hint(written, pictures))
	default:
		return l.picture(slot)
	}
	return ""
}

// optionalPicture only warns of a broken one, since a release loaded with any file in its place.
func (l *loading) optionalPicture(slot string) content.Hash {
	before := len(l.Problems)
	hash := l.picture(slot)
	for i := range l.Problems[before:] {
		l.Problems[before+i].Warning = true
	}
	return hash
}
