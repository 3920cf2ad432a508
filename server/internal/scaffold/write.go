// Package scaffold writes the files with which a host begins: the bundled content, what Tiled and a text editor need, and a blank world.
package scaffold

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/wildbond/wildbond/internal/copies"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content/load"
)

// fileSet holds files' bytes by their paths.
type fileSet map[string][]byte

// Report says what became of the files.
type Report struct {
	// Written counts those that were missing, or were unchanged copies of an older edition.
	Written int
	// Kept lists the paths of the host's files that differ, and so were left as they are.
	Kept []string
}

// collect reads those of the files that wanted picks.
func collect(files fs.FS, wanted func(name string) bool) (fileSet, error) {
	set := fileSet{}
	return set, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && wanted(name) {
			set[name], err = fs.ReadFile(files, name)
		}
		return err
	})
}

// write puts copies in a folder, and notes them in the record of that name there. Without
// force it replaces only a copy that the host has not changed.
func (r *Report) write(folder, recordName string, files fileSet, force bool) (err error) {
	before, err := os.ReadFile(filepath.Join(folder, recordName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	record := copies.Parse(before)
	// What was written before a failure is a copy too.
	defer func() {
		if after := record.Encode(); !bytes.Equal(before, after) {
			err = errors.Join(err, datadir.Put(folder, recordName, after))
		}
	}()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		there, old := occupant(folder, name)
		switch {
		case there == name && bytes.Equal(old, files[name]):
			record.Add(name, old)
			continue
		case there != "" && !force && !record.Unchanged(there, old):
			r.Kept = append(r.Kept, filepath.Join(folder, filepath.FromSlash(there)))
			continue
		}
		if err := datadir.Put(folder, name, files[name]); err != nil {
			return err
		}
		record.Add(name, files[name])
		r.Written++
		if there != "" && there != name {
			if err := datadir.Put(folder, there, nil); err != nil {
				return err
			}
		}
	}
	return nil
}

// occupant returns what has a file's place under any spelling, such as a.yml for a.yaml, or "".
func occupant(folder, name string) (there string, data []byte) {
	dir, base := path.Split(name)
	entries, _ := os.ReadDir(filepath.Join(folder, filepath.FromSlash(dir))) // writing reports a folder that is in the way
	for _, entry := range entries {
		if load.SameSlot(entry.Name(), base) && there != name {
			there = dir + entry.Name()
		}
	}
	if there == "" {
		// Where letter case does not count, the file may have been listed in another.
		if _, err := os.Lstat(filepath.Join(folder, filepath.FromSlash(name))); err != nil {
			return "", nil
		}
		there = name
	}
	full := filepath.Join(folder, filepath.FromSlash(there))
	if info, err := os.Stat(full); err == nil && info.Mode().IsRegular() {
		data, _ = os.ReadFile(full) // one that cannot be read differs, and is kept
	}
	return there, data
}

// Export writes the bundled content to a folder. With force it replaces files that differ.
func Export(bundled fs.FS, folder string, force bool) (r Report, err error) {
	files, err := collect(bundled, func(name string) bool { return path.Dir(name) != "releases" })
	if err != nil {
		return r, err
	}
	err = r.write(folder, copies.File, files, force)
	return r, err
}
