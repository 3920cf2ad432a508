package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/quest"
	"github.com/wildbond/wildbond/shared/sim/internal/taming"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// documentVersion is raised when an older build would lose something by loading
// a document and saving it again.
const documentVersion = 1

// Character is the saved form of a player. It never changes, and shares nothing
// with a Sim.
type Character struct {
	doc document
	// unanswered is a Sync that follows its player through a portal.
	unanswered *uint32
	crossing   *crossing
}

// Aliases let the features' records be embedded side by side.
type (
	progressRecord = progress.Record
	petRecord      = pet.Record
	questRecord    = quest.Record
	tamingRecord   = taming.Record
)

// document is the JSON of a Character. It names content by text id.
type document struct {
	Version  int               `json:"version"`
	Revision int64             `json:"revision"`
	Name     string            `json:"name"`
	Class    formula.Class     `json:"class"`
	Faction  content.FactionID `json:"coreFaction,omitempty"`
	place
	progressRecord
	world.Condition
	item.Belongings
	petRecord
	tamingRecord
	questRecord
	Ignored []string `json:"ignored,omitempty"`
}

func (d document) clone() document {
	d.Condition, d.Belongings, d.petRecord = d.Condition.Clone(), d.Belongings.Clone(), d.petRecord.Clone()
	d.tamingRecord = d.tamingRecord.Clone()
	d.progressRecord, d.questRecord, d.Ignored = d.progressRecord.Clone(), d.questRecord.Clone(), slices.Clone(d.Ignored)
	return d
}

// NewCharacter returns a new player at the start of the game.
func NewCharacter(catalog *content.Catalog, name string, class formula.Class) (Character, error) {
	if !slices.Contains(formula.PlayerClasses(), class) {
		return Character{}, fmt.Errorf("%q is not a class: choose warrior, assassin, mage or cleric", class)
	}
	tuning := catalog.World.Player
	stats := progress.Stats(1, class, tuning)
	d := document{
		Version: documentVersion, Revision: 1, Name: name, Class: class, Faction: tuning.CoreFaction, place: startOf(catalog),
		progressRecord: progress.Record{Level: 1}, Condition: world.Condition{HP: stats.Health, Mana: stats.Mana},
	}
	if weapon := tuning.Weapons.For(class); weapon != "" {
		d.Equipment = map[content.Slot]item.Stack{content.SlotWeapon: {Item: weapon, Count: 1}}
	}
	return Character{doc: d.clone()}, nil
}

// ParseCharacter reads what JSON wrote. It refuses a document that is damaged,
// or that a newer version wrote.
func ParseCharacter(data []byte) (Character, error) {
	var header struct{ Version int }
	if err := json.Unmarshal(data, &header); err != nil {
		return Character{}, fmt.Errorf("the saved character is not readable: %w", err)
	}
	if header.Version > documentVersion {
		return Character{}, fmt.Errorf("the saved character is in format %d, from a newer version; this one reads up to %d", header.Version, documentVersion)
	}
	var d document
	err := json.Unmarshal(data, &d)
	if err == nil {
		err = d.check()
	}
	if err != nil {
		return Character{}, fmt.Errorf("the saved character is damaged: %w", err)
	}
	return Character{doc: d}, nil
}

func (d *document) check() error {
	switch {
	case d.Version < 1:
		return errors.New("it has no version")
	case d.Name == "":
		return errors.New("it has no name")
	case !slices.Contains(formula.PlayerClasses(), d.Class):
		return fmt.Errorf("%q is not a class", d.Class)
	case d.Level < 1 || d.Level > formula.MaxLevel:
		return fmt.Errorf("%d is not a level", d.Level)
	}
	pets := slices.Clone(d.Pets)
	stacks := slices.Clone(d.Bag)
	for _, letter := range d.Mail {
		stacks = append(stacks, letter.Holds)
	}
	for _, sale := range d.Sold {
		if sale.Paid < 0 || sale.Goods.Count < 1 || sale.Goods.Pet != nil {
			return fmt.Errorf("it holds an impossible sale of %q", sale.Goods.Item)
		}
	}
	for _, s := range stacks {
		if s.Count < 0 || s.Pet != nil && s.Count != 1 {
			return fmt.Errorf("it holds %d of %q", s.Count, s.Item)
		}
		if s.Pet != nil {
			pets = append(pets, s.Pet)
		}
	}
	for i, p := range pets {
		if p == nil || p.ID == "" || p.Level < 1 || p.Level > formula.MaxLevel || p.HP < 0 {
			return errors.New("a pet has no id, or an impossible level or health")
		}
		if slices.ContainsFunc(pets[:i], func(other *world.Pet) bool { return other.ID == p.ID }) {
			return fmt.Errorf("it holds pet %s twice", p.ID)
		}
	}
	return nil
}

// JSON returns the document to store.
func (c Character) JSON() []byte {
	data, err := json.Marshal(c.doc)
	if err != nil {
		panic(err) // a document holds only text and finite numbers
	}
	return data
}

// Name returns the player's name.
func (c Character) Name() string { return c.doc.Name }

// Revision rises with each save, so that an older one is never taken for a newer.
func (c Character) Revision() int64 { return c.doc.Revision }

// Succeeding returns c as the save that replaces a revision of the named player's.
func (c Character) Succeeding(name string, revision int64) Character {
	c.doc.Name, c.doc.Revision = name, revision+1
	return c
}

// MapIn returns the map to join: the character's own, or the start map if theirs
// has left the content.
func (c Character) MapIn(catalog *content.Catalog) content.MapID {
	if catalog.Maps[c.doc.Map] == nil {
		return catalog.World.StartMap
	}
	return c.doc.Map
}
