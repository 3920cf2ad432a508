package load

import (
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
)

// explainStart moves the error for a world that leaves the bundled one out and has no map to start
// on. It would otherwise be in the defaults, which are in no file that a host can mend.
func (l *loading) explainStart(world *defs.Definition) {
	if world.Binding == nil || l.Catalog.World.Bundled || !world.Binding.Failed("startMap") {
		return
	}
	at := world.Binding.At("startMap")
	for _, f := range l.Files[defs.WorldID+".yaml"] {
		if f.Label == at.File && f.Layer > 0 {
			return
		}
	}
	l.Problems = slices.DeleteFunc(l.Problems, func(p Problem) bool { return p.File == at.File && p.Line == at.Line })
	if maps := l.Enabled(defs.Maps); len(maps) == 0 {
		l.Errorf(world.Binding.At("bundled"), "without the bundled world the game has no map; add maps/start.tmx, or begin in a new folder with init --blank")
	} else {
		l.Errorf(world.Binding.At("bundled"), "without the bundled world, startMap has to name the map on which players begin%s", yamlfile.Hint("", maps))
	}
}
