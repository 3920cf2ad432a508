package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

// Restore fills a data folder from a backup. Nothing there is touched until the
// whole backup has been unpacked and its database has passed inspection. Data
// that is there already is refused, or with force moved to the folder returned.
func Restore(ctx context.Context, data datadir.Dir, file string, force bool) (movedTo string, err error) {
	archive, err := open(file)
	if err != nil {
		return "", err
	}
	defer archive.Close()
	lock, err := data.Lock()
	if err != nil {
		return "", err
	}
	defer lock.Close()

	root := string(data)
	existing := present(root)
	if len(existing) > 0 && !force {
		return "", fmt.Errorf("the data folder %s already has %s; add --force to move that aside and restore, or choose another with --data",
			data, strings.Join(existing, ", "))
	}
	staging, err := os.MkdirTemp(root, scratchPrefix)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(staging)
	if err := unpack(ctx, &archive.Reader, staging); err != nil {
		return "", fmt.Errorf("%s was not restored, and nothing has changed: %w", file, err)
	}

	if len(existing) > 0 {
		if movedTo, err = os.MkdirTemp(root, "replaced-"+time.Now().UTC().Format(stampLayout)+"-"); err != nil {
			return "", err
		}
	}
	if err = move(root, movedTo, existing); err == nil {
		if err = move(staging, root, present(staging)); err != nil {
			err = errors.Join(err, move(movedTo, root, existing))
		}
	}
	return movedTo, err
}

// present lists the things in a folder that a restore replaces. The database's
// side files go with it, or SQLite would replay them into the restored one.
func present(folder string) []string {
	return slices.DeleteFunc(append(slices.Clone(hostsFiles), databaseName+"-wal", databaseName+"-shm", databaseName), func(name string) bool {
		if entries, err := os.ReadDir(filepath.Join(folder, name)); err == nil && len(entries) == 0 {
			return os.Remove(filepath.Join(folder, name)) == nil // an empty folder is not data
		}
		_, err := os.Lstat(filepath.Join(folder, name))
		return errors.Is(err, fs.ErrNotExist)
	})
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

func unpack(ctx context.Context, archive *zip.Reader, folder string) error {
	for _, entry := range archive.File {
		top, _, _ := strings.Cut(entry.Name, "/")
		switch {
		case entry.Name == manifestName || entry.FileInfo().IsDir():
			continue
		case !filepath.IsLocal(entry.Name) || !fs.ValidPath(entry.Name) || entry.Name != databaseName && !slices.Contains(hostsFiles, top):
			return fmt.Errorf("it holds %q, which is no part of a data folder", entry.Name)
		}
		if err := extract(entry, filepath.Join(folder, entry.Name)); err != nil {
			return fmt.Errorf("unpacking %q: %w", entry.Name, err)
		}
	}
	database := filepath.Join(folder, databaseName)
	if _, err := os.Stat(database); err != nil {
		return errors.New("it holds no database")
	}
	db, err := store.Open(ctx, database)
	if err != nil {
		return err
	}
	return db.Close()
}

func extract(entry *zip.File, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	in, err := entry.Open()
	if err != nil {
		return err
	}
	defer in.Close()
	return writeFile(to, func(out io.Writer) error {
		_, err := io.Copy(out, in)
		return err
	})
}
