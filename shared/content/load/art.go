package load

import (
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/artfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
)

const playersFolder folder = "players"

func (f folder) artSlot(id string) string { return f.stem(id) + ".svg" }

// picture checks the picture in a slot and adds it to the catalog. It returns ""
// if there is none, or it is broken.
func (l *loading) picture(slot string) content.Hash {
	if hash, seen := l.pictures[slot]; seen {
		return hash
	}
	f, ok := l.Files.Top(slot)
	if !ok {
		return ""
	}
	read := l.cache.pictures.recall(l, f, nil, readPicture)
	if read.data != nil {
		l.catalog.Files[read.hash] = read.data
	}
	l.pictures[slot] = read.hash
	return read.hash
}

// pictureReading is zero for a picture that is broken.
type pictureReading struct {
	hash content.Hash
	data []byte
}

func readPicture(r *source.Report, f source.File) pictureReading {
	if data := artfile.Read(r, f); data != nil {
		return pictureReading{content.HashOf(data), data}
	}
	return pictureReading{}
}

// attachArt gives each definition the picture that lies beside its file.
func (l *loading) attachArt() {
	c := l.catalog
	for id, item := range c.Items {
		item.Icon = l.picture(itemsFolder.artSlot(string(id)))
	}
	for id, ability := range c.Abilities {
		ability.Icon = l.picture(abilitiesFolder.artSlot(string(id)))
	}
	c.PlayerArt = map[formula.Class]content.Hash{}
	for _, class := range formula.PlayerClasses() {
		if hash := l.picture(playersFolder.artSlot(string(class))); hash != "" {
			c.PlayerArt[class] = hash
		}
	}
	for _, e := range c.Entities {
		l.attachEntityArt(e)
	}
	l.attachHairstyles()
	l.warnOfStrayArt()
}

func (l *loading) attachEntityArt(e *content.Entity) {
	def := defOf(l, entitiesFolder, e.ID)
	owner, chain := e, []string{string(e.ID)}
	for owner.Art.From != "" {
		from := owner.Art.From
		looped := slices.Contains(chain, string(from))
		if chain = append(chain, string(from)); looped {
			l.Errorf(def.at("art.from"), "art.from goes round in a circle: %s", strings.Join(chain, " → "))
			return
		}
		if owner = l.catalog.Entities[from]; owner == nil {
			return
		}
	}
	slot := entitiesFolder.artSlot(string(owner.ID))
	e.Art.File = l.picture(slot)
	if _, drawn := l.Files.Top(slot); !drawn && owner == e && def.sound("art.from") {
		l.Warnf(def.file.Start(), "the mob has no art, so it gets a plain stand-in; add %s or .png, or set art.from", slot)
	}
	// A host may well borrow art over a bundled picture, but not over their own.
	if own, drawn := l.Files.Top(entitiesFolder.artSlot(string(e.ID))); drawn && own.Override && owner != e {
		l.Warnf(def.at("art.from"), "art.from is used instead of %s; remove it to use that picture", own.Label)
	}
}

// warnOfStrayArt finds pictures that look meant for a definition but reach none.
func (l *loading) warnOfStrayArt() {
	ids := map[folder][]string{}
	wanted := map[string]bool{}
	for _, home := range []folder{entitiesFolder, itemsFolder, abilitiesFolder, hairstylesFolder} {
		ids[home] = l.enabled(home)
		for id := range l.defs[home] {
			wanted[home.artSlot(id)] = true
		}
	}
	for _, class := range formula.PlayerClasses() {
		ids[playersFolder] = append(ids[playersFolder], string(class))
		wanted[playersFolder.artSlot(string(class))] = true
	}
	for _, ext := range []string{".svg", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"} {
		for _, slot := range l.Files.Slots(ext) {
			top, _, _ := strings.Cut(slot, "/")
			known, holdsArt := ids[folder(top)]
			if _, isProp := l.pictures[slot]; !holdsArt || wanted[slot] || isProp {
				continue
			}
			f, _ := l.Files.Top(slot)
			name, _ := source.SplitExt(path.Base(slot))
			if near, ok := suggest.Written(name, known); ok {
				l.Warnf(f.Start(), "nothing uses this picture; that of %q is %s or .png", near, folder(top).artSlot(near))
			} else {
				l.Warnf(f.Start(), "nothing uses this picture; art is an .svg or .png file with the name of the definition beside it")
			}
		}
	}
}
