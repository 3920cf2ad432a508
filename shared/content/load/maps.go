package load

import (
	"maps"
	"path"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/fit"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx"
)

func (l *loading) readMaps() {
	l.catalog.Maps = map[content.MapID]*content.Map{}
	files := map[string]source.File{}
	for _, slot := range l.Files.Slots(".tmx") {
		f, _ := l.Files.Top(slot)
		id, _ := source.SplitExt(path.Base(slot))
		if err := source.CheckID(id); err != nil {
			l.Errorf(f.Start(), "a file's name is its id, and %v", err)
		} else if want := mapsFolder.stem(id) + ".tmx"; slot != want {
			l.Errorf(f.Start(), "this file belongs at %s", want)
		} else {
			files[id] = f
		}
	}
	for id, def := range l.defs[mapsFolder] {
		if _, ok := files[id]; !ok {
			l.Errorf(def.file.Start(), "there is no %s.tmx for this file to switch off%s", mapsFolder.stem(id), yamlfile.Hint(id, source.SortedKeys(files)))
		} else if def.node != nil && len(def.node.Entries) > 0 {
			entry := def.node.Entries[0]
			l.Errorf(entry.At, `unknown key %s; a map's YAML file takes only "disabled" and "override", and the rest is in its .tmx file`, yamlfile.Quote(entry.Key))
		}
	}
	for _, id := range source.SortedKeys(files) {
		def := l.defs[mapsFolder][id]
		if def == nil {
			def = &definition{file: files[id]}
			l.define(mapsFolder, id, def)
		}
		if def.disabledAt != nil {
			l.readDisabledMap(content.MapID(id), files[id])
		} else {
			l.addMap(l.recallMap(content.MapID(id), files[id]))
		}
	}
}

// readDisabledMap keeps the map's problems and pictures out of the result.
func (l *loading) readDisabledMap(id content.MapID, f source.File) {
	before := l.Problems
	if m := l.recallMap(id, f).Map; m != nil {
		l.disabledMaps = append(l.disabledMaps, m)
	}
	l.Problems = before
}

func (l *loading) recallMap(id content.MapID, f source.File) mapReading {
	return recall(l, l.memo.maps, f, func(r *source.Report, f source.File) mapReading {
		alone := newLoading(&fit.Attempt{Files: l.Files}, l.memo)
		_, newer := l.Fallbacks[f.Label]
		read := tmx.Read(&alone.Report, id, f, tmx.Env{
			Files: l.Files, Binder: &alone.binder, Picture: alone.picture, CheckText: alone.checkKeysIn,
			// A disabled map is read whatever its tilesets, for the ids of its rooms.
			Newer: newer && l.defs[mapsFolder][string(id)].disabledAt == nil,
		})
		*r = alone.Report
		return mapReading{read, alone}
	})
}

func (l *loading) addMap(read mapReading) {
	maps.Copy(l.pictures, read.from.pictures)
	maps.Copy(l.catalog.Files, read.from.catalog.Files)
	if read.Map != nil {
		// It is a copy, since checkPortals takes the closed ones out.
		l.catalog.Maps[read.Map.ID], l.places[read.Map.ID] = new(*read.Map), read.Places
	}
	l.roomsMissing = l.roomsMissing || read.Map == nil || read.RoomsMissing
}
