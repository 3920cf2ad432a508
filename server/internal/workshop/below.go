package workshop

import (
	"crypto/sha256"
	"io/fs"
	"path"
	"slices"
	"testing/fstest"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/override"
	"github.com/wildbond/wildbond/shared/content/load"
)

// below is what the host's files lie on. It never changes.
type below struct {
	// sum is that of the snapshot which it is for.
	sum [sha256.Size]byte
	// files holds the bundled game and the packs as one layer.
	files fstest.MapFS
	// packOf names the highest pack that has a file.
	packOf map[string]string
	// copies is true for each of the host's copies that gives way, and false for the others.
	copies map[string]bool
}

func belowOf(snapshot datadir.Snapshot, bundled fs.FS) *below {
	b := &below{snapshot.Sum(), fstest.MapFS{}, map[string]string{}, map[string]bool{}}
	stack := snapshot.Stack()
	for _, sources := range stack.Sources(bundled) {
		if top := sources[len(sources)-1]; top.Layer > len(stack.Packs) {
			if sources = sources[:len(sources)-1]; top.Copied {
				b.copies[top.Path] = top.Unused
			}
		}
		// With none in use the host's definition stands alone, and its page has to know over what.
		if used := slices.DeleteFunc(slices.Clone(sources), func(s load.Source) bool { return s.Unused }); len(used) > 0 {
			sources = used
		} else if len(sources) == 0 {
			continue
		}
		top := sources[len(sources)-1]
		name := top.Path
		if ext := path.Ext(name); load.SameSlot(ext, ".yaml") {
			name = name[:len(name)-len(ext)] + ".yaml"
		} else {
			sources = []load.Source{top}
		}
		if b.files[name] = (&fstest.MapFile{Data: flatten(sources)}); top.Layer > 0 {
			b.packOf[name] = stack.Packs[top.Layer-1].Credit.Name
		}
	}
	return b
}

// flatten returns the bytes of one file, or YAML that says what several do together.
// It passes over a file that cannot be read, which is among the View's problems.
func flatten(sources []load.Source) (all []byte) {
	for _, s := range sources {
		data, _ := fs.ReadFile(s.Files, s.Path)
		if all == nil && (s.Layer == 0 || !load.SameSlot(path.Ext(s.Path), ".yaml")) {
			all = data
		} else if merged, err := override.Read(all, data); err == nil {
			// How a pack's file lies on the others says nothing of the host's.
			merged.Entries = slices.DeleteFunc(merged.Entries, func(e override.Entry) bool { return e.Key == "override" })
			all, _ = override.Edit(nil, nil, merged)
		}
	}
	return all
}

// PackOf returns the name of the highest pack that has a file, or "".
func (v View) PackOf(path string) string { return v.below.packOf[path] }

// GivesWay reports whether one of the host's files is an unchanged copy, in whose place the game uses another.
func (v View) GivesWay(path string) bool { return v.below.copies[path] }

// Merges reports whether a YAML file of the host's would change the definition below it, rather than stand alone.
func (v View) Merges(path string, data []byte) bool {
	if _, copied := v.below.copies[path]; copied || v.PackOf(path) != "" {
		return load.Merges(fstest.MapFS{}, path, data) // only a bundled definition can be newer than the host's
	}
	return load.Merges(v.bundle, path, data)
}
