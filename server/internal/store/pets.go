package store

import (
	"bytes"
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/protocol"
)

func (s *sqlite) PetElsewhere(ctx context.Context, pet protocol.PetID, except AccountID) (held bool, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT count(*) FROM pets WHERE id = ? AND (account IS NULL OR account <> ?)`, pet, except).Scan(&held)
	return held, err
}

// addPet returns ErrExists if a character or a letter holds the pet already.
func addPet(ctx context.Context, tx *sql.Tx, pet protocol.PetID, holder AccountID) error {
	result, err := tx.ExecContext(ctx, `INSERT INTO pets (id, account) VALUES (?, ?) ON CONFLICT (id) DO NOTHING`, pet, holder)
	return changed(result, err, ErrExists)
}

// petChange is how a write changes which pets its character holds.
type petChange struct{ gone, come []protocol.PetID }

func petChangeOf(ctx context.Context, tx *sql.Tx, w Write) (change petChange, err error) {
	change.gone, err = column[protocol.PetID](tx.QueryContext(ctx, `SELECT id FROM pets WHERE account = ?`, w.Account))
	for _, pet := range w.Pets {
		if i := slices.Index(change.gone, pet); i >= 0 {
			change.gone = slices.Delete(change.gone, i, i+1)
		} else {
			change.come = append(change.come, pet)
		}
	}
	return change, err
}

// WithNewPetID returns a character's document in which a pet that is a copy of
// another has become a pet of its own, and its new id.
func WithNewPetID(document []byte, pet protocol.PetID) ([]byte, protocol.PetID) {
	fresh := protocol.PetID(strings.ToLower(rand.Text()))
	was, _ := json.Marshal(pet) // text always can be
	for _, key := range []string{`"id":`, `"activePetId":`} {
		document = bytes.ReplaceAll(document, []byte(key+string(was)), []byte(key+`"`+string(fresh)+`"`))
	}
	return document, fresh
}

// listPets is migration 7. It fills the table of pets from the saves of earlier
// releases, where an import could copy a pet. The oldest account keeps the id.
func listPets(ctx context.Context, tx *sql.Tx) error {
	accounts, err := column[AccountID](tx.QueryContext(ctx, `SELECT account FROM characters ORDER BY account`))
	for i := 0; i < len(accounts) && err == nil; i++ {
		err = listPetsOf(ctx, tx, accounts[i])
	}
	return err
}

func listPetsOf(ctx context.Context, tx *sql.Tx, account AccountID) error {
	var document []byte
	if err := tx.QueryRowContext(ctx, `SELECT document FROM characters WHERE account = ?`, account).Scan(&document); err != nil {
		return err
	}
	for _, pet := range releasedPets(document) {
		err := addPet(ctx, tx, pet, account)
		if errors.Is(err, ErrExists) {
			document, pet = WithNewPetID(document, pet)
			if _, err = tx.ExecContext(ctx, `UPDATE characters SET document = ? WHERE account = ?`, string(document), account); err == nil {
				err = addPet(ctx, tx, pet, account)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// releasedPets lists the pets in a document of version 1 or 2, each once. A damaged one has none.
func releasedPets(document []byte) (ids []protocol.PetID) {
	type pet struct{ ID protocol.PetID }
	type stack struct{ Pet pet }
	var save struct {
		Pets      []pet
		Bag       []stack
		Equipment map[string]stack
		Mail      []struct{ Holds stack }
	}
	if json.Unmarshal(document, &save) != nil {
		return nil
	}
	for _, s := range save.Equipment {
		save.Bag = append(save.Bag, s)
	}
	for _, letter := range save.Mail {
		save.Bag = append(save.Bag, letter.Holds)
	}
	for _, s := range save.Bag {
		save.Pets = append(save.Pets, s.Pet)
	}
	for _, p := range save.Pets {
		if p.ID != "" && !slices.Contains(ids, p.ID) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}
