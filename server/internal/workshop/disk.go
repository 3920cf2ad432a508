package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content/load"
)

// checkPath returns an ErrBadPath unless the path is fit for content and passes
// through no link.
func checkPath(data datadir.Dir, name string) error {
	if _, err := filepath.Localize(name); err != nil || strings.ContainsAny(name, `\:`) {
		return fmt.Errorf("%w: %.100q", ErrBadPath, name)
	}
	if err := load.CheckPath(name); err != nil {
		return fmt.Errorf("%w: %.100q: %w", ErrBadPath, name, err)
	}
	for part := name; part != "."; part = path.Dir(part) {
		switch info, err := os.Lstat(filepath.Join(data.Resources(), filepath.FromSlash(part))); {
		case err != nil:
		case part == name && !info.Mode().IsRegular(), part != name && !info.IsDir():
			return fmt.Errorf("%w: %q is a link, or is not what its name says", ErrBadPath, part)
		}
	}
	return nil
}

// put replaces a file within a folder in one step, or removes it if data is
// nil. On return that is on the disk.
func put(folder, name string, data []byte) error {
	r := replacement{folder: folder, name: name, data: data}
	defer r.discard()
	if err := r.stage(); err != nil {
		return err
	}
	return r.swap()
}

// replacement is put in two steps, of which only the first needs room on the disk.
type replacement struct {
	folder, name string
	// data is nil to remove the file.
	data []byte
	// tag keeps two replacements of one file apart.
	tag string
}

// temporary starts with a dot, so the loader and the watcher pass over it.
func (r replacement) temporary() string {
	return path.Join(path.Dir(r.name), "."+path.Base(r.name)+r.tag+".tmp")
}

// stage writes the new bytes beside the file.
func (r replacement) stage() error {
	if r.data == nil {
		return nil
	}
	return r.inFolder(func(root *os.Root) error {
		if err := root.MkdirAll(path.Dir(r.name), 0o755); err != nil {
			return err
		}
		mode := fs.FileMode(0o644)
		if old, err := root.Stat(r.name); err == nil {
			mode = old.Mode().Perm()
		}
		_ = root.Remove(r.temporary()) // one that a crash left
		file, err := root.OpenFile(r.temporary(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if err != nil {
			return err
		}
		_, err = file.Write(r.data)
		return cmp.Or(err, file.Sync(), file.Close())
	})
}

// swap puts what was staged in the file's place.
func (r replacement) swap() error {
	return r.inFolder(func(root *os.Root) (err error) {
		if r.data != nil {
			err = root.Rename(r.temporary(), r.name)
		} else if err = root.Remove(r.name); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		// Windows cannot sync a folder, and needs no such thing.
		if parent, err := root.Open(path.Dir(r.name)); err == nil {
			_ = parent.Sync()
			_ = parent.Close()
		}
		return err
	})
}

// discard removes what was staged and not swapped, if anything.
func (r replacement) discard() {
	_ = r.inFolder(func(root *os.Root) error { return root.Remove(r.temporary()) })
}

func (r replacement) inFolder(do func(*os.Root) error) error {
	err := os.MkdirAll(r.folder, 0o750)
	var root *os.Root
	if err == nil {
		root, err = os.OpenRoot(r.folder)
	}
	if err == nil {
		defer root.Close()
		err = do(root)
	}
	if err == nil {
		return nil
	}
	// The temporary name would only mislead.
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot write %s: %w", filepath.Join(r.folder, r.name), err)
}
