package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

// Outcome is what a restore has done besides filling the folder.
type Outcome struct {
	// MovedTo is the folder with the data that was there, or empty.
	MovedTo string
	// Replaced is a backup of the world that a PostgreSQL database held, or empty.
	Replaced string
	// Missed names what this system cannot hold as it was, and why.
	Missed []string
}

// Restore fills a data folder from a backup. Nothing there is touched until the
// whole backup has been unpacked and its database has passed inspection. Data
// that is there already is refused, or with force moved aside.
func Restore(ctx context.Context, data datadir.Dir, file string, force bool) (Outcome, error) {
	return restore(ctx, data, file, force, func(s *swap) error { return s.do() })
}

// restore leaves it to install to make the swap, and undoes that if install then fails.
func restore(ctx context.Context, data datadir.Dir, file string, force bool, install func(*swap) error) (Outcome, error) {
	archive, err := open(file)
	if err != nil {
		return Outcome{}, err
	}
	defer archive.Close()
	lock, err := data.Lock()
	if err != nil {
		return Outcome{}, err
	}
	defer lock.Close()

	root := string(data)
	existing := slices.DeleteFunc(present(root), func(name string) bool { return isEmptyFolder(filepath.Join(root, name)) })
	if len(existing) > 0 && !force {
		return Outcome{}, fmt.Errorf("the data folder %s already has %s; add --force to move that aside and restore, or choose another with --data",
			data, strings.Join(existing, ", "))
	}
	staging, err := os.MkdirTemp(root, scratchPrefix)
	if err != nil {
		return Outcome{}, err
	}
	defer os.RemoveAll(staging)
	files := unpacker{goos: runtime.GOOS}
	if err = files.unpack(ctx, &archive.Reader, staging); err == nil {
		err = inspect(ctx, filepath.Join(staging, databaseName))
	}
	if err != nil {
		return Outcome{}, fmt.Errorf("%s was not restored, and nothing has changed: %w", file, err)
	}
	s := &swap{root: root, staging: staging, existing: existing}
	if err := install(s); err != nil {
		return Outcome{}, errors.Join(err, s.undo())
	}
	files.restoreAttributes(root)
	return Outcome{MovedTo: s.movedTo, Missed: files.missed}, nil
}

func inspect(ctx context.Context, database string) error {
	if _, err := os.Stat(database); err != nil {
		return errors.New("it holds no database")
	}
	db, err := store.Open(ctx, database)
	if err != nil {
		return err
	}
	return db.Close()
}

func isBackup(file string) bool {
	archive, err := open(file)
	return err == nil && archive.Close() == nil
}

func open(file string) (*zip.ReadCloser, error) {
	archive, err := zip.OpenReader(file)
	if errors.Is(err, zip.ErrFormat) {
		return nil, fmt.Errorf("%s is not a Wildbond backup, or has been cut short", file)
	} else if err != nil {
		return nil, fmt.Errorf("cannot read the backup: %w", err)
	}
	var m manifest
	text, err := fs.ReadFile(archive, manifestName)
	switch {
	case err != nil || json.Unmarshal(text, &m) != nil || m.Format < 1:
		err = fmt.Errorf("%s is not a Wildbond backup: it has no readable %s", file, manifestName)
	case m.Format > format:
		err = fmt.Errorf("%s is from a newer Wildbond (%q, backup format %d); upgrade the server", file, m.Server, m.Format)
	default:
		return archive, nil
	}
	return nil, errors.Join(err, archive.Close())
}
