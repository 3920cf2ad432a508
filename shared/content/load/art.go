package load

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/artfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
)

const playersFolder defs.Folder = "players"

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
		l.Catalog.Files[read.hash] = read.data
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
	c := l.Catalog
	for id, item := range c.Items {
		item.Icon = l.picture(defs.Items.ArtSlot(string(id)))
	}
	for id, ability := range c.Abilities {
		ability.Icon = l.picture(defs.Abilities.ArtSlot(string(id)))
	}
	for id, element := range c.Elements {
		element.Icon = l.elementIcon(id)
	}
	l.attachClasses()
	for _, e := range c.Entities {
		owner := l.artOf(e)
		l.attachFigure(owner)
		if _, drawn := l.Files.Top(owner.slot); !drawn && e.Art.From == "" && e.Art.Sheet == (content.Sheet{}) && owner.def.Sound("art.from") {
			l.Warnf(owner.def.File.Start(), "the mob has no art, so it gets a plain stand-in; add %s or .png, or set art.from", owner.slot)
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
	slot := defs.Elements.ArtSlot(string(id))
	files := l.Files[slot]
	if len(files) < 2 || files[0].Override || defs.Of(l.Set, defs.Elements, id).File.Override {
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
	l.Catalog.Files[bundled.hash] = bundled.data
	return bundled.hash
}

// artOwner is a mob or a class.
type artOwner struct {
	art *content.Art
	def *defs.Definition
	// key is that of art in def, and slot that of the owner's own picture.
	key, slot string
	// chain holds the owner's id if another can borrow from it.
	chain []string
}

func (l *loading) artOf(e *content.Entity) artOwner {
	return artOwner{&e.Art, defs.Of(l.Set, defs.Entities, e.ID), "art", defs.Entities.ArtSlot(string(e.ID)), []string{string(e.ID)}}
}

func (l *loading) attachClasses() {
	// In characters.
	const longestName, longestDescription = 20, 80
	c, def := l.Catalog, l.Defs[defs.Root][defs.WorldID]
	c.PlayerArt, c.Undressable = map[formula.Class]content.Hash{}, map[formula.Class]bool{}
	for _, class := range formula.PlayerClasses() {
		own, key := c.World.Player.Classes.Of(class), "player.classes."+string(class)
		l.attachFigure(artOwner{art: &own.Art, def: def, key: key + ".art", slot: playersFolder.ArtSlot(string(class))})
		if own.Art.File != "" {
			c.PlayerArt[class] = own.Art.File
			c.Undressable[class] = !dressable(c.Files[own.Art.File])
		}
		checkLine := func(key, text string, longest int) {
			if utf8.RuneCountInString(text) > longest || strings.ContainsFunc(text, unicode.IsControl) {
				l.Errorf(def.At(key), "%s must be one line of at most %d characters", key, longest)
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
			l.Errorf(o.def.At(o.key+".from"), "art.from goes round in a circle: %s", strings.Join(chain, " → "))
			return
		}
		if l.Catalog.Entities[from] == nil {
			return
		}
		if lender = l.artOf(l.Catalog.Entities[from]); settings == (content.Sheet{}) {
			cutter = lender
		}
		settings = inherit(settings, lender.art.Sheet)
	}
	if settings != (content.Sheet{}) {
		cutter.art = o.art
		l.cutSheet(cutter, settings, lender.slot)
	} else if o.art.File = l.picture(lender.slot); o.art.From == "" && o.def.Sound(o.key+".sheet.layout") {
		l.hintAtSheet(o)
	}
	// A host may well borrow art over a bundled picture, but not over their own.
	if own, drawn := l.Files.Top(o.slot); drawn && own.Override && o.art.From != "" {
		l.Warnf(o.def.At(o.key+".from"), "art.from is used instead of %s; remove it to use that picture", own.Label)
	}
}

// usedPicture follows a thing's id in the name of its second picture.
const usedPicture = ".used"

func (l *loading) attachThingArt(t *content.Thing) {
	def, lender, chain := defs.Of(l.Set, defs.Things, t.ID), t, []string{string(t.ID)}
	for lender.Art.From != "" {
		from := lender.Art.From
		looped := slices.Contains(chain, string(from))
		if chain = append(chain, string(from)); looped {
			l.Errorf(def.At("art.from"), "art.from goes round in a circle: %s", strings.Join(chain, " → "))
			return
		}
		if lender = l.Catalog.Things[from]; lender == nil {
			return
		}
	}
	t.Art.File = l.picture(defs.Things.ArtSlot(string(lender.ID)))
	for _, id := range chain {
		t.Art.Used = cmp.Or(t.Art.Used, l.picture(defs.Things.ArtSlot(id+usedPicture)))
	}
	slot := defs.Things.ArtSlot(string(t.ID))
	if own, drawn := l.Files.Top(slot); !drawn && t.Art.From == "" && def.Sound("art.from") {
		l.Warnf(def.File.Start(), "the thing has no art, so it gets a plain stand-in; add %s or .png, or set art.from", slot)
	} else if drawn && own.Override && t.Art.From != "" {
		l.Warnf(def.At("art.from"), "art.from is used instead of %s; remove it to use that picture", own.Label)
	}
}

// attachHairstyles gives each style its picture.
func (l *loading) attachHairstyles() {
	for i, id := range source.SortedKeys(l.Catalog.Hairstyles) {
		style, def, slot := l.Catalog.Hairstyles[id], defs.Of(l.Set, defs.Hairstyles, id), defs.Hairstyles.ArtSlot(string(id))
		if i == content.MaxChoices {
			l.Errorf(def.File.Start(), "there are %d hairstyles; the limit is %d, so disable some", len(l.Catalog.Hairstyles), content.MaxChoices)
		}
		switch f, drawn := l.Files.Top(slot); {
		case !drawn:
			l.Warnf(def.File.Start(), "the hairstyle is not offered until it has a picture; add %s", slot)
		case !strings.EqualFold(f.Path[len(f.Path)-len(".svg"):], ".svg"):
			l.Errorf(f.Start(), "a hairstyle must be an SVG, so that it can be coloured; replace it with %s", slot)
		default:
			if style.Art = l.picture(slot); style.Art != "" && !hairGroup.Match(l.Catalog.Files[style.Art]) {
				l.Warnf(f.Start(), `nothing of this hairstyle is drawn; put its shapes in groups with the ids "back", "front" and "top"`)
			}
		}
	}
}

var hairGroup = regexp.MustCompile(`\bid\s*=\s*["'](back|front|top)["']`)
