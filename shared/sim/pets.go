package sim

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/breeding"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/stable"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// ReadPet returns what an admin sees of a pet in its saved form. It reports false for a damaged one.
func ReadPet(document []byte) (DossierPet, bool) {
	var p world.Pet
	err := json.Unmarshal(document, &p)
	return dossierPet(&p), err == nil && p.ID != ""
}

// PetNotes returns a line of pet history for each pet that the character holds.
func (c Character) PetNotes(at time.Time, event game.PetEvent, gone bool) (notes []game.PetNote) {
	for _, p := range c.holdings().Pets {
		notes = append(notes, p.Note(at, event, gone))
	}
	return notes
}

// WithoutPets returns c less some pets, and less the eggs and items that hold them.
func (c Character) WithoutPets(ids []game.PetID) (Character, error) {
	var document map[string]json.RawMessage
	whole := c.JSON()
	if err := json.Unmarshal(whole, &document); err != nil {
		return c, err
	}
	goes := func(p *world.Pet) bool { return p != nil && slices.Contains(ids, p.ID) }
	err := errors.Join(
		rewrite(whole, document, func(r *pet.Record) {
			if r.Pets = slices.DeleteFunc(r.Pets, goes); r.Active != nil && slices.Contains(ids, *r.Active) {
				r.Active = nil
			}
		}),
		rewrite(whole, document, func(r *stable.Record) { r.Stable = slices.DeleteFunc(r.Stable, goes) }),
		rewrite(whole, document, func(r *breeding.Record) {
			r.Eggs = slices.DeleteFunc(r.Eggs, func(egg breeding.Egg) bool { return goes(egg.Pet) })
		}),
		rewrite(whole, document, func(b *item.Belongings) { b.RemovePets(goes) }),
	)
	if err == nil {
		whole, err = json.Marshal(document)
	}
	if err != nil {
		return c, err
	}
	return ParseCharacter(whole)
}

// rewrite changes one feature's keys in document, which is whole taken apart.
func rewrite[R any](whole []byte, document map[string]json.RawMessage, change func(*R)) error {
	record := recordIn[R](whole)
	var keys map[string]json.RawMessage
	before, err := json.Marshal(&record)
	if err = errors.Join(err, json.Unmarshal(before, &keys)); err != nil {
		return err
	}
	// A key that has become empty is not written again.
	for key := range keys {
		delete(document, key)
	}
	change(&record)
	after, err := json.Marshal(&record)
	return errors.Join(err, json.Unmarshal(after, &document))
}
