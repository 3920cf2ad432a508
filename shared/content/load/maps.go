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
		// The first release passed over JSON maps, so a host may have one lying anywhere.
		report := l.Errorf
		_, ext := source.SplitExt(f.Path)
		if ext == ".tmj" {
			report = l.Warnf
		}
		if err := source.CheckID(id); err != nil {
			report(f.Start(), "a file's name is its id, and %v", err)
		} else if slot != mapsFolder.stem(id)+".tmx" {
			report(f.Start(), "this file belongs at %s", mapsFolder.stem(id)+ext)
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

// mapReading is a map with all that it was made from, besides its own file.
type mapReading struct {
	tmx.Result
	newer, plain, unruled bool
	asked                 lookups
	// pictures lists the slots of its props.
	pictures []string
}

func (l *loading) recallMap(id content.MapID, f source.File) mapReading {
	_, newer := l.Fallbacks[f.Label]
	// A disabled map is read whatever its tilesets, for the ids of its rooms.
	newer = newer && l.defs[mapsFolder][string(id)].disabledAt == nil
	plain, unruled := l.lenient.plain[f.Label], l.lenient.unruled[f.Label]
	holds := func(read mapReading) bool {
		return read.newer == newer && read.plain == plain && read.unruled == unruled && read.asked.holdFor(l)
	}
	return l.cache.maps.recall(l, f, holds, func(r *source.Report, f source.File) mapReading {
		alone, files := newLoading(&fit.Attempt{Files: l.Files}, l.cache), newRecorder(l)
		read := tmx.Read(&alone.Report, id, f, tmx.Env{
			Files: files, Binder: &alone.binder, Picture: alone.publishedPicture, CheckText: alone.checkKeysIn, Newer: newer, Plain: plain, Unruled: unruled,
		})
		*r = alone.Report
		return mapReading{read, newer, plain, unruled, files.lookups, source.SortedKeys(alone.pictures)}
	})
}

// publishedPicture is picture with its bytes, which are nil if it is broken.
func (l *loading) publishedPicture(slot string) (content.Hash, []byte) {
	hash := l.picture(slot)
	return hash, l.catalog.Files[hash]
}

func (l *loading) addMap(read mapReading) {
	for _, slot := range read.pictures {
		l.picture(slot)
	}
	maps.Copy(l.catalog.Files, read.Bitmaps)
	if read.Map != nil {
		l.catalog.Maps[read.Map.ID], l.places[read.Map.ID] = read.Map, read.Places
	}
	l.roomsMissing = l.roomsMissing || read.Map == nil || read.RoomsMissing
}
