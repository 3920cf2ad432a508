package load

import (
	"path"
	"slices"

	"github.com/wildbond/wildbond/internal/oggfile"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// Every problem with audio is a warning, since a release loaded with any such file or property.

const (
	musicFolder    defs.Folder = "music"
	ambienceFolder defs.Folder = "ambience"
	soundsFolder   defs.Folder = "sounds"
	noMusic                    = string(content.NoMusic)
)

// audioReading is zero for a file that is broken.
type audioReading struct {
	tune content.Tune
	data []byte
}

// recording checks a file and adds it to the catalog. It returns silence for one that is broken.
func (l *loading) recording(slot string, limit oggfile.Limit) content.Tune {
	f, _ := l.Files.Top(slot)
	read := l.cache.recordings.recall(l, f, nil, func(r *source.Report, f source.File) audioReading {
		var reading source.Report
		data, ok := reading.Read(f, source.MaxBytes)
		if !ok {
			r.Warnf(f.Start(), "this is not played: %s", reading.Problems[0].Message)
			return audioReading{}
		}
		checked, err := oggfile.Check(data, limit)
		if err != nil {
			r.Warnf(f.Start(), "this is not played: %v", err)
			return audioReading{}
		}
		return audioReading{content.Tune{File: content.HashOf(checked.Data), Seconds: checked.Seconds}, checked.Data}
	})
	if read.data != nil {
		l.Catalog.Files[read.tune.File] = read.data
	}
	return read.tune
}

// audioIDs lists the names of the Ogg files that lie directly in a folder.
func (l *loading) audioIDs(home defs.Folder) (ids []string) {
	for _, slot := range l.Files.Slots(".ogg") {
		if id, _ := source.SplitExt(path.Base(slot)); slot == home.AudioSlot(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// put makes the map if need be, so that a world with no audio publishes none.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

func (l *loading) attachAudio() {
	audio := &l.Catalog.Audio
	played := l.playedSounds()
	for _, id := range l.audioIDs(soundsFolder) {
		if !played[content.SoundID(id)] {
			continue
		}
		if file := l.recording(soundsFolder.AudioSlot(id), oggfile.Effect).File; file != "" {
			put(&audio.Sounds, content.SoundID(id), file)
		}
	}
	music, ambience := l.readShelf(musicFolder), l.readShelf(ambienceFolder)
	audio.Tunes, audio.Day.Tunes, audio.Night.Tunes = music.tunes, ambience.tunes, ambience.tunes
	l.placeLoops(music, ambience)
}

// playedSounds returns the built-in effects and the sounds that commands name, and warns of those that have no file.
func (l *loading) playedSounds() map[content.SoundID]bool {
	played, known := map[content.SoundID]bool{}, l.audioIDs(soundsFolder)
	for _, id := range content.SoundIDs() {
		played[id], known = true, append(known, string(id))
	}
	for c, at := range l.CommandAt {
		if c.Verb != content.VerbSound {
			continue
		}
		played[c.Sound] = true
		if id := string(c.Sound); !slices.Contains(known, id) {
			l.Warnf(at, "sound: there is no %s, so it is not played; add that file%s", soundsFolder.AudioSlot(id), yamlfile.Hint(id, known))
		}
	}
	return played
}
