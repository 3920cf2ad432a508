package load

import (
	"io/fs"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/fit"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// Stack is all that lies over the bundled game. Its files must not change while they are loaded.
type Stack struct {
	// Packs lists the lowest first.
	Packs []Pack
	// Own holds the host's files, which are on top, or is nil. Label goes before their names in problems.
	Own   fs.FS
	Label string
}

// Pack is a layer of content between the bundled game and the host's files.
type Pack struct {
	Files fs.FS
	// Label goes before its files' names in problems. No two layers may have the same.
	Label  string
	Credit content.Credit
}

func (s Stack) lay(bundled fs.FS) *fit.Laid {
	var layers []fit.Layer
	for _, pack := range s.Packs {
		layers = append(layers, fit.Layer{Files: pack.Files, Label: pack.Label})
	}
	return fit.Lay(bundled, layers, fit.Layer{Files: s.Own, Label: s.Label})
}

// Source is one layer's file.
type Source struct {
	Files fs.FS
	Path  string
	// Layer is 0 for the bundled game, counts the packs from 1, and is one more for the host's own files.
	Layer int
	// Unused is set for an unchanged copy that gives way, and for what a definition above replaces whole.
	Unused bool
	// Copied is set for a host's file that began as a copy, whether or not it has changed since.
	Copied bool
}

// Sources lists the files that share each name, the lowest first. Of those in use, YAML
// is merged, and otherwise the last wins. What "bundled: false" leaves out is not listed.
func (s Stack) Sources(bundled fs.FS) [][]Source {
	laid := s.lay(bundled)
	var all [][]Source
	for _, slot := range source.SortedKeys(laid.Found) {
		var sources []Source
		for _, f := range laid.Found[slot] {
			used := slices.ContainsFunc(laid.Files[slot], func(other source.File) bool { return other.Layer == f.Layer })
			sources = append(sources, Source{Files: f.FS, Path: f.Path, Layer: f.Layer, Unused: !used, Copied: laid.Copied(f)})
		}
		all = append(all, sources)
	}
	return all
}
