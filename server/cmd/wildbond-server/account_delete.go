package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/leaving"
	"github.com/wildbond/wildbond/server/internal/store"
)

type accountDelete struct {
	Name string `arg:"" help:"The account."`
	Yes  bool   `help:"Confirm it. It cannot be undone."`
}

func (c *accountDelete) Run(home datadir.Home) error {
	return withAccount(home, c.Name, func(ctx context.Context, db store.Store, a store.Account) error {
		if !c.Yes {
			return fmt.Errorf("this would delete %s for good, with their character, pets, items, mail, friendships and history; add --yes to do it", a.Name)
		}
		warnings := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn}))
		if err := leaving.New(db, warnings).Delete(ctx, audit.Shell, a); err != nil {
			return err
		}
		fmt.Printf("Deleted %s. %s Backups that were made before now still hold the account.\n", a.Name, disconnectNotice)
		return nil
	})
}
