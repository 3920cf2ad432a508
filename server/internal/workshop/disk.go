package workshop

import (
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
func put(folder, name string, data []byte) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot write %s: %w", filepath.Join(folder, name), err)
		}
	}()
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	if data != nil {
		err = replace(root, name, data)
	} else if err = root.Remove(name); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	// Windows cannot sync a folder, and needs no such thing.
	if parent, err := root.Open(path.Dir(name)); err == nil {
		_ = parent.Sync()
		_ = parent.Close()
	}
	return err
}

func replace(root *os.Root, name string, data []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	mode := fs.FileMode(0o644)
	if old, err := root.Stat(name); err == nil {
		mode = old.Mode().Perm()
	}
	// The loader and the watcher pass over a name with a leading dot.
	temporary := path.Join(path.Dir(name), "."+path.Base(name)+".tmp")
	_ = root.Remove(temporary) // one that a crash left
	file, err := root.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = root.Rename(temporary, name)
	}
	if err != nil {
		_ = root.Remove(temporary)
	}
	return err
}
