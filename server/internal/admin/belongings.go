package admin

import (
	"errors"
	"slices"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim"
)

// belongings is a character as it was last saved, in the words and pictures of today's content.
type belongings struct {
	// Missing says why there is nothing to show, or is empty.
	Missing    string
	Class, Map string
	Level      int
	Gold       int64
	Pets       []shownPet
	Worn, Bag  []shownGoods
	// Mail has the newest first.
	Mail []shownLetter
}

type shownPet struct {
	sim.DossierPet
	Species, Picture, Where string
	QuirkNames              []string
}

type shownGoods struct {
	sim.DossierGoods
	Name, Picture string
}

type shownLetter struct {
	sim.DossierLetter
	Goods     shownGoods
	OnItsWay  bool
	Illegible bool
}

func (v *visit) belongingsOf(id store.AccountID) (belongings, error) {
	save, err := v.Store.Character(v.ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return belongings{Missing: "They have no character yet."}, nil
	} else if err != nil {
		return belongings{}, err
	}
	waiting, err := v.Store.LettersTo(v.ctx, id)
	if err != nil {
		return belongings{}, err
	}
	return describeSave(v.Realm.Catalog(), save.Document, waiting), nil
}

func describeSave(catalog *content.Catalog, document []byte, waiting []store.Letter) belongings {
	c, err := sim.ParseCharacter(document)
	if err != nil {
		return belongings{Missing: "Nothing more can be shown: " + err.Error() + "."}
	}
	d := c.Dossier()
	b := belongings{Class: catalog.ClassNoun(d.Class), Map: string(d.Map), Level: d.Level, Gold: d.Gold}
	if m := catalog.Maps[d.Map]; m != nil {
		b.Map = m.Name
	}
	b.addPets(catalog, "roster", d.Roster...)
	b.addPets(catalog, "stable", d.Stable...)
	b.addPets(catalog, "egg", d.Eggs...)
	for _, goods := range d.Worn {
		b.Worn = append(b.Worn, b.describe(catalog, "worn", goods))
	}
	for _, goods := range d.Bag {
		b.Bag = append(b.Bag, b.describe(catalog, "bag", goods))
	}
	for _, letter := range d.Mail {
		b.Mail = append(b.Mail, shownLetter{DossierLetter: letter, Goods: b.describe(catalog, "mail", letter.Holds)})
	}
	for _, stored := range waiting {
		letter, ok := sim.ReadLetter(stored.Document)
		b.Mail = append(b.Mail, shownLetter{letter, b.describe(catalog, "mail", letter.Holds), true, !ok})
	}
	slices.Reverse(b.Mail)
	return b
}

func (b *belongings) addPets(catalog *content.Catalog, where string, pets ...sim.DossierPet) {
	for _, p := range pets {
		shown := shownPet{DossierPet: p, Species: p.Kind.Species, Picture: pictureLink(""), Where: where}
		if kind, ok := catalog.PetKind(p.Kind); ok {
			shown.Species, shown.Picture = kind.Name, pictureLink(kind.Template.Art.File)
		}
		for _, id := range p.Quirks {
			name := string(id)
			if quirk := catalog.Quirks[id]; quirk != nil {
				name = quirk.Name
			}
			shown.QuirkNames = append(shown.QuirkNames, name)
		}
		b.Pets = append(b.Pets, shown)
	}
}

// describe also lists the pet that the goods hold.
func (b *belongings) describe(catalog *content.Catalog, where string, goods sim.DossierGoods) shownGoods {
	shown := shownGoods{goods, string(goods.Item), pictureLink("")}
	if goods.Pet != nil {
		b.addPets(catalog, where, *goods.Pet)
		shown.Picture = b.Pets[len(b.Pets)-1].Picture
	}
	if def := catalog.Items[goods.Item]; def != nil {
		shown.Name, shown.Picture = def.Name, pictureLink(def.Icon)
	}
	return shown
}

func pictureLink(file content.Hash) string {
	if file == "" {
		return "../static/standin.svg"
	}
	return "../../content/" + string(file)
}
