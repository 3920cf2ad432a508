package backup

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/wildbond/wildbond/server/internal/datadir"
)

const (
	stampLayout = "20060102-150405"
	// nameLayout is a scheduled backup's file name, in UTC. No other file is ever deleted, but for
	// those that admins ask for, which are counted apart so that they push no scheduled one out.
	nameLayout   = "wildbond-" + stampLayout + ".zip"
	manualLayout = "wildbond-" + stampLayout + "-manual.zip"
	// retryAfter is the wait after a failure, if the interval is not shorter.
	retryAfter = 10 * time.Minute
)

// Schedule says how a running server backs itself up, into <data>/backups.
type Schedule struct {
	// Every is the time between backups; 0 makes none.
	Every time.Duration
	// Keep is how many of the newest are kept; at least 1.
	Keep int

	// progress is set by a Keeper.
	progress *progress
}

// Run makes backups until ctx ends. It goes by the newest one on disk, so a
// server that is restarted often still makes them.
func (s Schedule) Run(ctx context.Context, data datadir.Dir, log *slog.Logger) {
	if s.Every <= 0 {
		return
	}
	wait := min(s.Every, time.Minute) // a new folder's first comes once the server has settled
	if made := madeIn(scheduledFolder(data), nameLayout); len(made) > 0 {
		wait = min(s.Every, time.Until(made[len(made)-1].Add(s.Every)))
	}
	for sleep(ctx, wait) {
		wait = s.Every
		if !s.attempt(ctx, data, log, func(file string) ([]string, error) { return Create(ctx, data, file) }) {
			wait = min(s.Every, retryAfter)
		}
	}
}

func scheduledFolder(data datadir.Dir) string { return filepath.Join(string(data), "backups") }

// attempt makes one backup, and logs how that went.
func (s Schedule) attempt(ctx context.Context, data datadir.Dir, log *slog.Logger, create func(file string) ([]string, error)) (made bool) {
	file := filepath.Join(scheduledFolder(data), time.Now().UTC().Format(nameLayout))
	s.progress.begin()
	err := s.make(file, nameLayout, log, create)
	s.progress.end(err)
	if err == nil {
		log.Info("made a backup", "file", file)
	} else if ctx.Err() == nil {
		log.Error("the scheduled backup failed, and will be tried again", "in", min(s.Every, retryAfter), "error", err)
	}
	return err == nil
}

// make deletes old backups only once the new one is whole.
func (s Schedule) make(file, layout string, log *slog.Logger, create func(file string) ([]string, error)) error {
	folder := filepath.Dir(file)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	notes, err := create(file)
	if err != nil {
		return err
	}
	for _, note := range notes {
		log.Info("backup", "note", note)
	}
	made := madeIn(folder, layout)
	for _, old := range made[:max(0, len(made)-max(s.Keep, 1))] {
		if name := filepath.Join(folder, old.Format(layout)); name != file { // the clock may have gone back
			err = errors.Join(err, os.Remove(name))
		}
	}
	return err
}

// madeIn returns the times of a folder's backups whose names have a layout, oldest first.
func madeIn(folder, layout string) (times []time.Time) {
	entries, _ := os.ReadDir(folder) // none, if there is no folder yet
	for _, entry := range entries {
		if at, err := time.Parse(layout, entry.Name()); err == nil {
			times = append(times, at)
		}
	}
	return times
}
