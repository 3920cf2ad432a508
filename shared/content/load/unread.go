package load

import (
	"bytes"
	"fmt"
	"html"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
)

// What people rightly keep beside their content, by its path.
var (
	paperwork = regexp.MustCompile(`(?i)(^|[/_. -])(readme|licen[cs]es?|copying|copyright|credits?|attributions?|authors|notices?|changelog|todo|notes?|schemas?|makefile|thumbs\.db|desktop\.ini)($|[/_. -])|\.(md|rst|txt|pdf)$`)
	workFile  = regexp.MustCompile(`(?i)\.(tiled-project|tiled-session|world|aseprite|ase|xcf|psd|kra|ora|ai|afdesign|pxo|pdn|pyxel|blend|gpl|aup3?|mmpz?|flp|mscz|code-workspace)$|(^|/)(propertytypes\.json|objecttypes\.(xml|json))$`)
	// halfSaved matches what Vim and Tiled write for a moment as they save.
	halfSaved = regexp.MustCompile(`(^|/)\d{4}$|\.(tm[xj]|ts[xj]|t[xj])\.\w{6}$`)
)

var (
	tilesetExtensions = []string{".tsx", ".tsj", ".tx", ".tj"}
	// tilesetStart tells a tileset that is saved as .xml or .json.
	tilesetStart = regexp.MustCompile(`^\s*(<\?[^>]*>\s*)?<tileset\b|"type"\s*:\s*"tileset"`)
	imageSource  = regexp.MustCompile(`<image\b[^>]*\bsource\s*=\s*["']([^"]+?)["'][\s/>]|"image"\s*:\s*"([^"]+)"`)

	foreignPictures = []string{".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".ico", ".tif", ".tiff", ".avif", ".svgz"}
	foreignAudio    = []string{".mp3", ".wav", ".flac", ".opus", ".oga", ".m4a", ".aac", ".aif", ".aiff", ".wma", ".mid", ".midi", ".mod", ".xm", ".it", ".s3m"}
)

// warnOfUnread reports the host's files that the load has not asked for, with one line for each cause.
// It comes last.
func (l *loading) warnOfUnread() {
	byAdvice, broken := map[string][]source.File{}, l.Problems.HasErrors()
	for _, f := range l.unread() {
		// A broken file may hide what it names, but art is found by its place alone.
		if top, _, _ := strings.Cut(f.Path, "/"); broken && (!slices.Contains(artFolders, defs.Folder(top)) || path.Ext(source.SlotOf(f.Path)) != ".svg") {
			continue
		}
		advice := l.adviceFor(source.SlotOf(f.Path))
		byAdvice[advice] = append(byAdvice[advice], f)
	}
	for advice, files := range byAdvice {
		what := "this file"
		if _, ext := source.SplitExt(source.SlotOf(files[0].Path)); ext == ".svg" || slices.Contains(foreignPictures, ext) {
			what = "this picture"
		}
		switch len(files) {
		case 1:
		case 2:
			what += " or " + files[1].Path
		default:
			what += fmt.Sprintf(", %s or %d more", files[1].Path, len(files)-2)
		}
		l.Warnf(files[0].Start(), "nothing uses %s; %s", what, advice)
	}
}

func (l *loading) unread() (files []source.File) {
	reported := map[string]bool{}
	for _, p := range l.Problems {
		reported[p.File] = true
	}
	for _, slot := range source.SortedKeys(l.Files) {
		f, _ := l.Files.Top(slot)
		if f.Override && !l.asked[slot] && !reported[f.Label] && path.Ext(slot) != ".yaml" && !l.rightlyKept(slot, f) {
			files = append(files, f)
		}
	}
	if files == nil {
		return nil
	}
	waiting := l.tilesetFiles()
	return slices.DeleteFunc(files, func(f source.File) bool { return waiting[source.SlotOf(f.Path)] })
}

func (l *loading) rightlyKept(slot string, f source.File) bool {
	stem, ext := source.SplitExt(slot)
	// items/note.png is meant for the game, whatever it is called.
	media := ext == ".svg" || ext == ".ogg" || slices.Contains(foreignPictures, ext) || slices.Contains(foreignAudio, ext)
	if !media && paperwork.MatchString(slot) || workFile.MatchString(slot) || halfSaved.MatchString(slot) {
		return true
	}
	// A recording's master may lie beside it.
	if _, exported := l.Files.Top(stem + ".ogg"); exported && slices.Contains(foreignAudio, ext) {
		return true
	}
	// A disabled definition keeps its art, and one that borrows another's has a warning of its own.
	top, _, _ := strings.Cut(slot, "/")
	if defs.Folder(top) == defs.Things {
		stem = strings.TrimSuffix(stem, usedPicture)
	}
	home, id := defs.Folder(top), path.Base(stem)
	def := l.Defs[home][id]
	owned := def != nil && slices.Contains(artFolders, home) || home == playersFolder && slices.Contains(formula.PlayerClasses(), formula.Class(id))
	if owned && stem == home.Stem(id) && (ext == ".svg" || ext == ".json" && def != nil && def.DisabledAt != nil) {
		return true
	}
	bundled, err := fs.ReadFile(l.cache.bundled, f.Path)
	return err == nil && bytes.Equal(bundled, quietly(f))
}

// quietly returns a file's bytes, or nil if it cannot be read.
func quietly(f source.File) []byte {
	data, _ := new(source.Report).Read(f, source.MaxBytes)
	return data
}

// tilesetFiles returns the slots of tilesets and templates, and of their pictures. A map may yet use them.
func (l *loading) tilesetFiles() map[string]bool {
	slots := map[string]bool{}
	for slot := range l.Files {
		ext := path.Ext(slot)
		sure := slices.Contains(tilesetExtensions, ext)
		if !sure && ext != ".xml" && ext != ".json" {
			continue
		}
		f, _ := l.Files.Top(slot)
		data := quietly(f)
		if slots[slot] = sure || tilesetStart.Match(data); !slots[slot] {
			continue
		}
		for _, match := range imageSource.FindAllSubmatch(data, -1) {
			written := html.UnescapeString(string(match[1])) + strings.ReplaceAll(string(match[2]), `\/`, "/")
			if picture, inside := source.Resolve(f, written); inside {
				slots[picture] = true
			}
		}
	}
	return slots
}

// artFolders have a picture beside each definition.
var artFolders = []defs.Folder{defs.Entities, defs.Items, defs.Abilities, defs.Hairstyles, defs.Things, defs.Elements}

// adviceFor says how to put the file in a slot to use.
func (l *loading) adviceFor(slot string) string {
	top, _, _ := strings.Cut(slot, "/")
	name, ext := source.SplitExt(path.Base(slot))
	switch {
	case ext == ".svg" || slices.Contains(foreignPictures, ext):
		return l.pictureAdvice(defs.Folder(top), name)
	case slices.Contains(foreignAudio, ext):
		return "the game plays only Ogg Vorbis, so export it as music/<id>.ogg, ambience/<id>.ogg or sounds/<id>.ogg"
	case ext == ".ogg":
		return audioAdvice(slot, name)
	case ext == ".json" && defs.Folder(top) == defs.Maps:
		return "a map that Tiled has saved as JSON is read as maps/<id>.tmj, and a tileset only if a map names it"
	case ext == ".json":
		return "definitions are .yaml files, and an Aseprite .json is read only for the art.sheet of the picture beside it"
	default:
		return "the game reads YAML, Tiled maps, SVG, PNG and Ogg Vorbis, and passes over a folder whose name starts with a dot"
	}
}

func (l *loading) pictureAdvice(home defs.Folder, name string) string {
	var ids []string
	switch {
	case slices.Contains(artFolders, home):
		ids = l.Enabled(home)
	case home == playersFolder:
		for _, class := range formula.PlayerClasses() {
			ids = append(ids, string(class))
		}
	default:
		if key, ok := suggest.Written(strings.TrimPrefix(name, "fav"), brandKeys); ok {
			return fmt.Sprintf("the world's %s is the .svg or .png file that the key %[1]s of world.yaml names, or without that key %s or .png", key, uiFolder.ArtSlot(key))
		}
		return "put it in a tileset, or name it, as SVG or PNG, for the logo, icon or backdrop in world.yaml"
	}
	if near, ok := suggest.Written(name, ids); ok {
		return fmt.Sprintf("that of %q is %s or .png", near, home.ArtSlot(near))
	}
	return "art is an .svg or .png file with the name of the definition beside it"
}

func audioAdvice(slot, name string) string {
	home := defs.Folder(path.Dir(slot))
	switch {
	case slot == soundsFolder.AudioSlot(name):
		var ids []string
		for _, id := range content.SoundIDs() {
			ids = append(ids, string(id))
		}
		if near, ok := suggest.Written(name, ids); ok {
			return fmt.Sprintf("to replace the effect %q, rename it to %s", near, soundsFolder.AudioSlot(near))
		}
		return "a sound is played by the command sound " + name + ", or has the name of the effect that it replaces: " + strings.Join(ids, ", ")
	case home != musicFolder && home != ambienceFolder:
		return "a tune belongs at music/<id>.ogg, ambient sound at ambience/<id>.ogg, and an effect at sounds/<id>.ogg"
	case name == noMusic:
		return fmt.Sprintf("a map's %s of %s means silence, so rename it", home, noMusic)
	case source.CheckID(name) != nil:
		return "a recording's name is its id, so rename it with only lower-case letters, digits, _ and -"
	default:
		return fmt.Sprintf("in Tiled, give a map or a room the custom property %s, with the file's name less .ogg; or name it under audio.maps in world.yaml", home)
	}
}
