package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/history"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// playerImport never asks, since scripts call it, at a terminal too.
type playerImport struct {
	File     string `arg:"" help:"A file that player export wrote."`
	DryRun   bool   `help:"Only list what would be removed. This works beside a running server."`
	CopyPets bool   `help:"Give the player copies of the pets that others now have, instead of leaving those out."`
}

func (c *playerImport) Run(home datadir.Home) error {
	export, err := c.read()
	if err != nil {
		return err
	}
	ctx := context.Background()
	if c.DryRun {
		return c.rehearse(ctx, home, export)
	}
	// A running server would write its own copy of the player over the import.
	db, lock, err := home.CreateIdleStore(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
	defer db.Close()

	owner, err := accountFor(ctx, db, export.Name())
	if err != nil {
		return err
	}
	plan, err := c.list(ctx, db, owner, export)
	if err != nil {
		return err
	}
	if err := replaceCharacter(ctx, home.Data, db, owner, plan); err != nil {
		return err
	}
	recordDeed(ctx, db, audit.Import, owner, fmt.Sprintf("%s; pets: %d removed, %d added, %d left out",
		filepath.Base(c.File), len(plan.Removed), len(plan.Added), len(plan.LeftOut)))
	fmt.Printf("Imported %s.\n", owner.Name)
	return nil
}

func (c *playerImport) rehearse(ctx context.Context, home datadir.Home, export sim.Character) error {
	name, err := account.CleanName(export.Name())
	if err != nil {
		return err
	}
	db, err := home.OpenStore(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	owner, err := ownerOf(ctx, db, name)
	if errors.Is(err, store.ErrNotFound) {
		owner = store.Account{Name: name}
		fmt.Printf("There is no account %s, so the import adds one.\n", name)
	} else if err != nil {
		return err
	}
	if _, err := c.list(ctx, db, owner, export); err != nil {
		return err
	}
	fmt.Println("This was a dry run: nothing has changed.")
	return nil
}

// list plans the import, and prints what it does to the player.
func (c *playerImport) list(ctx context.Context, db store.Store, owner store.Account, export sim.Character) (history.Import, error) {
	plan, err := history.PlanImport(ctx, db, owner.Person(), export, c.CopyPets)
	switch {
	case err != nil:
		return plan, err
	case plan.Unreadable != nil:
		fmt.Printf("What the import would remove from %s cannot be listed: %v.\n", owner.Name, plan.Unreadable)
	case len(plan.Removed)+len(plan.Losses) == 0:
		fmt.Printf("The import would remove no pets, items, gold or levels from %s.\n", owner.Name)
	default:
		fmt.Printf("The import would remove from %s:\n", owner.Name)
	}
	for _, pet := range plan.Removed {
		fmt.Printf("  the pet %s\n", history.Label(pet))
	}
	for _, loss := range plan.Losses {
		fmt.Printf("  %s\n", loss)
	}
	if len(plan.Removed) > 0 {
		fmt.Printf("A removed pet can be returned with: wildbond-server player restore-pet %s PET_ID\n", owner.Name)
	}
	for _, pet := range plan.LeftOut {
		fmt.Printf("Another player or a letter has the pet %s, so it is left out. --copy-pets would copy it.\n", history.Label(pet))
	}
	for _, pet := range plan.Copied {
		fmt.Printf("Another player or a letter has the pet %s, so %s gets a copy of it, with the id %s.\n", pet.Pet, owner.Name, pet.As)
	}
	return plan, nil
}

func replaceCharacter(ctx context.Context, data datadir.Dir, db store.Store, owner store.Account, plan history.Import) error {
	claim, old, err := db.Claim(ctx, owner.ID, "import")
	c, notes := plan.Character.Succeeding(owner.Name, old.Revision), slices.Concat(plan.Removed, plan.Added)
	if errors.Is(err, store.ErrNotFound) {
		return db.CreateCharacter(ctx, store.Save{Account: owner.ID, Revision: c.Revision(), Document: c.JSON(), Pets: c.Pets(), History: notes})
	}
	if err == nil {
		err = keepReplaced(data, owner, old)
	}
	if err != nil {
		return err
	}
	outcomes, err := db.WriteCommits(ctx, []store.Commit{{{
		Claim: claim, Revision: c.Revision(), Document: c.JSON(), Pets: c.Pets(), Bests: c.Bests(), History: notes,
	}}})
	if err == nil && outcomes[0] != store.Stored {
		return fmt.Errorf("%s was not imported: another program has just taken the character, or one of its pets", owner.Name)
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

// ownerOf returns the account that has an export's name, or had it before a rename. It can return store.ErrNotFound.
func ownerOf(ctx context.Context, db store.Store, name string) (store.Account, error) {
	found, err := db.Account(ctx, account.Key(name))
	if !errors.Is(err, store.ErrNotFound) {
		return found, err
	}
	former, err := db.FormerName(ctx, account.Key(name))
	if err != nil {
		return found, err
	}
	fmt.Printf("%s is now called %s.\n", name, former.Now.Name)
	return db.Account(ctx, account.Key(former.Now.Name))
}

// accountFor makes an account that nobody can log in to, if there is none.
func accountFor(ctx context.Context, db store.Store, name string) (store.Account, error) {
	name, err := account.CleanName(name)
	if err != nil {
		return store.Account{}, err
	}
	found, err := ownerOf(ctx, db, name)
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
