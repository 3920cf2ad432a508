package load

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/oggfile"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// shelf is a folder of recordings that loop.
type shelf struct {
	l    *loading
	home defs.Folder
	// ids has the broken files too, and tunes does not.
	ids   []string
	tunes map[content.MusicID]content.Tune
	// missing holds the ids that have had their warning.
	missing map[string]bool
}

func (l *loading) readShelf(home defs.Folder) *shelf {
	s := &shelf{l: l, home: home, missing: map[string]bool{}}
	s.ids = slices.DeleteFunc(l.audioIDs(home), func(id string) bool { return id == noMusic || source.CheckID(id) != nil })
	for _, id := range s.ids {
		if tune := l.recording(home.AudioSlot(id), oggfile.Tune); tune.File != "" {
			put(&s.tunes, content.MusicID(id), tune)
		}
		delete(l.asked, home.AudioSlot(id)) // until something names it
	}
	return s
}

// ask returns the id that a value names. Tiled writes a property of the type file as ../music/<id>.ogg.
func (s *shelf) ask(written content.MusicID) string {
	id := strings.TrimSpace(string(written))
	if stem, ext := source.SplitExt(id); ext == ".ogg" {
		id = strings.TrimPrefix(strings.TrimPrefix(stem, "../"), string(s.home)+"/")
	}
	if id != "" && id != noMusic && source.CheckID(id) == nil {
		s.l.asked[s.home.AudioSlot(id)] = true
	}
	return id
}

// find returns "" unless a key's value is silence or a recording that can be played.
func (s *shelf) find(key string, written content.MusicID, at position) content.MusicID {
	id := s.ask(written)
	if id == noMusic || s.tunes[content.MusicID(id)].File != "" {
		return content.MusicID(id)
	}
	if id == "" || slices.Contains(s.ids, id) || s.missing[id] {
		return ""
	}
	s.missing[id] = true
	if err := source.CheckID(id); err != nil {
		s.l.Warnf(at, "%s: this names a file %s by its id, and %v", key, s.home.AudioSlot("<id>"), err)
	} else {
		s.l.Warnf(at, "%s: there is no %s, so it is not played; add that file, or write %s for silence%s", key, s.home.AudioSlot(id), noMusic, yamlfile.Hint(id, s.ids))
	}
	return ""
}

// placeLoops says in the catalog what each map and room plays.
func (l *loading) placeLoops(music, ambience *shelf) {
	resolve := func(written content.Soundscape, at func(key string) position) content.Soundscape {
		find := func(s *shelf, key string, id content.MusicID) content.MusicID { return s.find(key, id, at(key)) }
		day := find(ambience, "ambience", written.Ambience)
		return content.Soundscape{
			Music: find(music, "music", written.Music), Ambience: day,
			NightAmbience: cmp.Or(find(ambience, "nightAmbience", written.NightAmbience), day),
		}
	}
	audio, world := &l.Catalog.Audio, l.Defs[defs.Root][defs.WorldID]
	for _, id := range source.SortedKeys(l.Catalog.Maps) {
		m, places := l.Catalog.Maps[id], l.Places[id]
		setLoops(id, resolve(m.Soundscape, func(string) position { return places.Properties }), &audio.Maps, &audio.Day.Maps, &audio.Night.Maps)
		for i, room := range m.Rooms {
			setLoops(room.ID, resolve(room.Soundscape, func(string) position { return places.Rooms[i] }), &audio.Rooms, &audio.Day.Rooms, &audio.Night.Rooms)
		}
	}
	listed := map[content.MapID]bool{}
	for i, set := range l.Catalog.World.Audio.Maps {
		entry := fmt.Sprintf("audio.maps[%d].", i)
		if key := entry + "map"; listed[set.Map] && world.Sound(key) {
			l.Errorf(world.At(key), "%s: the map %q is in the list twice; keep one", key, set.Map)
		}
		listed[set.Map] = true
		written := content.Soundscape{Music: set.Music, Ambience: set.Ambience, NightAmbience: set.NightAmbience}
		setLoops(set.Map, resolve(written, func(key string) position { return world.At(entry + key) }), &audio.Maps, &audio.Day.Maps, &audio.Night.Maps)
	}

	keep := func(written content.Soundscape) {
		music.ask(written.Music)
		ambience.ask(written.Ambience)
		ambience.ask(written.NightAmbience)
	}
	for _, m := range l.DisabledMaps {
		keep(m.Soundscape)
		for _, room := range m.Rooms {
			keep(room.Soundscape)
		}
	}
}

// setLoops records what is set for a map or a room, and leaves the rest as it was.
func setLoops[K comparable](where K, set content.Soundscape, music, day, night *map[K]content.MusicID) {
	for channel, id := range map[*map[K]content.MusicID]content.MusicID{music: set.Music, day: set.Ambience, night: set.NightAmbience} {
		if id != "" {
			put(channel, where, id)
		}
	}
}
