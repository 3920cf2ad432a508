package fit

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// starterPrefix begins each id of the little world that init --blank writes, but that of its map.
const starterPrefix = "starter_"

// dropStarter takes that world out from above a pack that is a whole game, whose tilesets
// it need not fit. It stays if the host has changed or named any of it.
func (l *Laid) dropStarter(own int) {
	if !l.hasGameBelow(own) {
		return
	}
	var starter []string
	for slot := range l.Files {
		f, _ := l.Files.Top(slot)
		stem, ext := source.SplitExt(slot)
		switch isStarter := stem == "maps/"+firstMap || strings.HasPrefix(path.Base(slot), starterPrefix); {
		case f.Layer != own:
		case isStarter && l.unchanged(f):
			starter = append(starter, slot)
		case isStarter, (ext == ".yaml" || isMap(slot)) && namesStarter(f):
			return
		}
	}
	for _, slot := range starter {
		keep(l.Files, slot, func(f source.File) bool { return f.Layer != own })
	}
}

// hasGameBelow reports whether the packs leave the bundled world out, and have a map of their own to start on.
func (l *Laid) hasGameBelow(own int) bool {
	inPack := func(f source.File) bool { return f.Override && f.Layer < own }
	worlds := slices.DeleteFunc(slices.Clone(l.Files[worldSlot]), func(f source.File) bool { return !inPack(f) })
	if !saysBlank(worlds) {
		return false
	}
	start := cmp.Or(source.TextIn(merged(worlds), "startMap"), startAmong(l.Files, inPack))
	return slices.ContainsFunc(l.Files["maps/"+start+".tmx"], inPack)
}

func namesStarter(f source.File) bool {
	if source.SlotOf(f.Path) == worldSlot && source.TextIn(merged([]source.File{f}), "startMap") == firstMap {
		return true
	}
	data, _ := new(source.Report).Read(f, source.MaxBytes) // one that cannot be read is reported when it is loaded
	return bytes.Contains(data, []byte(starterPrefix))
}
