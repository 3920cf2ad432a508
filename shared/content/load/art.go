package load

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/internal/picture"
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
	for id, element := range c.Elements {
		element.Icon = l.elementIcon(id)
	}
	l.attachClasses()
	for _, e := range c.Entities {
		owner := l.artOf(e)
		l.attachFigure(owner)
		if _, drawn := l.Files.Top(owner.slot); !drawn && e.Art.From == "" && e.Art.Sheet == (content.Sheet{}) && owner.def.sound("art.from") {
			l.Warnf(owner.def.file.Start(), "the mob has no art, so it gets a plain stand-in; add %s or .png, or set art.from", owner.slot)
		}
	}
	for _, t := range c.Things {
		l.attachThingArt(t)
	}
	l.attachHairstyles()
}

// elementIcon keeps the bundled picture if the host's is no icon. A folder of
// this name may hold their tiles, or anything else, from before there were elements.
func (l *loading) elementIcon(id content.ElementID) content.Hash {
	slot := elementsFolder.artSlot(string(id))
	files := l.Files[slot]
	if len(files) < 2 || files[0].Override || defOf(l, elementsFolder, id).file.Override {
		return l.picture(slot)
	}
	if own := files[len(files)-1]; !l.tilesetFiles()[slot] {
		var faults source.Report
		if artfile.Read(&faults, own) != nil {
			return l.picture(slot)
		}
		l.Warnf(own.Start(), "the element %q keeps its bundled picture: %s", id, source.FirstError(faults.Problems).Message)
	}
	bundled := l.cache.pictures.recall(l, files[0], nil, readPicture)
	l.catalog.Files[bundled.hash] = bundled.data
	return bundled.hash
}

// artOwner is a mob or a class.
type artOwner struct {
	art *content.Art
	def *definition
	// key is that of art in def, and slot that of the owner's own picture.
	key, slot string
	// chain holds the owner's id if another can borrow from it.
	chain []string
}

func (l *loading) artOf(e *content.Entity) artOwner {
	return artOwner{&e.Art, defOf(l, entitiesFolder, e.ID), "art", entitiesFolder.artSlot(string(e.ID)), []string{string(e.ID)}}
}

func (l *loading) attachClasses() {
	// In characters.
	const longestName, longestDescription = 20, 80
	c, def := l.catalog, l.defs[rootFolder][worldID]
	c.PlayerArt, c.Undressable = map[formula.Class]content.Hash{}, map[formula.Class]bool{}
	for _, class := range formula.PlayerClasses() {
		own, key := c.World.Player.Classes.Of(class), "player.classes."+string(class)
		l.attachFigure(artOwner{art: &own.Art, def: def, key: key + ".art", slot: playersFolder.artSlot(string(class))})
		if own.Art.File != "" {
			c.PlayerArt[class] = own.Art.File
			c.Undressable[class] = !dressable(c.Files[own.Art.File])
		}
		checkLine := func(key, text string, longest int) {
			if utf8.RuneCountInString(text) > longest || strings.ContainsFunc(text, unicode.IsControl) {
				l.Errorf(def.at(key), "%s must be one line of at most %d characters", key, longest)
			}
		}
		checkLine(key+".name", own.Name, longestName)
		checkLine(key+".description", own.Description, longestDescription)
	}
}

// dressable spares decoding a PNG, which never is.
func dressable(art []byte) bool {
	if bytes.HasPrefix(art, []byte("\x89PNG")) {
		return false
	}
	p, err := picture.Parse(art)
	return err == nil && p.Dressable()
}

// attachFigure gives a mob or a class its own picture or the one that it borrows, cut up if that is a sheet.
func (l *loading) attachFigure(o artOwner) {
	// cutter is the nearest with keys under art.sheet, and so the one whose file a fault is in.
	lender, cutter, settings, chain := o, o, o.art.Sheet, o.chain
	for lender.art.From != "" {
		from := lender.art.From
		looped := slices.Contains(chain, string(from))
		if chain = append(chain, string(from)); looped {
			l.Errorf(o.def.at(o.key+".from"), "art.from goes round in a circle: %s", strings.Join(chain, " → "))
			return
		}
		if l.catalog.Entities[from] == nil {
			return
		}
		if lender = l.artOf(l.catalog.Entities[from]); settings == (content.Sheet{}) {
			cutter = lender
		}
		settings = inherit(settings, lender.art.Sheet)
	}
	if settings != (content.Sheet{}) {
		cutter.art = o.art
		l.cutSheet(cutter, settings, lender.slot)
	} else if o.art.File = l.picture(lender.slot); o.art.From == "" && o.def.sound(o.key+".sheet.layout") {
		l.hintAtSheet(o)
	}
	// A host may well borrow art over a bundled picture, but not over their own.
	if own, drawn := l.Files.Top(o.slot); drawn && own.Override && o.art.From != "" {
		l.Warnf(o.def.at(o.key+".from"), "art.from is used instead of %s; remove it to use that picture", own.Label)
	}
}
