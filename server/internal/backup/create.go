// Package backup puts a world into one zip file, and gets it back.
package backup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/store"
)

const (
	// format is raised when an older server could not restore a backup whole.
	format       = 1
	manifestName = "wildbond-backup.json"
	databaseName = "wildbond.db"

	newFile = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	// ownerOnly is the mode of whatever holds password hashes, and of a file whose own is not known.
	ownerOnly = 0o600
)

// hostsFiles is what a backup holds besides the database.
var hostsFiles = []string{"server.yaml", "resources", "packs", "layouts", "draft"}

type manifest struct {
	Format  int       `json:"format"`
	Server  string    `json:"server"`
	Created time.Time `json:"created"`
}

// Create writes a backup to file, whole or not at all. It works while a server
// runs. An existing file is replaced only if it is a backup too. The notes name
// whatever Restore will not put back as it is now.
func Create(ctx context.Context, data datadir.Dir, file string) (notes []string, err error) {
	if _, err := os.Stat(data.Database()); err != nil {
		return nil, fmt.Errorf("no database in the data folder %s (choose another with --data): %w", data, err)
	}
	return create(ctx, data, file, func(database string) (edition.Files, error) {
		return nil, store.Snapshot(ctx, data.Database(), database)
	})
}

// create packs the SQLite file that snapshot writes. The files that it returns, unless nil, take the place of the folder's content.
func create(ctx context.Context, data datadir.Dir, file string, snapshot func(database string) (edition.Files, error)) (notes []string, err error) {
	if info, err := os.Stat(file); err == nil && (info.Size() > 0 || info.IsDir()) && !isBackup(file) {
		return nil, fmt.Errorf("%s exists and is not a Wildbond backup, so it was left as it is; choose another name", file)
	}
	scratch, err := os.MkdirTemp(filepath.Dir(file), scratchPrefix)
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", file, err)
	}
	defer os.RemoveAll(scratch)

	database, archive := filepath.Join(scratch, databaseName), filepath.Join(scratch, "archive")
	shared, err := snapshot(database)
	if err != nil {
		return nil, err
	}
	out, err := os.OpenFile(archive, newFile, ownerOnly)
	if err == nil {
		notes, err = pack(ctx, out, data, database, shared)
		err = errors.Join(err, out.Sync(), out.Close())
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", file, err)
	}
	return notes, os.Rename(archive, file)
}

// scratchPrefix marks the work in progress, which a backup made inside the content folder leaves out.
const scratchPrefix = ".wildbond-backup-"
