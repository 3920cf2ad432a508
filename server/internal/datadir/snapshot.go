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

	"github.com/wildbond/wildbond/internal/copies"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

const (
	// maxDepth and maxFileBytes lie just past the loader's limits, so that it
	// is the loader that explains them.
	maxDepth     = 7
	maxFileBytes = 64<<20 + 1
	// compareBytes is how much of a file is compared at a time.
	compareBytes = 64 << 10
)

var contentExtensions = []string{
	".yaml", ".yml", ".svg", ".png", ".ogg",
	".tmx", ".tsx", ".tx", ".xml", ".tmj", ".tsj", ".tj", ".json", ".jpg", ".jpeg", ".gif", ".bmp", ".webp",
}

// Snapshot is the host's overrides, and the packs below them, as they were at one reading. It never changes.
type Snapshot struct {
	folder string
	// files has no bytes for a file that is not content.
	files fstest.MapFS
	// sums holds the SHA-256 of each file that has bytes.
	sums map[string][sha256.Size]byte
	// faults says why a file or a folder could not be read.
	faults map[string]error
	shelf  Shelf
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

// Snapshot reads the host's overrides and packs.
func (d Dir) Snapshot() Snapshot {
	return Snapshot{folder: d.Resources(), shelf: Shelf{folder: d.Packs()}}.Again()
}

// Shelf returns the packs.
func (s Snapshot) Shelf() Shelf { return s.shelf }

// WithShelf returns a copy with other packs.
func (s Snapshot) WithShelf(shelf Shelf) Snapshot {
	s.shelf = shelf
	return s
}

// File is the bytes of a file, which are never nil, with their SHA-256.
type File struct {
	Data []byte
	Sum  [sha256.Size]byte
}

// FileOf takes nil for an empty file.
func FileOf(data []byte) File {
	if data == nil {
		data = []byte{}
	}
	return File{data, sha256.Sum256(data)}
}

// SnapshotOf holds files that are on no disk, so it has no Again. Problems name them as lying in folder.
func SnapshotOf(folder string, files map[string]File) Snapshot {
	s := Snapshot{folder: folder, files: fstest.MapFS{}, sums: map[string][sha256.Size]byte{}}
	for name, f := range files {
		s.files[name], s.sums[name] = &fstest.MapFile{Data: f.Data}, f.Sum
	}
	return s
}

// Folder is where problems say that the files are.
func (s Snapshot) Folder() string { return s.folder }

// Files returns the files of content by name, or why one of them or a folder could not be read.
func (s Snapshot) Files() (map[string]File, error) {
	for _, name := range slices.Sorted(maps.Keys(s.faults)) {
		if file := s.files[name]; file == nil || file.Mode.IsDir() || IsContent(name) {
			return nil, fmt.Errorf("cannot read %s: %w", filepath.Join(s.folder, name), s.faults[name])
		}
	}
	files := map[string]File{}
	for _, name := range s.Names() {
		files[name] = File{s.File(name), s.sums[name]}
	}
	return files, nil
}

// IsContent reports whether the loader would read the bytes of a file of this name.
func IsContent(name string) bool {
	return path.Base(name) == copies.File || slices.Contains(contentExtensions, strings.ToLower(path.Ext(name)))
}

// Again reads the same folder as it is now. It compares every file byte for byte,
// and shares the memory of those that have not changed.
func (s Snapshot) Again() Snapshot {
	old, scratch := s, make([]byte, compareBytes)
	s.files, s.sums, s.faults = fstest.MapFS{}, map[string][sha256.Size]byte{}, map[string]error{}
	s.shelf = s.shelf.again(scratch)
	Walk(s.folder, func(name string, info fs.FileInfo, err error) {
		file := &fstest.MapFile{}
		switch {
		case info == nil:
		case !info.Mode().IsRegular():
			file.Mode = info.Mode().Type()
		case IsContent(name):
			full := filepath.Join(s.folder, filepath.FromSlash(name))
			if was := old.File(name); was != nil && holds(full, was, scratch) {
				file.Data, s.sums[name] = was, old.sums[name]
			} else {
				file.Data, err = readFile(full, info.Size())
				s.sums[name] = sha256.Sum256(file.Data)
			}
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

// holds reports whether a file has exactly these bytes.
func holds(name string, data, scratch []byte) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	for in := io.LimitReader(file, maxFileBytes); ; {
		n, err := in.Read(scratch)
		rest, same := bytes.CutPrefix(data, scratch[:n])
		if data = rest; !same || err != nil {
			return same && len(rest) == 0 && errors.Is(err, io.EOF)
		}
	}
}

// readFile takes the size that the file is likely to have.
func readFile(name string, size int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := bytes.NewBuffer(make([]byte, 0, min(size, maxFileBytes)+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, maxFileBytes))
	return data.Bytes(), err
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
	s.files, s.sums = maps.Clone(s.files), maps.Clone(s.sums)
	s.sums[name] = sha256.Sum256(data)
	if s.files[name] = (&fstest.MapFile{Data: data}); data == nil {
		delete(s.files, name)
	}
	return s
}

// Changed lists the packs and the files of content that differ between two snapshots.
func (s Snapshot) Changed(other Snapshot) []string {
	names := append(s.Names(), other.Names()...)
	slices.Sort(names)
	names = slices.DeleteFunc(slices.Compact(names), func(name string) bool { return SameFile(s.File(name), other.File(name)) })
	return append(s.shelf.changed(other.shelf), names...)
}

// SameFile compares files' bytes, where nil is no file and not an empty one.
func SameFile(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// Sum is equal for snapshots that hold the same files.
func (s Snapshot) Sum() (sum [sha256.Size]byte) {
	hash := sha256.New()
	fmt.Fprintln(hash, s.faults, s.shelf.Stamp())
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		if file := s.files[name]; !file.Mode.IsDir() {
			fmt.Fprintf(hash, "%q %d %x\n", name, file.Mode, s.sums[name])
		}
	}
	hash.Sum(sum[:0])
	return sum
}

// Load lays the snapshot over the cache's bundled files. The catalog is nil if any problem is an error.
func (s Snapshot) Load(cache *load.Cache) (*content.Catalog, load.Problems) {
	if err := s.faults["."]; err != nil {
		return nil, load.Problems{{File: s.folder, Line: 1, Column: 1, Message: "cannot read this folder: " + err.Error()}}
	}
	if problems := s.shelf.problems; len(problems) > 0 {
		return nil, slices.Clone(problems)
	}
	return cache.Load(s.Stack())
}

// Stack returns the layers that lie over the bundled game. It leaves out a pack that cannot be opened.
func (s Snapshot) Stack() load.Stack {
	stack := load.Stack{Own: s, Label: s.folder}
	for _, p := range s.shelf.installed {
		stack.Packs = append(stack.Packs, load.Pack{Files: p.Files, Label: s.shelf.Label(p), Credit: p.Credit()})
	}
	return stack
}

// Content loads bundled with the host's overrides as they are now.
func (d Dir) Content(bundled fs.FS) (*content.Catalog, load.Problems) {
	return d.Snapshot().Load(load.NewCache(bundled))
}
