// Package edition keeps a cluster's content in PostgreSQL: what a server that is
// alone reads from its data folder, and the builder's draft.
package edition

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/wildbond/wildbond/server/internal/datadir"
)

// The names of an edition's files are those that they have in a data folder.
const (
	Resources = "resources/"
	Packs     = "packs/"
	Layouts   = "layouts/"
	Draft     = "draft/draft.json"
)

// folders are those that the host writes, and the game plays.
var folders = []string{Resources, Packs, Layouts}

// Edition is the content at one moment. It never changes.
type Edition struct {
	// Revision rises with each write. It is 0 while the database has no edition.
	Revision int64
	// Author is the builder who last changed the published files, or empty if the host did.
	Author string
	Files  Files

	once      sync.Once
	resources datadir.Snapshot
}

// Resources returns the host's overrides and packs.
func (e *Edition) Resources() datadir.Snapshot {
	e.once.Do(func() {
		shelf := datadir.ShelfOf(strings.TrimSuffix(Packs, "/"), e.Files.in(Packs))
		e.resources = datadir.SnapshotOf(strings.TrimSuffix(Resources, "/"), e.Files.in(Resources)).WithShelf(shelf)
	})
	return e.resources
}

// Files holds files by name, with forward slashes. Nobody may change one that is shared.
type Files map[string]datadir.File

// in returns the files of one folder, named from there.
func (f Files) in(folder string) Files {
	inside := Files{}
	for name, file := range f {
		if rest, ok := strings.CutPrefix(name, folder); ok {
			inside[rest] = file
		}
	}
	return inside
}

// Presets returns the folder of HUD presets.
func (f Files) Presets() fstest.MapFS {
	presets := fstest.MapFS{}
	for name, file := range f.in(Layouts) {
		presets[name] = &fstest.MapFile{Data: file.Data}
	}
	return presets
}

// With returns a copy in which a file holds data, or is gone if that is nil.
func (f Files) With(name string, data []byte) Files {
	next := Files{}
	maps.Copy(next, f)
	if next[name] = datadir.FileOf(data); data == nil {
		delete(next, name)
	}
	return next
}

// IsPublished reports whether a name is in one of the folders that the game plays.
func IsPublished(name string) bool { return FolderOf(name) != "" }

// FolderOf returns the folder that a published file is in, or "".
func FolderOf(name string) string {
	for _, folder := range folders {
		if strings.HasPrefix(name, folder) {
			return folder
		}
	}
	return ""
}

// Published lists the files that the game plays.
func (f Files) Published() Listing {
	l := Listing{}
	for name, file := range f {
		if IsPublished(name) {
			l[name] = file.Sum
		}
	}
	return l
}

// Names lists them all in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }
