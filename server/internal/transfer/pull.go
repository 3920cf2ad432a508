package transfer

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/workshop"
)

// Pull writes the cluster's changes to a data folder. It leaves the folder's own edits alone, and refuses
// if both have changed a file. With force the folder becomes the edition, and its edits are set aside.
func Pull(ctx context.Context, db *store.Postgres, data datadir.Dir, force bool) (Report, error) {
	local, err := edition.ReadFolder(data, data.Snapshot())
	if err != nil {
		return Report{}, err
	}
	c, err := compare(ctx, db, data, local)
	if err != nil {
		return Report{}, err
	}
	if c.newest.Revision == 0 {
		return Report{}, fmt.Errorf("%s has no content to pull: no cluster has started on it, and nothing has been pushed", db)
	}
	c.forgetWhatWasNeverHere(data)
	edits, incoming := c.ours.Ahead(c.base, c.theirs), c.theirs.Ahead(c.base, c.ours)
	clashes := slices.DeleteFunc(slices.Clone(edits), func(name string) bool { return !slices.Contains(incoming, name) })
	var keptIn string
	if force {
		if keptIn, err = setAside(data, local, edits); err != nil {
			return Report{}, err
		}
		edits, incoming = nil, c.theirs.Changed(c.ours)
	} else if len(clashes) > 0 {
		return Report{}, fmt.Errorf("nothing was pulled, because these differ in the cluster, and %s has edits to them that were not pushed:%s\n"+
			"Add --force to take the cluster's content, and set the folder's edits aside", data, lines(clashes))
	}
	report := reportOf(incoming, local, c.newest.Files)
	report.Unpushed, report.KeptIn = edits, keptIn
	if report.Drafted, err = workshop.Drafted(c.newest); err != nil {
		return Report{}, err
	}
	if err := write(data, c.newest.Files, incoming); err != nil {
		return Report{}, err
	}
	return report, edition.WriteMark(data, c.world, c.newest.Files)
}

// forgetWhatWasNeverHere keeps a file that the folder merely lacks from being taken for one that the host has removed.
func (c comparison) forgetWhatWasNeverHere(data datadir.Dir) {
	maps.DeleteFunc(c.base, func(name string, _ [32]byte) bool {
		if !c.marked {
			return c.ours[name] != c.base[name]
		}
		_, err := os.Stat(filepath.Join(string(data), edition.FolderOf(name)))
		return err != nil
	})
}

// setAside copies files into a new folder, and returns that. It makes none for no files.
func setAside(data datadir.Dir, files edition.Files, names []string) (string, error) {
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return files[name].Data == nil })
	if len(names) == 0 {
		return "", nil
	}
	folder, err := os.MkdirTemp(string(data), "replaced-"+time.Now().UTC().Format("20060102-150405")+"-")
	if err != nil {
		return "", err
	}
	return folder, write(datadir.Dir(folder), files, names)
}

// write has every byte on the disk before the first file changes. If it is cut short after that, another pull finishes it.
func write(data datadir.Dir, files edition.Files, names []string) error {
	var steps []datadir.Replacement
	for _, name := range names {
		folder, inside, _ := strings.Cut(name, "/")
		step := datadir.Replacement{Folder: filepath.Join(string(data), folder), Name: inside, Data: files[name].Data}
		defer step.Discard()
		if err := step.Stage(); err != nil {
			return err
		}
		steps = append(steps, step)
	}
	for _, step := range steps {
		if err := step.Swap(); err != nil {
			return err
		}
	}
	return nil
}
