package backup

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

var errNameNotAllowed = errors.New("this system does not allow the name")

// unpacker writes an archive out.
type unpacker struct {
	goos string
	// written is the host's files and folders that it has made.
	written []*zip.File
	// missed names what this system cannot hold as it was, and why.
	missed []string
}

func nameOf(entry *zip.File) string { return strings.TrimSuffix(entry.Name, "/") }

func (u *unpacker) miss(entry *zip.File, what string, cause error) {
	u.missed = append(u.missed, fmt.Sprintf("%q %s (%v)", nameOf(entry), what, cause))
}

// unpack fills an empty folder. A name from another system costs only its own file.
func (u *unpacker) unpack(ctx context.Context, archive *zip.Reader, folder string) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, entry := range archive.File {
		hosts := isHostsFile(nameOf(entry))
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case entry.Name == manifestName || !hosts && entry.Mode().IsDir():
			continue
		case !hosts && entry.Name != databaseName:
			return fmt.Errorf("it holds %q, which is no part of a data folder", entry.Name)
		}
		switch err := u.extract(root, entry); {
		case hosts && errors.Is(err, fs.ErrExist):
			u.miss(entry, "is left out", errors.New("this system takes the name for another one in the backup"))
		case errors.Is(err, errNameNotAllowed), errors.Is(err, syscall.ENAMETOOLONG):
			u.miss(entry, "is left out", errNameNotAllowed)
		case err != nil:
			return fmt.Errorf("unpacking %q: %w", entry.Name, err)
		case hosts:
			u.written = append(u.written, entry)
		}
	}
	// From here on, what is inside a folder comes before the folder, so nothing is done through a link.
	slices.SortStableFunc(u.written, func(a, b *zip.File) int { return len(nameOf(b)) - len(nameOf(a)) })
	return u.relink(root)
}

func (u *unpacker) extract(root *os.Root, entry *zip.File) error {
	name := nameOf(entry)
	if !systemAllows(u.goos, name) {
		return errNameNotAllowed
	}
	if entry.Mode().IsDir() {
		return root.MkdirAll(name, 0o700)
	}
	if err := root.MkdirAll(path.Dir(name), 0o700); err != nil {
		return err
	}
	in, err := entry.Open()
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := root.OpenFile(name, newFile, ownerOnly)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Sync(), out.Close())
}

// relink puts links back in place of their copies. It makes none that leaves the host's files.
func (u *unpacker) relink(root *os.Root) error {
	for _, entry := range u.written {
		target, wasLink := strings.CutPrefix(entry.Comment, linkComment)
		name := nameOf(entry)
		inside, ok := resolveLink(name, target)
		if !wasLink || !ok || !systemAllows(u.goos, inside) {
			continue
		}
		link := path.Join(path.Dir(name), scratchPrefix+"link")
		_, err := root.Stat(inside)
		if err == nil {
			err = root.Symlink(filepath.FromSlash(target), link)
		}
		if err != nil {
			u.miss(entry, "was a link, and is now a copy", err)
		} else if err := errors.Join(root.RemoveAll(name), root.Rename(link, name)); err != nil {
			return fmt.Errorf("linking %q: %w", name, err)
		}
	}
	return nil
}

// restoreAttributes sets modes and times. It comes once the files are in their
// last place, since a folder that is read-only cannot be moved.
func (u *unpacker) restoreAttributes(folder string) {
	const madeOnUnix = 3 // the other entries have no mode
	for _, entry := range u.written {
		name := filepath.Join(folder, filepath.FromSlash(nameOf(entry)))
		err := os.Chtimes(name, entry.Modified, entry.Modified)
		if entry.CreatorVersion>>8 == madeOnUnix {
			kept := fs.ModePerm
			if entry.Mode().IsDir() {
				kept |= fs.ModeSetgid | fs.ModeSticky
			}
			err = errors.Join(err, os.Chmod(name, entry.Mode()&kept))
		}
		if err != nil {
			u.miss(entry, "has another mode or time", err)
		}
	}
}
