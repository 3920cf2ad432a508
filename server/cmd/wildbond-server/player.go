package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/sim"
)

type playerCommands struct {
	Export     playerExport     `cmd:"" help:"Print a player's last save as JSON."`
	Import     playerImport     `cmd:"" help:"List what an export would remove, and make it that player's save. The server must be stopped."`
	History    playerHistory    `cmd:"" help:"List what has happened to a player's pets, oldest first."`
	RestorePet playerRestorePet `cmd:"" help:"Return a released pet by mail, exactly as it was."`
}

type playerExport struct {
	Name string `arg:"" help:"The account."`
}

// Run prints even an unreadable save, so that the host can look into it.
func (c *playerExport) Run(home datadir.Home) error {
	return withAccount(home, c.Name, func(ctx context.Context, db store.Store, a store.Account) error {
		save, err := db.Character(ctx, a.ID)
		if errors.Is(err, store.ErrNotFound) {
			return fmt.Errorf("%s has no character yet", a.Name)
		} else if err != nil {
			return err
		}
		saved, unreadable := sim.ParseCharacter(save.Document)
		if unreadable == nil && saved.Name() != a.Name {
			save.Document = saved.Named(a.Name).JSON() // they have not played since a rename
		}
		if _, err := fmt.Printf("%s\n", save.Document); err != nil {
			return err
		}
		recordDeed(ctx, db, audit.Export, a, fmt.Sprintf("the save, at revision %d", save.Revision))
		if unreadable != nil {
			return fmt.Errorf("this server cannot read the save of %s: %w", a.Name, unreadable)
		}
		letters, err := db.LettersTo(ctx, a.ID)
		if len(letters) > 0 {
			fmt.Fprintf(os.Stderr, "Not in this save: the letters that wait for %s to log in (%d).\n", a.Name, len(letters))
		}
		return err
	})
}
