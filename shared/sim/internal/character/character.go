// Package character is the saved form of a player: one JSON document, with a
// header and the record of each feature side by side. It names content by text id.
package character

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Header is the part of a document that belongs to no feature.
type Header struct {
	Version  int               `json:"version"`
	Revision int64             `json:"revision"`
	Name     string            `json:"name"`
	Class    formula.Class     `json:"class"`
	Faction  content.FactionID `json:"coreFaction,omitempty"`
}

// Document is a character. Its records never change.
type Document struct {
	Header
	// Map is where its records place it.
	Map content.MapID
	// Records holds a JSON object for each feature that saves anything.
	Records [][]byte
	// Pets lists the pets in them.
	Pets []game.PetID
	// Bests lists their best runs of trials.
	Bests []game.TrialBest
}

// Add appends a feature's record, given what it owns.
func (d *Document) Add(object []byte, owned feature.Holdings) {
	d.Records, d.Bests = append(d.Records, object), append(d.Bests, owned.Bests...)
	for _, p := range owned.Pets {
		if p != nil { // Parse refuses such a document
			d.Pets = append(d.Pets, p.ID)
		}
	}
}

// New returns a new player at the start of the game.
func New(features []feature.Feature, catalog *content.Catalog, name string, class formula.Class) (Document, error) {
	if !slices.Contains(formula.PlayerClasses(), class) {
		return Document{}, fmt.Errorf("%q is not a class: choose warrior, assassin, mage or cleric", class)
	}
	d := Document{Header: Header{Version, 1, name, class, catalog.World.Player.CoreFaction}, Map: catalog.World.StartMap}
	for _, f := range features {
		if f.Record != nil {
			d.Records = append(d.Records, f.Record.Initial(catalog, class))
		}
	}
	return d, nil
}

// newerError is the format of a document that a newer version wrote.
type newerError int

func (e newerError) Error() string {
	return fmt.Sprintf("the saved character is in format %d, from a newer version; this one reads up to %d", int(e), Version)
}

func (newerError) Unwrap() error { return errors.ErrUnsupported }

// Parse reads a document of this version or an earlier one, and returns what it
// owns too. It refuses one that is damaged, or that a newer version wrote.
func Parse(features []feature.Feature, data []byte) (Document, feature.Holdings, error) {
	var first struct{ Version int }
	if err := json.Unmarshal(data, &first); err != nil {
		return Document{}, feature.Holdings{}, fmt.Errorf("the saved character is not readable: %w", err)
	}
	if first.Version > Version {
		return Document{}, feature.Holdings{}, newerError(first.Version)
	}
	d, owned, err := read(features, data, first.Version)
	if err != nil {
		return Document{}, feature.Holdings{}, fmt.Errorf("the saved character is damaged: %w", err)
	}
	return d, owned, nil
}

func read(features []feature.Feature, data []byte, version int) (d Document, owned feature.Holdings, err error) {
	if data, err = migrate(data, version); err != nil {
		return d, owned, err
	}
	var top struct {
		Header
		Map content.MapID
	}
	switch err := json.Unmarshal(data, &top); {
	case err != nil:
		return d, owned, err
	case top.Name == "":
		return d, owned, errors.New("it has no name")
	case !slices.Contains(formula.PlayerClasses(), top.Class):
		return d, owned, fmt.Errorf("%q is not a class", top.Class)
	}
	d.Header, d.Map, d.Version = top.Header, top.Map, Version
	for _, f := range features {
		if f.Record == nil {
			continue
		}
		object, more, err := f.Record.Read(data)
		if err != nil {
			return d, owned, err
		}
		d.Add(object, more)
		owned.Items, owned.Pets = append(owned.Items, more.Items...), append(owned.Pets, more.Pets...)
	}
	return d, owned, checkPets(owned.Pets)
}

func checkPets(pets []*world.Pet) error {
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
func (d Document) JSON() []byte {
	data, _ := json.Marshal(d.Header) // it holds only text and whole numbers
	for _, object := range d.Records {
		if members := object[1:]; len(members) > 1 {
			data[len(data)-1] = ','
			data = append(data, members...)
		}
	}
	return data
}
