// Package datadir knows what is where in a host's data folder.
package datadir

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/wildbond/wildbond/server/internal/pack"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content/load"
)

// Dir is the path of a data folder, which need not exist yet.
type Dir string

func (d Dir) path(name string) string { return filepath.Join(string(d), name) }

// Database returns the path of the SQLite file.
func (d Dir) Database() string { return d.path("wildbond.db") }

// Resources returns the path of the host's overrides.
func (d Dir) Resources() string { return d.path("resources") }

// Certificates is the folder of what serve --domain keeps, unless that is in PostgreSQL.
func (d Dir) Certificates() string { return d.path("certificates") }

// Draft returns the path of the folder for the builder's unpublished edits.
func (d Dir) Draft() string { return d.path("draft") }

// Layouts returns the path of the host's HUD presets.
func (d Dir) Layouts() string { return d.path("layouts") }

// Create makes the folder, for its owner alone, if it is missing.
func (d Dir) Create() error {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return d.unwritable(err)
	}
	return nil
}

func (d Dir) unwritable(cause error) error {
	return fmt.Errorf("cannot write to the data folder %s (choose another with --data): %w", d, cause)
}

// Lock creates the folder and keeps other servers off it until the lock is
// closed or the process ends.
func (d Dir) Lock() (io.Closer, error) {
	if err := d.Create(); err != nil {
		return nil, err
	}
	lock := flock.New(d.path("server.lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	if locked, err := lock.TryLock(); err != nil {
		return nil, d.unwritable(err)
	} else if !locked {
		return nil, fmt.Errorf("another server is already running on the data folder %s (stop it, or choose another with --data)", d)
	}
	return lock, nil
}

// CreateStore opens the database, making it and the folder if they are missing.
func (d Dir) CreateStore(ctx context.Context) (store.Store, error) {
	if err := d.Create(); err != nil {
		return nil, err
	}
	return store.Open(ctx, d.Database())
}

// OpenStore opens the database only if it exists, so that a mistyped folder is
// not taken for an empty one.
func (d Dir) OpenStore(ctx context.Context) (store.Store, error) {
	if _, err := os.Stat(d.Database()); err != nil {
		return nil, fmt.Errorf("no database in the data folder %s (choose another with --data): %w", d, err)
	}
	return store.Open(ctx, d.Database())
}

// Strays warns of content that lies in the data folder itself, where it is not read.
func (d Dir) Strays(bundled fs.FS) (problems load.Problems) {
	entries, _ := os.ReadDir(string(d)) // a folder that cannot be read is reported by what needs it
	for _, entry := range entries {
		name, extension := entry.Name(), strings.ToLower(filepath.Ext(entry.Name()))
		var message string
		switch twin, err := fs.Stat(bundled, name); {
		case load.PassesOver(name) || name == settingsFile || name == pack.ManifestFile:
			continue
		case load.SameSlot(name, settingsFile):
			message = "this file is not read; settings belong in " + d.path(settingsFile)
		case load.SameSlot(name, "world.yaml"), err == nil && twin.IsDir():
			message = "this is not read here; it belongs at " + filepath.Join(d.Resources(), name)
		case extension == ".yaml" || extension == ".yml":
			message = "this file is not read here; content belongs under " + d.Resources()
		default:
			continue
		}
		problems = append(problems, load.Problem{File: d.path(name), Line: 1, Column: 1, Message: message, Warning: true})
	}
	return append(problems, d.strayPacks()...)
}
