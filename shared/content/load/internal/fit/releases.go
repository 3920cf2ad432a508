package fit

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// releaseFiles matches the record of a bundle: a zip of it for each release,
// named NUMBER-NAME.zip. A bundle with no record is taken for a first release.
const releaseFiles = "releases/*.zip"

// release is the bundled content as a release had it.
type release struct {
	name  string
	files fs.FS
}

// readReleases returns the newest first.
func readReleases(bundled fs.FS) ([]release, error) {
	names, err := fs.Glob(bundled, releaseFiles)
	if err != nil {
		return nil, err
	}
	var releases []release
	for _, name := range slices.Backward(names) {
		data, err := fs.ReadFile(bundled, name)
		if err != nil {
			return nil, err
		}
		files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		_, title, _ := strings.Cut(strings.TrimSuffix(path.Base(name), ".zip"), "-")
		releases = append(releases, release{title, files})
	}
	return releases, nil
}

// Edition is a bundled definition or map as it is today, or as a release had it.
type Edition struct {
	source.File
	// Data is nil if the release did not have the file.
	Data []byte
}

// editionsOf returns today's edition of a file, and then that of each release.
func editionsOf(f source.File, releases []release) []Edition {
	var editions []Edition
	for _, r := range append([]release{{files: f.FS}}, releases...) {
		f.FS, f.Release = r.files, r.name
		data, _ := fs.ReadFile(f.FS, f.Path) // a file that cannot be read is reported when it is loaded
		editions = append(editions, Edition{f, data})
	}
	return editions
}

// Names reports whether the edition has an id as a whole value.
func (e Edition) Names(id string) bool {
	if !bytes.Contains(e.Data, []byte(id)) {
		return false
	}
	if path.Ext(e.Path) == ".tmx" {
		return bytes.Contains(e.Data, []byte(`"`+id+`"`))
	}
	node, _ := yamlfile.Parse(e.Label, e.Data)
	return node != nil && hasValue(node, id)
}

func hasValue(n *yamlfile.Node, text string) bool {
	return n.Text == text ||
		slices.ContainsFunc(n.Items, func(item *yamlfile.Node) bool { return hasValue(item, text) }) ||
		slices.ContainsFunc(n.Entries, func(e yamlfile.Entry) bool { return hasValue(e.Value, text) })
}

// Merges reports whether a host's YAML file changes the bundled definition at the same path.
func Merges(bundled fs.FS, name string, data []byte) bool {
	releases, _ := readReleases(bundled) // Load reports a broken record
	node, _ := yamlfile.Parse(name, data)
	return merges(releases, name, node)
}

// merges takes a nil node for a file that could not be parsed.
func merges(releases []release, slot string, node *yamlfile.Node) bool {
	if slot == source.WorldID+".yaml" {
		return true
	}
	if on, written := source.SwitchIn(node, source.OverrideKey); written {
		return on
	}
	// Such a file defines nothing, so it can only mean the bundled definition.
	if off, _ := source.SwitchIn(node, source.DisabledKey); off && len(node.Entries) == 1 {
		return true
	}
	if len(releases) == 0 {
		return true
	}
	_, err := fs.Stat(releases[len(releases)-1].files, slot)
	return err == nil
}
