package backup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// swap moves what is staged into root, and root's existing data to a new folder.
type swap struct {
	root, staging string
	existing      []string

	// movedTo is that folder, once the data is in it. arrived is what has come from staging.
	movedTo string
	arrived []string
}

func replacedPrefix() string { return "replaced-" + time.Now().UTC().Format(stampLayout) + "-" }

func (s *swap) do() (err error) {
	if len(s.existing) > 0 {
		aside, err := os.MkdirTemp(s.root, replacedPrefix())
		if err != nil {
			return err
		}
		if err := move(s.root, aside, s.existing); err != nil {
			return err
		}
		s.movedTo = aside
	}
	for _, emptyFolder := range present(s.root) {
		err = errors.Join(err, os.Remove(filepath.Join(s.root, emptyFolder)))
	}
	if err != nil {
		return err
	}
	staged := present(s.staging)
	if err := move(s.staging, s.root, staged); err != nil {
		return err
	}
	s.arrived = staged
	return nil
}

// undo takes back as much as do has done.
func (s *swap) undo() error {
	if err := move(s.root, s.staging, s.arrived); err != nil || s.movedTo == "" {
		return err
	}
	if err := move(s.movedTo, s.root, s.existing); err != nil {
		return err
	}
	return os.Remove(s.movedTo)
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
