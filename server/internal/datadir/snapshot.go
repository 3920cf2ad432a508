package datadir

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

const (
	// maxDepth and maxFileBytes lie just past the loader's limits, so that it
	// is the loader that explains them.
	maxDepth     = 7
	maxFileBytes = 64<<20 + 1
)

var contentExtensions = []string{".yaml", ".yml", ".svg", ".png", ".tmx", ".tsx", ".xml"}

// Snapshot is the host's overrides as they were at one reading. It never changes.
type Snapshot struct {
	folder string
	// files has no bytes for a file that is not content.
	files fstest.MapFS
	// faults says why a file or a folder could not be read.
	faults map[string]error
}

// Walk visits what the loader would see in a folder, following links. The folder
// itself is ".". A folder that cannot be listed is visited again, with the error.
func Walk(folder string, visit func(name string, info fs.FileInfo, err error)) {
	var walk func(name string, depth int)
	walk = func(name string, depth int) {
		full := filepath.Join(folder, filepath.FromSlash(name))
		// Lstat, so that a broken link is reported instead of being taken for nothing.
		if _, err := os.Lstat(full); errors.Is(err, fs.ErrNotExist) {
			return
		}
		info, err := os.Stat(full)
		visit(name, info, err)
		if err != nil || depth == maxDepth || !info.IsDir() && depth > 0 {
			return
		}
		entries, err := os.ReadDir(full)
		if err != nil {
			visit(name, info, err)
		}
		for _, entry := range entries {
			if !load.PassesOver(entry.Name()) {
				walk(path.Join(name, entry.Name()), depth+1)
			}
		}
	}
	walk(".", 0)
}

// Snapshot reads the host's overrides.
func (d Dir) Snapshot() Snapshot {
	s := Snapshot{d.Resources(), fstest.MapFS{}, map[string]error{}}
	Walk(s.folder, func(name string, info fs.FileInfo, err error) {
		file := &fstest.MapFile{}
		switch {
		case info == nil:
		case !info.Mode().IsRegular():
			file.Mode = info.Mode().Type()
		case slices.Contains(contentExtensions, strings.ToLower(path.Ext(name))):
			file.Data, err = readFile(filepath.Join(s.folder, filepath.FromSlash(name)))
		}
		if name != "." {
			s.files[name] = file
		}
		if err != nil {
			s.faults[name] = err
		}
	})
	return s
}

func readFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxFileBytes))
}

// Open makes a Snapshot an fs.FS.
func (s Snapshot) Open(name string) (fs.File, error) {
	if err := s.faults[name]; err != nil {
		return nil, err
	}
	return s.files.Open(name)
}

// File returns a file's bytes, which are nil only if there is no such file.
func (s Snapshot) File(name string) []byte {
	if file := s.files[name]; file != nil {
		return file.Data
	}
	return nil
}

// Names lists the files of content in order.
func (s Snapshot) Names() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.files)), func(name string) bool { return s.File(name) == nil })
}

// With returns a copy in which a file holds data, or is gone if that is nil.
func (s Snapshot) With(name string, data []byte) Snapshot {
	s.files = maps.Clone(s.files)
	if s.files[name] = (&fstest.MapFile{Data: data}); data == nil {
		delete(s.files, name)
	}
	return s
}

// Changed lists the files of content that differ between two snapshots.
func (s Snapshot) Changed(other Snapshot) []string {
	names := append(s.Names(), other.Names()...)
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return SameFile(s.File(name), other.File(name)) })
}

// SameFile compares files' bytes, where nil is no file and not an empty one.
func SameFile(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// Sum is equal for snapshots that hold the same files.
func (s Snapshot) Sum() (sum [sha256.Size]byte) {
	hash := sha256.New()
	fmt.Fprintln(hash, s.faults)
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		if file := s.files[name]; !file.Mode.IsDir() {
			fmt.Fprintf(hash, "%q %d %d\n", name, file.Mode, len(file.Data))
			hash.Write(file.Data)
		}
	}
	hash.Sum(sum[:0])
	return sum
}

// Load lays the snapshot over bundled. The catalog is nil if any problem is an error.
func (s Snapshot) Load(bundled fs.FS) (*content.Catalog, load.Problems) {
	if err := s.faults["."]; err != nil {
		return nil, load.Problems{{File: s.folder, Line: 1, Column: 1, Message: "cannot read this folder: " + err.Error()}}
	}
	return load.Catalog(bundled, s, s.folder)
}

// Content loads bundled with the host's overrides as they are now.
func (d Dir) Content(bundled fs.FS) (*content.Catalog, load.Problems) {
	return d.Snapshot().Load(bundled)
}
