package install

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/override"
	"github.com/wildbond/wildbond/shared/content/load"
)

// maxKeys is the most keys of one file that are named.
const maxKeys = 12

// Overlap is a pack's file that another layer has too.
type Overlap struct {
	Path string
	// Other names that layer, as in "the bundled game".
	Other string
	// Keys are those of a YAML file that the two set differently. With none, the whole file gives way.
	Keys []string
}

// Extent says how much of the file gives way.
func (o Overlap) Extent() string {
	switch more := len(o.Keys) - maxKeys; {
	case len(o.Keys) == 0:
		return "the whole file"
	case more > 0:
		return fmt.Sprintf("%s and %d more", strings.Join(o.Keys[:maxKeys], ", "), more)
	}
	return strings.Join(o.Keys, ", ")
}

// overlaps compares an installed pack with every other layer.
func overlaps(files datadir.Snapshot, bundled fs.FS, id string) (overrides, hidden []Overlap) {
	order := ids(files.Shelf())
	layer := 1 + slices.Index(order, id)
	nameOf := func(s load.Source) string {
		switch {
		case s.Layer == 0:
			return "the bundled game"
		case s.Layer <= len(order):
			return "the pack " + order[s.Layer-1]
		case s.Copied && s.Unused:
			return "your unchanged copy"
		}
		return "your own files"
	}
	for _, sources := range files.Stack().Sources(bundled) {
		i := slices.IndexFunc(sources, func(s load.Source) bool { return s.Layer == layer })
		if i < 0 {
			continue
		}
		ours, merges := sources[i], load.SameSlot(path.Ext(sources[i].Path), ".yaml")
		for j, other := range sources {
			o, whole := Overlap{Path: ours.Path, Other: nameOf(other)}, !merges || ours.Unused || other.Unused
			if !whole {
				o.Keys = differing(settingsOf(ours), settingsOf(other), j < i)
			}
			switch {
			case j == i, !whole && len(o.Keys) == 0, j+1 < len(sources) && other.Layer == sources[j+1].Layer:
			case j > i && !other.Unused:
				hidden = append(hidden, o)
			case !ours.Unused:
				overrides = append(overrides, o)
			}
		}
	}
	return overrides, hidden
}

// settings holds a file's values by their keys, such as "taming.range".
type settings map[string]override.Value

// differing lists our keys to which the other file gives another value. With orDefault, so does one that it leaves out.
// The least nested come first, so that a long list of details does not push startMap out of sight.
func differing(ours, other settings, orDefault bool) []string {
	keys := slices.SortedFunc(maps.Keys(ours), func(a, b string) int {
		return cmp.Or(cmp.Compare(strings.Count(a, "."), strings.Count(b, ".")), cmp.Compare(a, b))
	})
	return slices.DeleteFunc(keys, func(key string) bool {
		theirs, written := other[key]
		return key == "override" || written && theirs.Equal(ours[key]) || !written && !orDefault
	})
}

func settingsOf(s load.Source) settings {
	// One that cannot be read has failed the load.
	data, _ := fs.ReadFile(s.Files, s.Path)
	root, _ := override.Read(nil, data)
	all := settings{}
	all.add(root, "")
	return all
}

func (s settings) add(v override.Value, prefix string) {
	for _, entry := range v.Entries {
		if entry.Value.Kind == override.Mapping {
			s.add(entry.Value, prefix+entry.Key+".")
		} else {
			s[prefix+entry.Key] = entry.Value
		}
	}
}
