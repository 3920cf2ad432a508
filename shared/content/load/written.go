package load

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/fit"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// Node is YAML as it was written, with positions, for tools that edit it.
type Node = yamlfile.Node

// The kinds of Node.
const (
	NullNode    = yamlfile.Null
	ScalarNode  = yamlfile.Scalar
	ListNode    = yamlfile.List
	MappingNode = yamlfile.Mapping
)

// ParseYAML reads a file as Catalog does. It also returns the text that the
// positions refer to, which is UTF-8 with "\n" line ends.
func ParseYAML(file string, data []byte) (root *Node, text string, err error) {
	root, problems := yamlfile.Parse(file, data)
	if len(problems) > 0 {
		return nil, "", errors.New(problems[0].At.String() + ": " + problems[0].Message)
	}
	text, _ = yamlfile.DecodeText(file, data)
	return root, text, nil
}

// PassesOver reports whether Catalog ignores a file or folder of this name.
func PassesOver(name string) bool { return source.PassesOver(name) }

// SameSlot reports whether two paths are spellings of one file, as a.yml and
// a.yaml are, or a.png and a.svg.
func SameSlot(a, b string) bool { return source.SlotOf(a) == source.SlotOf(b) }

// CheckPath explains why a path within the content folder cannot be that of a
// definition, a picture, a map or a tileset, or returns nil.
func CheckPath(name string) error {
	parts := strings.Split(name, "/")
	if len(parts) > source.MaxFolderDepth || slices.ContainsFunc(parts, PassesOver) {
		return errors.New("a file with this name is not read")
	}
	switch slot := source.SlotOf(name); {
	case path.Ext(slot) == ".yaml":
		_, _, err := defs.Locate(slot)
		return err
	case path.Ext(slot) != ".tmx" && path.Ext(slot) != ".ogg" && !slices.Contains(namedByMaps, path.Ext(slot)):
		return errors.New("content is .yaml, a picture, a sound, or one of Tiled's files")
	case slices.Contains(namedByMaps, path.Ext(slot)) && (defs.Folder(parts[0]) == defs.Maps || !slices.Contains(defs.Folders, defs.Folder(parts[0]))):
		// A map names its tilesets and their pictures as their makers did.
		if strings.ContainsAny(name, `<>"|?*`) || strings.ContainsFunc(name, unicode.IsControl) {
			return errors.New(`a name cannot hold any of <>"|?*`)
		}
		return nil
	}
	stem, _ := source.SplitExt(name)
	if defs.Folder(parts[0]) == defs.Things {
		stem = strings.TrimSuffix(stem, usedPicture)
	}
	for part := range strings.SplitSeq(stem, "/") {
		if err := source.CheckID(part); err != nil {
			return err
		}
	}
	return nil
}

// namedByMaps lists the extensions of the slots that a map may use.
var namedByMaps = []string{".svg", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tsx", ".tx", ".xml", ".tsj", ".tj", ".json"}

// Merges reports whether a host's YAML file changes the bundled definition at
// the same path, rather than being a definition of the host's own. For one that
// the first release did not have, the file must say "override: true".
func Merges(bundled fs.FS, name string, data []byte) bool {
	return fit.Merges(bundled, name, data)
}
