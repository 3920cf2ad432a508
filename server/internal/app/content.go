package app

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/layout"
	"github.com/wildbond/wildbond/server/internal/reload"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// firstContent is what a server starts on.
type firstContent struct {
	files    datadir.Snapshot
	cache    *load.Cache
	catalog  *content.Catalog
	warnings load.Problems
	// edition is nil outside a cluster.
	edition *edition.Edition
}

// loadFolder reads the data folder, for a server that plays it or is about to push it.
func loadFolder(data datadir.Dir, bundled fs.FS, log *slog.Logger) (firstContent, error) {
	if err := workshop.Recover(data); err != nil {
		return firstContent{}, err
	}
	first, err := loadFiles(data.Snapshot(), load.NewCache(bundled), data.Strays(bundled), log)
	if err != nil {
		return first, fmt.Errorf("the content has errors:\n%w", err)
	}
	return first, nil
}

// loadFiles logs the warnings, or returns every problem as its error.
func loadFiles(files datadir.Snapshot, cache *load.Cache, strays load.Problems, log *slog.Logger) (firstContent, error) {
	catalog, problems := files.Load(cache)
	var lines []string
	for _, p := range append(strays, problems...) {
		lines = append(lines, p.String())
	}
	if catalog == nil {
		return firstContent{}, errors.New(strings.Join(lines, "\n"))
	}
	for _, line := range lines {
		log.Warn("content", "problem", line)
	}
	return firstContent{files: files, cache: cache, catalog: catalog, warnings: problems}, nil
}

// presetReader returns what reads the host's HUD presets, which problems name as lying in folder. It logs a problem once.
func presetReader(files func() fs.FS, folder string, layouts *layout.Service, log *slog.Logger) func() {
	var mu sync.Mutex
	var logged string
	var warned []string
	return func() {
		mu.Lock()
		defer mu.Unlock()
		presets, warnings, err := layout.ReadPresetsIn(files(), folder)
		layouts.SetPresets(presets)
		if err != nil && err.Error() != logged {
			log.Warn("some HUD presets are left out", "problem", err)
		}
		for _, warning := range warnings {
			if !slices.Contains(warned, warning) {
				log.Warn("HUD preset", "problem", warning)
			}
		}
		logged, warned = fmt.Sprint(err), warnings
	}
}

// followFolder keeps up with the host's files until ctx ends.
func (s *Server) followFolder(ctx context.Context, data datadir.Dir, config reload.Config, warnings load.Problems, layouts *layout.Service) *reload.Reloader {
	readPresets := presetReader(func() fs.FS { return os.DirFS(data.Layouts()) }, data.Layouts(), layouts, config.Log)
	readPresets()
	reloader, log := reload.New(config, warnings), config.Log
	s.keep(
		func() { reload.Watch(ctx, data.Resources(), log, reloader.Rescan) },
		func() { reload.Watch(ctx, data.Packs(), log, reloader.Rescan) },
		func() { reload.Watch(ctx, data.Layouts(), log, readPresets) },
	)
	return reloader
}

// keep runs tasks that end with the server's context, and has the server wait for them.
func (s *Server) keep(tasks ...func()) {
	var running sync.WaitGroup
	for _, task := range tasks {
		running.Go(task)
	}
	s.stops = append(s.stops, func() error {
		running.Wait()
		return nil
	})
}
