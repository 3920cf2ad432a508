package install

import (
	"errors"
	"io/fs"
	"testing/fstest"

	"github.com/wildbond/wildbond/internal/copies"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/pack"
	"github.com/wildbond/wildbond/shared/content/load"
)

// Create makes a pack of the host's own files, without the copies that give way to a lower layer. It loads the
// pack over only what it requires, as another host would, and with ErrInvalid returns the errors of that.
func (p Planner) Create(files datadir.Snapshot, manifest pack.Manifest, notes map[string][]byte) ([]byte, load.Problems, error) {
	if _, err := files.Files(); err != nil {
		return nil, nil, err
	}
	shelf := files.Shelf()
	needed := map[string]bool{}
	for _, r := range manifest.Requires {
		needed[r.ID] = true
	}
	// Each pack lies above what it requires, so one pass from the top finds all.
	for installed := shelf.Installed(); len(installed) > 0; installed = installed[:len(installed)-1] {
		if top := installed[len(installed)-1]; needed[top.ID] {
			for _, r := range top.Requires {
				needed[r.ID] = true
			}
		} else {
			shelf = shelf.With(top.File, nil)
		}
	}
	made := pack.Pack{Manifest: manifest, Files: ownFiles(files.WithShelf(shelf), p.Bundled), Notes: notes}
	if len(made.Files) == 0 {
		return nil, nil, errors.New("there is no content of your own to put in a pack")
	}
	archive, err := made.Zip()
	if err != nil {
		return nil, nil, err
	}
	plan, err := p.Plan(datadir.SnapshotOf(files.Folder(), nil).WithShelf(shelf), Add(archive))
	if err != nil {
		return nil, plan.Problems, err
	}
	return archive, plan.Problems, nil
}

func ownFiles(files datadir.Snapshot, bundled fs.FS) fstest.MapFS {
	own, stack := fstest.MapFS{}, files.Stack()
	record, changed := copies.Parse(files.File(copies.File)), copies.Record{}
	for _, sources := range stack.Sources(bundled) {
		top := sources[len(sources)-1]
		data := files.File(top.Path)
		if top.Layer <= len(stack.Packs) || top.Unused || data == nil {
			continue
		}
		own[top.Path] = &fstest.MapFile{Data: data}
		// The record is what says that such a file means the definition below it.
		if top.Copied && len(sources) > 1 && !record.Unchanged(top.Path, data) {
			changed[top.Path] = record[top.Path]
		}
	}
	if len(changed) > 0 {
		own[copies.File] = &fstest.MapFile{Data: changed.Encode()}
	}
	return own
}
