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
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

// Outcome is what a restore has done besides filling the folder.
type Outcome struct {
	// MovedTo is the folder with the data that was there, or empty.
	MovedTo string
	// Missed names what this system cannot hold as it was, and why.
	Missed []string
}

// Restore fills a data folder from a backup. Nothing there is touched until the
// whole backup has been unpacked and its database has passed inspection. Data
// that is there already is refused, or with force moved aside.
func Restore(ctx context.Context, data datadir.Dir, file string, force bool) (Outcome, error) {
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
	movedTo, err := replace(root, existing, staging)
	if err != nil {
		return Outcome{}, err
	}
	files.restoreAttributes(root)
	return Outcome{movedTo, files.missed}, nil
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

// replace moves what is staged into root, and root's existing data to a new folder.
func replace(root string, existing []string, staging string) (movedTo string, err error) {
	if len(existing) > 0 {
		if movedTo, err = os.MkdirTemp(root, "replaced-"+time.Now().UTC().Format(stampLayout)+"-"); err != nil {
			return "", err
		}
	}
	if err := move(root, movedTo, existing); err != nil {
		return "", err
	}
	for _, emptyFolder := range present(root) {
		err = errors.Join(err, os.Remove(filepath.Join(root, emptyFolder)))
	}
	if err == nil {
		err = move(staging, root, present(staging))
	}
	if err != nil {
		return "", errors.Join(err, move(movedTo, root, existing))
	}
	return movedTo, nil
}

// present lists the things in a folder that a restore replaces. The database's
// side files go with it, or SQLite would replay them into the restored one.
func present(folder string) []string {
	return slices.DeleteFunc(append(slices.Clone(hostsFiles), databaseName+"-wal", databaseName+"-shm", databaseName), func(name string) bool {
		_, err := os.Lstat(filepath.Join(folder, name))
		return errors.Is(err, fs.ErrNotExist)
	})
}

func isEmptyFolder(name string) bool {
	entries, err := os.ReadDir(name)
	return err == nil && len(entries) == 0
}

// move moves all of names, or puts back those that it has moved.
func move(from, to string, names []string) error {
	for i, name := range names {
		if err := os.Rename(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return errors.Join(err, move(to, from, names[:i]))
		}
	}
	return nil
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
