package reload

import (
	"context"
	"fmt"
	"hash/fnv"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content/load"
)

const (
	// quietTime is how long a folder must be left alone before it is read.
	quietTime = 100 * time.Millisecond
	// emptyTime is the same for a folder with an empty file, which is likely to be filled.
	emptyTime = 500 * time.Millisecond
	// longestWait is how long a folder that is never quiet goes unread.
	longestWait = 3 * time.Second
	// pollTime is the time between looks at a folder that is not being watched.
	pollTime = 200 * time.Millisecond
	// checkTime is the same for one that is: some mounts accept a watch and never report.
	checkTime = 2 * time.Second
)

// watcher takes events only as a hint to look, so none has to be understood.
type watcher struct {
	folder string
	log    *slog.Logger
	// open is nil on a system where folders are always polled.
	open func() (*fsnotify.Watcher, error)
	// notices is nil while the folder is polled.
	notices *fsnotify.Watcher
	warned  bool
}

// Watch calls changed at the start, and whenever anything in the folder has
// changed and come to rest, until ctx ends. The folder may come and go.
func Watch(ctx context.Context, folder string, log *slog.Logger, changed func()) {
	newWatcher(runtime.GOOS, folder, log).run(ctx, changed)
}

func newWatcher(goos, folder string, log *slog.Logger) *watcher {
	w := &watcher{folder: folder, log: log}
	// On Windows a watch holds its folder open, and then no folder above it can be renamed.
	if goos != "windows" {
		w.open = fsnotify.NewWatcher
	}
	return w
}

func (w *watcher) run(ctx context.Context, changed func()) {
	defer w.close()
	for ctx.Err() == nil {
		// Whatever happens after the survey shows in the next one.
		seen := w.survey()
		w.watch(seen.folders)
		changed()
		if w.survey().sum == seen.sum {
			w.awaitChange(ctx, seen)
		}
		w.awaitQuiet(ctx)
	}
}

// survey is what can be told of a folder without reading its files.
type survey struct {
	sum      uint64
	folders  []string
	hasEmpty bool
}

func (w *watcher) survey() (s survey) {
	hash := fnv.New64a()
	datadir.Walk(w.folder, func(name string, info fs.FileInfo, err error) {
		fmt.Fprintln(hash, name, err)
		switch {
		case err != nil:
		case info.IsDir():
			s.folders = append(s.folders, filepath.Join(w.folder, filepath.FromSlash(name)))
		default:
			fmt.Fprintln(hash, info.Size(), info.ModTime().UnixNano(), info.Mode())
			s.hasEmpty = s.hasEmpty || info.Size() == 0
		}
	})
	s.sum = hash.Sum64()
	return s
}

// watch starts afresh, because a watch follows a folder that is moved away.
func (w *watcher) watch(folders []string) {
	w.close()
	if len(folders) == 0 || w.open == nil {
		return
	}
	var err error
	if w.notices, err = w.open(); err == nil {
		for i := 0; i < len(folders) && err == nil; i++ {
			err = w.notices.Add(folders[i])
		}
	}
	if err == nil {
		return
	}
	w.close()
	if !w.warned && !os.IsNotExist(err) {
		w.warned = true
		w.log.Warn("a folder cannot be watched, so it is polled instead", "folder", w.folder, "error", err)
	}
}

func (w *watcher) close() {
	if w.notices != nil {
		_ = w.notices.Close()
		w.notices = nil
	}
}

func (w *watcher) awaitChange(ctx context.Context, seen survey) {
	var events <-chan fsnotify.Event
	var faults <-chan error
	every := pollTime
	if w.notices != nil {
		events, faults, every = w.notices.Events, w.notices.Errors, checkTime
	}
	surveys, glances := time.NewTicker(every), time.NewTicker(pollTime)
	defer surveys.Stop()
	defer glances.Stop()
	root, _ := os.Stat(w.folder)
	for {
		select {
		case <-ctx.Done():
			return
		case err := <-faults:
			w.log.Debug("the watch has failed, and starts afresh", "folder", w.folder, "error", err)
			return
		case event := <-events:
			if !load.PassesOver(filepath.Base(event.Name)) {
				return
			}
		case <-surveys.C:
			if w.survey().sum != seen.sum {
				return
			}
		case <-glances.C:
			// No event tells of a link to the folder being pointed elsewhere.
			if now, _ := os.Stat(w.folder); root != nil && !os.SameFile(root, now) {
				return
			}
		}
	}
}

func (w *watcher) awaitQuiet(ctx context.Context) {
	start := time.Now()
	for last, since := w.survey(), start; time.Since(start) < longestWait; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(quietTime):
		}
		if now := w.survey(); now.sum != last.sum {
			last, since = now, time.Now()
		} else if !now.hasEmpty || time.Since(since) >= emptyTime {
			return
		}
	}
}
