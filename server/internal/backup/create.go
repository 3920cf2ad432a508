// Package backup puts a data folder into one zip file, and gets it back.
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
	"path"
	"path/filepath"
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/version"
)

const (
	// format is raised when an older server could not restore a backup whole.
	format       = 1
	manifestName = "wildbond-backup.json"
	databaseName = "wildbond.db"
	// maxDepth stops a link that leads back to its own folder.
	maxDepth = 16
)

// hostsFiles is what a backup holds besides the database.
var hostsFiles = []string{"server.yaml", "resources", "layouts", "draft"}

type manifest struct {
	Format  int       `json:"format"`
	Server  string    `json:"server"`
	Created time.Time `json:"created"`
}

// Create writes a backup to file, whole or not at all. It works while a server
// runs. An existing file is replaced only if it is a backup too.
func Create(ctx context.Context, data datadir.Dir, file string) error {
	if _, err := os.Stat(data.Database()); err != nil {
		return fmt.Errorf("no database in the data folder %s (choose another with --data): %w", data, err)
	}
	if info, err := os.Stat(file); err == nil && (info.Size() > 0 || info.IsDir()) && !isBackup(file) {
		return fmt.Errorf("%s exists and is not a Wildbond backup, so it was left as it is; choose another name", file)
	}
	scratch, err := os.MkdirTemp(filepath.Dir(file), scratchPrefix)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	defer os.RemoveAll(scratch)

	database, archive := filepath.Join(scratch, databaseName), filepath.Join(scratch, "archive")
	if err := store.Snapshot(ctx, data.Database(), database); err != nil {
		return err
	}
	if err := writeFile(archive, func(out io.Writer) error { return pack(out, data, database) }); err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	return os.Rename(archive, file)
}

// scratchPrefix marks the work in progress, which a backup made inside the content folder leaves out.
const scratchPrefix = ".wildbond-backup-"

// writeFile makes a new file that only its owner can read, since a backup holds
// password hashes, and waits until it is on disk.
func writeFile(name string, fill func(io.Writer) error) error {
	out, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(fill(out), out.Sync(), out.Close())
}

func pack(out io.Writer, data datadir.Dir, database string) error {
	archive := zip.NewWriter(out)
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: manifestName, Modified: time.Now()})
	if err != nil {
		return err
	}
	if err := json.NewEncoder(entry).Encode(manifest{format, version.String(), time.Now().UTC()}); err != nil {
		return err
	}
	if err := add(archive, database, databaseName, 0); err != nil {
		return err
	}
	for _, name := range hostsFiles {
		if err := add(archive, filepath.Join(string(data), name), name, 0); err != nil {
			return err
		}
	}
	return archive.Close()
}

// add follows links, as the content loader does. What is missing, or vanishes
// while an editor saves, is passed over.
func add(archive *zip.Writer, source, name string, depth int) error {
	info, err := os.Stat(source)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case depth > maxDepth:
		return fmt.Errorf("%s is more than %d folders deep; does a link lead back to its own folder?", source, maxDepth)
	case info.IsDir():
		return addFolder(archive, source, name, depth)
	case !info.Mode().IsRegular():
		return nil
	}
	in, err := os.Open(source)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer in.Close()
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: info.ModTime()})
	if err == nil {
		_, err = io.Copy(entry, in)
	}
	return err
}

func addFolder(archive *zip.Writer, source, name string, depth int) error {
	entries, err := os.ReadDir(source)
	for _, entry := range entries {
		if scratch, _ := path.Match(scratchPrefix+"*", entry.Name()); !scratch && err == nil {
			err = add(archive, filepath.Join(source, entry.Name()), path.Join(name, entry.Name()), depth+1)
		}
	}
	return err
}
