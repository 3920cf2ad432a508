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

func (s *database) PetElsewhere(ctx context.Context, pet protocol.PetID, except AccountID) (bool, error) {
	return one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM pets WHERE id = $1 AND (account IS NULL OR account <> $2))`, pet, except)
}

// addPet returns ErrExists if a character or a letter holds the pet already.
func addPet(tx *Tx, pet protocol.PetID, holder AccountID) error {
	return tx.change(ErrExists, `INSERT INTO pets (id, account) VALUES ($1, $2) ON CONFLICT (id) DO NOTHING`, pet, holder)
}

// petChange is how a write changes which pets its character holds.
type petChange struct{ gone, come []protocol.PetID }

func petChangeOf(before, after []protocol.PetID) petChange {
	change := petChange{gone: slices.Clone(before)}
	for _, pet := range after {
		if i := slices.Index(change.gone, pet); i >= 0 {
			change.gone = slices.Delete(change.gone, i, i+1)
		} else {
			change.come = append(change.come, pet)
		}
	}
	return change
}

// WithPetID returns a character's document in which a pet has another id.
func WithPetID(document []byte, pet, fresh protocol.PetID) []byte {
	was, _ := json.Marshal(pet) // text always can be
	for _, key := range []string{`"id":`, `"activePetId":`} {
		document = bytes.ReplaceAll(document, []byte(key+string(was)), []byte(key+`"`+string(fresh)+`"`))
	}
	return document
}

// listPets is SQLite's migration 7. It fills the table of pets from the saves of
// earlier releases, where an import could copy a pet. The oldest account keeps the id.
func listPets(ctx context.Context, begun *sql.Tx) error {
	tx := &Tx{ctx: ctx, on: begun, dialect: sqliteDialect, alive: func() {}}
	accounts, err := collect(tx, column[AccountID], `SELECT account FROM characters ORDER BY account`)
	for i := 0; i < len(accounts) && err == nil; i++ {
		err = listPetsOf(tx, accounts[i])
	}
	return err
}

func listPetsOf(tx *Tx, account AccountID) error {
	var document []byte
	if err := tx.QueryRow(`SELECT document FROM characters WHERE account = $1`, account).Scan(&document); err != nil {
		return err
	}
	for _, pet := range releasedPets(document) {
		err := addPet(tx, pet, account)
		if errors.Is(err, ErrExists) {
			fresh := protocol.PetID(strings.ToLower(rand.Text()))
			document, pet = WithPetID(document, pet, fresh), fresh
			if _, err = tx.Exec(`UPDATE characters SET document = $1 WHERE account = $2`, verbatim(document), account); err == nil {
				err = addPet(tx, pet, account)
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
