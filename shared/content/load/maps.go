package load

import (
	"maps"
	"path"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/check"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/fit"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx"
)

func (l *loading) readMaps() {
	l.Catalog.Maps = map[content.MapID]*content.Map{}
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
		} else if slot != defs.Maps.Stem(id)+".tmx" {
			report(f.Start(), "this file belongs at %s", defs.Maps.Stem(id)+ext)
		} else {
			files[id] = f
		}
	}
	for id, def := range l.Defs[defs.Maps] {
		if _, ok := files[id]; !ok {
			l.Errorf(def.File.Start(), "there is no %s.tmx for this file to switch off%s", defs.Maps.Stem(id), yamlfile.Hint(id, source.SortedKeys(files)))
		} else if def.Node != nil && len(def.Node.Entries) > 0 {
			entry := def.Node.Entries[0]
			l.Errorf(entry.At, `unknown key %s; a map's YAML file takes only "disabled" and "override", and the rest is in its .tmx file`, yamlfile.Quote(entry.Key))
		}
	}
	for _, id := range source.SortedKeys(files) {
		def := l.Defs[defs.Maps][id]
		if def == nil {
			def = &defs.Definition{File: files[id]}
			l.Define(defs.Maps, id, def)
		}
		if def.DisabledAt != nil {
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
		l.DisabledMaps = append(l.DisabledMaps, m)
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
	newer = newer && l.Defs[defs.Maps][string(id)].DisabledAt == nil
	plain, unruled := l.lenient.plain[f.Label], l.lenient.unruled[f.Label]
	holds := func(read mapReading) bool {
		return read.newer == newer && read.plain == plain && read.unruled == unruled && read.asked.holdFor(l)
	}
	return l.cache.maps.recall(l, f, holds, func(r *source.Report, f source.File) mapReading {
		alone, files := newLoading(&fit.Attempt{Files: l.Files}, l.cache), newRecorder(l)
		checkText := func(field, text string, at func(int) position) { check.Keys(&alone.Report, field, text, at) }
		read := tmx.Read(&alone.Report, id, f, tmx.Env{
			Files: files, Binder: &alone.binder, Picture: alone.publishedPicture, CheckText: checkText, Newer: newer, Plain: plain, Unruled: unruled,
		})
		*r = alone.Report
		return mapReading{read, newer, plain, unruled, files.lookups, source.SortedKeys(alone.pictures)}
	})
}

// publishedPicture is picture with its bytes, which are nil if it is broken.
func (l *loading) publishedPicture(slot string) (content.Hash, []byte) {
	hash := l.picture(slot)
	return hash, l.Catalog.Files[hash]
}

func (l *loading) addMap(read mapReading) {
	for _, slot := range read.pictures {
		l.picture(slot)
	}
	maps.Copy(l.Catalog.Files, read.Bitmaps)
	if read.Map != nil {
		l.Catalog.Maps[read.Map.ID], l.Places[read.Map.ID] = read.Map, read.Places
	}
	l.RoomsMissing = l.RoomsMissing || read.Map == nil || read.RoomsMissing
}
