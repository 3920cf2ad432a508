package sim

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/breeding"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/stable"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Dossier is what an admin sees of a character.
type Dossier struct {
	Class                formula.Class
	Level                int
	Gold                 int64
	Map                  content.MapID
	Roster, Stable, Eggs []DossierPet
	Worn, Bag            []DossierGoods
	Mail                 []DossierLetter
}

// DossierPet is a pet in a Dossier.
type DossierPet struct {
	ID         game.PetID
	Name       string
	Kind       content.PetKindID
	Level      int
	Quirks     []content.QuirkID
	Shimmering bool
}

// DossierGoods is a stack in a Dossier. Count is 0 for nothing.
type DossierGoods struct {
	Item            content.ItemID
	Count, Upgrades int
	Pet             *DossierPet
}

// DossierLetter is a letter without its text, which is its readers' own affair.
type DossierLetter struct {
	// From is empty for a letter from the game.
	From string
	// Sent is zero if it is not known.
	Sent            time.Time
	Holds           DossierGoods
	Gold            int64
	HasText, Unread bool
}

// Dossier returns what an admin sees of the character.
func (c Character) Dossier() Dossier {
	document := c.JSON()
	owned := recordIn[item.Belongings](document)
	d := Dossier{Class: c.doc.Class, Map: c.doc.Map, Level: recordIn[progress.Record](document).Level, Gold: owned.Gold}
	for _, p := range recordIn[pet.Record](document).Pets {
		d.Roster = append(d.Roster, dossierPet(p))
	}
	for _, p := range recordIn[stable.Record](document).Stable {
		d.Stable = append(d.Stable, dossierPet(p))
	}
	for _, egg := range recordIn[breeding.Record](document).Eggs {
		d.Eggs = append(d.Eggs, dossierPet(egg.Pet))
	}
	for _, slot := range slices.Sorted(maps.Keys(owned.Equipment)) {
		if s := owned.Equipment[slot]; s.Count > 0 {
			d.Worn = append(d.Worn, dossierGoods(s))
		}
	}
	for _, s := range owned.Bag {
		if s.Count > 0 {
			d.Bag = append(d.Bag, dossierGoods(s))
		}
	}
	for _, letter := range owned.Mail {
		d.Mail = append(d.Mail, dossierLetter(letter))
	}
	return d
}

// ReadLetter returns what an admin sees of a letter on its way. It reports false for a damaged one.
func ReadLetter(document []byte) (DossierLetter, bool) {
	letter, ok := item.ReadLetter(document)
	return dossierLetter(letter), ok
}

func recordIn[R any](document []byte) (record R) {
	_ = json.Unmarshal(document, &record) // a Character is always sound
	return record
}

func dossierPet(p *world.Pet) DossierPet {
	return DossierPet{ID: p.ID, Name: p.Name, Kind: p.PetKindID, Level: p.Level, Quirks: p.Quirks, Shimmering: p.Shimmering}
}

func dossierGoods(s item.Stack) DossierGoods {
	goods := DossierGoods{Item: s.Item, Count: s.Count}
	if s.Gear != nil {
		goods.Upgrades = s.Gear.Upgrades
	}
	if s.Pet != nil {
		goods.Pet = new(dossierPet(s.Pet))
	}
	return goods
}

func dossierLetter(l item.Letter) DossierLetter {
	letter := DossierLetter{From: l.From, Holds: dossierGoods(l.Holds), Gold: l.Gold, HasText: l.Text != "", Unread: l.Unread}
	if l.Sent != 0 {
		letter.Sent = l.Sent.Time()
	}
	return letter
}
