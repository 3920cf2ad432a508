// Package load reads content files, lays a host's overrides on the bundled ones
// and checks the result. The tags of package content's types say what a file
// may hold.
package load

import (
	"io/fs"
	"reflect"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/check"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/fit"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// Problem is a mistake in a file. It has a File, a Line and a Column, which count
// from 1, and a Message. One that is a Warning does not stop the content from loading.
type Problem = source.Problem

// Problems is sorted by file and position.
type Problems = source.Problems

type position = yamlfile.Position

// Catalog loads bundled with overrides on top, and reports every problem that
// it finds. overrides may be nil, or a folder that does not exist;
// overridesLabel goes before its files' names in problems. The Catalog is nil
// if any problem is an error. The same files always give the same result.
//
// A bundled definition or map that does not fit the overrides is used as an
// earlier release had it, or left out if that had none, with a warning.
func Catalog(bundled, overrides fs.FS, overridesLabel string) (*content.Catalog, Problems) {
	cache := NewCache(bundled)
	cache.private = true
	return cache.Catalog(overrides, overridesLabel)
}

func (l *loading) readAll() *content.Catalog {
	// Every id is known before any field is read, so a field can check the one that it names.
	l.readDefinitions()
	l.readMaps()
	l.prune()
	l.bindDefinitions()
	l.attachArt()
	l.attachBrand()
	l.attachAudio()
	l.wordObjectives()
	check.All(l.Set)
	l.warnOfUnread()
	l.spellOutOnce()
	return l.Catalog
}

// loading is the state of one reading of the files.
type loading struct {
	*defs.Set
	binder yamlfile.Binder
	// shapes describes the types that the binder has been taught.
	shapes   map[reflect.Type]Field
	pictures map[string]content.Hash // by slot
	// asked holds the slots that have been read or looked for, from the cache too.
	asked   map[string]bool
	lenient leniency
	cache   *Cache
}

func newLoading(a *fit.Attempt, cache *Cache) *loading {
	l := &loading{
		Set:      defs.NewSet(a),
		shapes:   map[reflect.Type]Field{},
		pictures: map[string]content.Hash{},
		asked:    map[string]bool{},
		cache:    cache,
	}
	l.defineValues()
	return l
}
