package builder

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/oggfile"
	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	mediaSlug  = "media"
	mediaTitle = "Logo and Music"

	musicFolder    = "music"
	ambienceFolder = "ambience"
	soundsFolder   = "sounds"
)

type mediaPage struct {
	Pictures, Sounds []medium
	Shelves          []shelf
	// Effects are those that have not been replaced.
	Effects []content.SoundID
	// The limits are in bytes.
	PictureLimit, TuneLimit, SoundLimit int

	Alert   string
	Notices []notice
}

// shelf is a folder of recordings that loop.
type shelf struct {
	// Form is the id of the form that adds one, and Add its label.
	Folder, Title, Form, Add string
	Properties               []string
	Loops                    []medium
}

// medium is a picture of world.yaml, a tune or a sound.
type medium struct {
	// Kind is a key of world.yaml or a folder. ID is empty for a picture.
	Kind, ID     string
	Title, About string
	// File is empty if the game has none. Own is the path of the host's file, if there is one.
	File       content.Hash
	Own, Stamp string
	// Places name where a tune plays.
	Places []string
	Notes  []form.Note
}

// audioLimits is by folder.
var audioLimits = map[string]oggfile.Limit{musicFolder: oggfile.Tune, ambienceFolder: oggfile.Tune, soundsFolder: oggfile.Effect}

func (v *visit) showMedia() { v.render(http.StatusOK, "media", mediaTitle, v.mediaPage()) }

func (v *visit) mediaPage() mediaPage {
	audio := v.view.Catalog.Audio
	page := mediaPage{Pictures: v.brandPictures(), PictureLimit: maxPictureBytes, TuneLimit: oggfile.Tune.Bytes, SoundLimit: oggfile.Effect.Bytes}
	page.Shelves = []shelf{
		{musicFolder, "Music", "_tune", "Add a Tune", []string{"music"}, v.loops(musicFolder, audio.Loops, audio.Loops)},
		{ambienceFolder, "Ambience", "_ambience", "Add Ambience", []string{"ambience", "nightAmbience"}, v.loops(ambienceFolder, audio.Day, audio.Night)},
	}
	replaced := ownAndKnown(v.view.Overrides, soundsFolder, audio.Sounds)
	for _, id := range replaced {
		page.Sounds = append(page.Sounds, v.recording(soundsFolder, string(id), audio.Sounds[id]))
	}
	page.Effects = slices.DeleteFunc(content.SoundIDs(), func(id content.SoundID) bool { return slices.Contains(replaced, id) })
	return page
}

// ownAndKnown lists the catalog's recordings, and the host's files that it has left out.
func ownAndKnown[ID ~string, T any](overrides fs.FS, folder string, known map[ID]T) []ID {
	ids := slices.Collect(maps.Keys(known))
	entries, _ := fs.ReadDir(overrides, folder) // the loader reports a folder that cannot be read
	for _, entry := range entries {
		if name := entry.Name(); isRecording(name) && !entry.IsDir() {
			ids = append(ids, ID(strings.TrimSuffix(name, path.Ext(name))))
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func isRecording(name string) bool { return strings.EqualFold(path.Ext(name), ".ogg") }

func (v *visit) recording(folder, id string, file content.Hash) medium {
	return v.withOwn(medium{Kind: folder, ID: id, Title: id, File: file}, folder+"/"+id+".ogg")
}

func (v *visit) brandPictures() []medium {
	w, brand := v.view.Catalog.World, v.view.Catalog.Brand
	picture := func(key, title, written string, file content.Hash, about string) medium {
		written = path.Clean(strings.ReplaceAll(cmp.Or(written, "ui/"+key+".svg"), `\`, "/"))
		return v.withOwn(medium{Kind: key, Title: title, About: about, File: file}, written)
	}
	return []medium{
		picture("logo", "Logo", w.Logo, brand.Logo, "Beside the name, or above it if it is wide."),
		picture("icon", "Icon", w.Icon, brand.Icon, "Of the page and the window. The logo serves if there is none."),
		picture("backdrop", "Backdrop", w.Backdrop, brand.Backdrop, "Fills the loading page and the log-in screen."),
	}
}

// withOwn adds what there is to say of the host's file for a path.
func (v *visit) withOwn(m medium, name string) medium {
	name = v.view.Find(name)
	if m.Stamp = v.view.Stamp(name); v.overridden(name) {
		m.Own = name
	}
	for _, p := range v.view.Problems {
		if inFile(p, name) {
			m.Notes = append(m.Notes, form.Note{Tone: toneOf(p), Text: p.Message})
		}
	}
	return m
}

func (v *visit) loops(folder string, day, night content.Loops) (all []medium) {
	places := v.placesOfLoops(day, night)
	for _, id := range ownAndKnown(v.view.Overrides, folder, day.Tunes) {
		tune := day.Tunes[id]
		m := v.recording(folder, string(id), tune.File)
		m.Places, m.About = places[id], fmt.Sprintf("%d:%02d", int(tune.Seconds)/60, int(tune.Seconds)%60)
		all = append(all, m)
	}
	return all
}

func (v *visit) placesOfLoops(day, night content.Loops) map[content.MusicID][]string {
	c, places := v.view.Catalog, map[content.MusicID][]string{}
	note := func(place string, byDay, byNight content.MusicID) {
		if byDay != byNight {
			places[byNight] = append(places[byNight], place+" by night")
			place += " by day"
		}
		places[byDay] = append(places[byDay], place)
	}
	for _, id := range slices.Sorted(maps.Keys(c.Maps)) {
		m := c.Maps[id]
		note(m.Name, day.Maps[id], night.Maps[id])
		for _, room := range m.Rooms {
			if night.Rooms[room.ID] != "" {
				note(fmt.Sprintf("%s (%s)", room.Title, m.Name), day.Rooms[room.ID], night.Rooms[room.ID])
			}
		}
	}
	return places
}
