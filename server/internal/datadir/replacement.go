package datadir

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// Put replaces a file within a folder in one step, or removes it if data is
// nil. On return that is on the disk.
func Put(folder, name string, data []byte) error {
	r := Replacement{Folder: folder, Name: name, Data: data}
	defer r.Discard()
	if err := r.Stage(); err != nil {
		return err
	}
	return r.Swap()
}

// Replacement is Put in two steps, of which only the first needs room on the disk.
type Replacement struct {
	Folder, Name string
	// Data is nil to remove the file.
	Data []byte
	// Tag keeps two replacements of one file apart.
	Tag string
}

// temporary starts with a dot, so the loader and the watcher pass over it.
func (r Replacement) temporary() string {
	return path.Join(path.Dir(r.Name), "."+path.Base(r.Name)+r.Tag+".tmp")
}

// Stage writes the new bytes beside the file.
func (r Replacement) Stage() error {
	if r.Data == nil {
		return nil
	}
	return r.inFolder(func(root *os.Root) error {
		if err := root.MkdirAll(path.Dir(r.Name), 0o755); err != nil {
			return err
		}
		mode := fs.FileMode(0o644)
		if old, err := root.Stat(r.Name); err == nil {
			mode = old.Mode().Perm()
		}
		_ = root.Remove(r.temporary()) // one that a crash left
		file, err := root.OpenFile(r.temporary(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if err != nil {
			return err
		}
		_, err = file.Write(r.Data)
		return cmp.Or(err, file.Sync(), file.Close())
	})
}

// Swap puts what was staged in the file's place.
func (r Replacement) Swap() error {
	return r.inFolder(func(root *os.Root) (err error) {
		if r.Data != nil {
			err = root.Rename(r.temporary(), r.Name)
		} else if err = root.Remove(r.Name); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		// Windows cannot sync a folder, and needs no such thing.
		if parent, err := root.Open(path.Dir(r.Name)); err == nil {
			_ = parent.Sync()
			_ = parent.Close()
		}
		return err
	})
}

// Discard removes what was staged and not swapped, if anything.
func (r Replacement) Discard() {
	_ = r.inFolder(func(root *os.Root) error { return root.Remove(r.temporary()) })
}

func (r Replacement) inFolder(do func(*os.Root) error) error {
	err := os.MkdirAll(r.Folder, 0o750)
	var root *os.Root
	if err == nil {
		root, err = os.OpenRoot(r.Folder)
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
	return fmt.Errorf("cannot write %s: %w", filepath.Join(r.Folder, r.Name), err)
}
