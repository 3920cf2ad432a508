package load

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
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
func PassesOver(name string) bool { return leftover.MatchString(name) }

// SameSlot reports whether two paths are spellings of one file, as a.yml and
// a.yaml are, or a.png and a.svg.
func SameSlot(a, b string) bool { return slotOf(a) == slotOf(b) }

// CheckPath explains why a path within the content folder cannot be that of a
// definition, a picture, a map or a tileset, or returns nil.
func CheckPath(name string) error {
	parts := strings.Split(name, "/")
	if len(parts) > maxFolderDepth || slices.ContainsFunc(parts, PassesOver) {
		return errors.New("a file with this name is not read")
	}
	switch slot := slotOf(name); path.Ext(slot) {
	case ".yaml":
		_, _, err := locate(slot)
		return err
	case ".svg", ".tmx", ".tsx":
		stem, _ := splitExt(name)
		for part := range strings.SplitSeq(stem, "/") {
			if err := checkID(part); err != nil {
				return err
			}
		}
		return nil
	}
	return errors.New("content is .yaml, .svg, .png, .tmx or .tsx")
}
