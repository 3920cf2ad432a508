package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

type playerImport struct {
	File string `arg:"" help:"A file that player export wrote."`
}

func (c *playerImport) Run(home datadir.Home) error {
	character, err := c.read()
	if err != nil {
		return err
	}
	// A running server would write its own copy of the player over the import.
	ctx := context.Background()
	db, lock, err := home.CreateIdleStore(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
	defer db.Close()

	owner, err := accountFor(ctx, db, character.Name())
	if err != nil {
		return err
	}
	if character, err = separatePets(ctx, db, owner, character); err != nil {
		return err
	}
	if err := replaceCharacter(ctx, home.Data, db, owner, character); err != nil {
		return err
	}
	fmt.Printf("Imported %s.\n", owner.Name)
	return nil
}

// separatePets gives a new id to each pet of which this world has another copy,
// as after a trade or an import under another name.
func separatePets(ctx context.Context, db store.Store, owner store.Account, character sim.Character) (sim.Character, error) {
	document := character.JSON()
	for _, pet := range character.Pets() {
		copied, err := db.PetElsewhere(ctx, pet, owner.ID)
		if err != nil {
			return character, err
		}
		if copied {
			var fresh protocol.PetID
			document, fresh = store.WithNewPetID(document, pet)
			fmt.Printf("Another player or a letter has the pet %s, so %s gets a copy of it, with the id %s.\n", pet, owner.Name, fresh)
		}
	}
	return sim.ParseCharacter(document)
}

func replaceCharacter(ctx context.Context, data datadir.Dir, db store.Store, owner store.Account, character sim.Character) error {
	claim, old, err := db.Claim(ctx, owner.ID, "import")
	character = character.Succeeding(owner.Name, old.Revision)
	if errors.Is(err, store.ErrNotFound) {
		return db.CreateCharacter(ctx, store.Save{Account: owner.ID, Revision: character.Revision(), Document: character.JSON(), Pets: character.Pets()})
	}
	if err == nil {
		err = keepReplaced(data, owner, old)
	}
	if err != nil {
		return err
	}
	outcomes, err := db.WriteCommits(ctx, []store.Commit{{{Claim: claim, Revision: character.Revision(), Document: character.JSON(), Pets: character.Pets()}}})
	if err == nil && outcomes[0] != store.Stored {
		return fmt.Errorf("%s was not imported: another program has just taken the character", owner.Name)
	}
	return err
}

func (c *playerImport) read() (sim.Character, error) {
	text, err := os.ReadFile(c.File)
	if err == nil {
		// PowerShell's > writes UTF-16.
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	if err != nil {
		return sim.Character{}, fmt.Errorf("cannot read the export: %w", err)
	}
	character, err := sim.ParseCharacter(text)
	if err != nil {
		return sim.Character{}, fmt.Errorf("%s was not imported: %w", c.File, err)
	}
	return character, nil
}

// accountFor makes an account that nobody can log in to, if there is none.
func accountFor(ctx context.Context, db store.Store, name string) (store.Account, error) {
	name, err := account.CleanName(name)
	if err != nil {
		return store.Account{}, err
	}
	found, err := db.Account(ctx, account.Key(name))
	if !errors.Is(err, store.ErrNotFound) {
		return found, err
	}
	made, err := account.New(db, time.Now).Add(ctx, name, rand.Text(), protocol.RolePlayer)
	if err == nil {
		fmt.Printf("Added the account %s. Give it a password with: wildbond-server account password %[1]s --password-stdin\n", made.Name)
	}
	return made, err
}

// keepReplaced writes out the save that an import is about to replace.
func keepReplaced(data datadir.Dir, owner store.Account, old store.Save) error {
	file := filepath.Join(string(data), fmt.Sprintf("replaced-%s-%d.json", owner.Name, old.Revision))
	if err := os.WriteFile(file, old.Document, 0o600); err != nil {
		return fmt.Errorf("keeping the save that would be replaced: %w", err)
	}
	fmt.Printf("The save that %s had is in %s.\n", owner.Name, file)
	return nil
}
