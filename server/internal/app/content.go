package app

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"github.com/wildbond/wildbond/server/internal/datadir"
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
}

func loadContent(data datadir.Dir, bundled fs.FS, log *slog.Logger) (firstContent, error) {
	if err := workshop.Recover(data); err != nil {
		return firstContent{}, err
	}
	files, cache := data.Snapshot(), load.NewCache(bundled)
	catalog, problems := files.Load(cache)
	var lines []string
	for _, p := range append(data.Strays(bundled), problems...) {
		lines = append(lines, p.String())
	}
	if catalog == nil {
		return firstContent{}, fmt.Errorf("the content has errors:\n%s", strings.Join(lines, "\n"))
	}
	for _, line := range lines {
		log.Warn("content", "problem", line)
	}
	return firstContent{files, cache, catalog, problems}, nil
}

// presetReader returns what reads the host's HUD presets. It logs a problem once.
func presetReader(data datadir.Dir, layouts *layout.Service, log *slog.Logger) func() {
	var logged string
	var warned []string
	return func() {
		presets, warnings, err := layout.ReadPresets(data.Layouts())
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

// follow keeps up with the host's files until ctx ends.
func (s *Server) follow(ctx context.Context, data datadir.Dir, reloader *reload.Reloader, readPresets func(), log *slog.Logger) {
	var following sync.WaitGroup
	following.Go(func() { reload.Watch(ctx, data.Resources(), log, reloader.Rescan) })
	following.Go(func() { reload.Watch(ctx, data.Layouts(), log, readPresets) })
	s.stops = append(s.stops, func() error {
		following.Wait()
		return nil
	})
}
