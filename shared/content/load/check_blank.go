package load

import (
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
)

// explainStart moves the error for a world that leaves the bundled one out and has no map to start
// on. It would otherwise be in the defaults, which are in no file that a host can mend.
func (l *loading) explainStart(world *definition) {
	if world.binding == nil || l.catalog.World.Bundled || !world.binding.Failed("startMap") {
		return
	}
	at := world.binding.At("startMap")
	for _, f := range l.Files[worldID+".yaml"] {
		if f.Label == at.File && f.Layer > 0 {
			return
		}
	}
	l.Problems = slices.DeleteFunc(l.Problems, func(p Problem) bool { return p.File == at.File && p.Line == at.Line })
	if maps := l.enabled(mapsFolder); len(maps) == 0 {
		l.Errorf(world.binding.At("bundled"), "without the bundled world the game has no map; add maps/start.tmx, or begin in a new folder with init --blank")
	} else {
		l.Errorf(world.binding.At("bundled"), "without the bundled world, startMap has to name the map on which players begin%s", yamlfile.Hint("", maps))
	}
}
