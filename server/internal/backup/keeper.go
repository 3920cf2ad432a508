package backup

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

// File is a backup in a server's own folder of them. The zero File is none.
type File struct {
	Name string
	At   time.Time
	Size int64
}

// Failure is an attempt that made no backup. The zero Failure is none.
type Failure struct {
	At    time.Time
	Cause string
}

// Status is how one server's backups stand.
type Status struct {
	Newest File
	// Failure is set if the last attempt since the server started has failed.
	Failure Failure
	Running bool
	Every   time.Duration
}

// progress follows the attempts. A nil one follows none.
type progress struct {
	mu      sync.Mutex
	running int
	failure Failure
}

func (p *progress) begin() {
	if p != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.running++
	}
}

func (p *progress) end(err error) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.running, p.failure = p.running-1, Failure{}
	if err != nil {
		p.failure = Failure{time.Now(), err.Error()}
	}
}

// Keeper makes a running server's backups, by its schedule and on demand. It is safe for concurrent use.
type Keeper struct {
	schedule Schedule
	data     datadir.Dir
	db       *store.Postgres
	log      *slog.Logger
}

// NewKeeper takes a nil db for a world on SQLite.
func NewKeeper(schedule Schedule, data datadir.Dir, db *store.Postgres, log *slog.Logger) *Keeper {
	schedule.progress = &progress{}
	return &Keeper{schedule, data, db, log}
}

// Run keeps to the schedule until ctx ends.
func (k *Keeper) Run(ctx context.Context) {
	if k.db == nil {
		k.schedule.Run(ctx, k.data, k.log)
	} else {
		k.schedule.RunOnPostgres(ctx, k.data, k.db, k.log)
	}
}

// Make makes a backup besides the scheduled ones, and returns its name.
func (k *Keeper) Make(ctx context.Context) (name string, err error) {
	name = time.Now().UTC().Format(manualLayout)
	k.schedule.progress.begin()
	err = k.schedule.make(filepath.Join(scheduledFolder(k.data), name), manualLayout, k.log, func(file string) ([]string, error) {
		if k.db == nil {
			return Create(ctx, k.data, file)
		}
		return CreateFromPostgres(ctx, k.data, k.db, file)
	})
	k.schedule.progress.end(err)
	return name, err
}

// Status looks at the folder.
func (k *Keeper) Status() Status {
	p := k.schedule.progress
	p.mu.Lock()
	status := Status{Failure: p.failure, Running: p.running > 0, Every: k.schedule.Every}
	p.mu.Unlock()
	for _, layout := range []string{nameLayout, manualLayout} {
		for _, at := range madeIn(scheduledFolder(k.data), layout) {
			info, err := os.Stat(filepath.Join(scheduledFolder(k.data), at.Format(layout)))
			if err == nil && info.Mode().IsRegular() && !at.Before(status.Newest.At) {
				status.Newest = File{info.Name(), at, info.Size()}
			}
		}
	}
	return status
}

// ReadAt reads a part of a backup, and returns the size of the whole. Any name but
// one that a Keeper gives is fs.ErrNotExist, so the name may come from a request.
func (k *Keeper) ReadAt(name string, part []byte, offset int64) (n int, size int64, err error) {
	path, err := k.path(name)
	if err != nil {
		return 0, 0, err
	}
	file, err := os.Open(path)
	if err != nil {
		return 0, 0, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return 0, 0, err
	}
	if n, err = file.ReadAt(part, offset); errors.Is(err, io.EOF) {
		err = nil
	}
	return n, info.Size(), err
}

// path is made from the time in a name, and never from the name itself.
func (k *Keeper) path(name string) (string, error) {
	for _, layout := range []string{nameLayout, manualLayout} {
		if at, err := time.Parse(layout, name); err == nil && at.Format(layout) == name {
			return filepath.Join(scheduledFolder(k.data), at.Format(layout)), nil
		}
	}
	return "", fs.ErrNotExist
}
