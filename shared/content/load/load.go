// Package load reads content files, lays a host's overrides on the bundled ones
// and checks the result. The tags of package content's types say what a file
// may hold.
package load

import (
	"io/fs"
	"reflect"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
)

// Catalog loads bundled with overrides on top, and reports every problem that
// it finds. overrides may be nil, or a folder that does not exist;
// overridesLabel goes before its files' names in problems. The Catalog is nil
// if any problem is an error. The same files always give the same result.
//
// A bundled definition or map that does not fit the overrides is used as an
// earlier release had it, or left out if that had none, with a warning.
func Catalog(bundled, overrides fs.FS, overridesLabel string) (*content.Catalog, Problems) {
	l := newLoading(map[string][]file{})
	l.scan(bundled, "", false)
	if overrides != nil {
		l.scan(overrides, overridesLabel, true)
	}
	l = fit(bundled, l)
	problems := l.problems.sorted()
	if problems.HasErrors() {
		return nil, problems
	}
	return l.catalog, problems
}

func (l *loading) readAll() {
	// Every id is known before any field is read, so a field can check the one that it names.
	l.readDefinitions()
	l.readMaps()
	l.bindDefinitions()
	l.attachArt()
	l.wordObjectives()
	l.checkRules()
	l.checkPlaces()
	l.checkKeyPlaceholders()
	l.checkNewer()
}

// loading is the state of one reading of the files.
type loading struct {
	report
	catalog *content.Catalog
	binder  yamlfile.Binder
	// shapes describes the types that the binder has been taught.
	shapes map[reflect.Type]Field
	// files lists the files in each slot, the bundled one first.
	files    map[string][]file
	defs     map[folder]map[string]*definition
	pictures map[string]content.Hash // by slot
	places   map[content.MapID]*mapPlaces
	// commandAt holds the line of each command, and mentions the ids in
	// conditions, for the checks that need every definition.
	commandAt map[*content.Command]position
	mentions  []mention
	// disabledMaps are read only to explain what names their rooms.
	disabledMaps []*content.Map
	// roomsMissing is set when a broken map may hide rooms and zones that others name.
	roomsMissing bool
	// fallbacks holds the edition to which a bundled file can be set back, and
	// withheld today's edition of those that have been. Both are by slot.
	fallbacks, withheld map[string]edition
	memo                *memo
}

func newLoading(files map[string][]file) *loading {
	l := &loading{
		catalog:   &content.Catalog{Files: map[content.Hash][]byte{}},
		files:     files,
		shapes:    map[reflect.Type]Field{},
		defs:      map[folder]map[string]*definition{},
		pictures:  map[string]content.Hash{},
		commandAt: map[*content.Command]position{},
		places:    map[content.MapID]*mapPlaces{},
		fallbacks: map[string]edition{},
		memo:      newMemo(),
		withheld:  map[string]edition{},
	}
	l.defineValues()
	return l
}
