package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/wildbond/wildbond/internal/shutdown"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/backup"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

type backupCommand struct {
	File string `arg:"" help:"The zip file to write."`
}

func (c *backupCommand) Run(home datadir.Home) error {
	// A signal would otherwise leave the work in progress behind.
	ctx, stop := shutdown.Context()
	defer stop()
	source, notes, err := c.create(ctx, home)
	if err != nil {
		return err
	}
	for _, note := range notes {
		fmt.Println("note:", note)
	}
	fmt.Printf("Backed %s up to %s.\n", source, c.File)
	return nil
}

func (c *backupCommand) create(ctx context.Context, home datadir.Home) (source string, notes []string, err error) {
	if home.Database == "" {
		notes, err = backup.Create(ctx, home.Data, c.File)
		return string(home.Data), notes, err
	}
	db, err := home.OpenCluster(ctx)
	if err != nil {
		return "", nil, err
	}
	defer db.Close()
	notes, err = backup.CreateFromPostgres(ctx, home.Data, db, c.File)
	return db.String(), notes, err
}

type restoreCommand struct {
	File  string `arg:"" help:"A file that backup wrote."`
	Force bool   `help:"Restore over existing data, which is moved aside."`
}

func (c *restoreCommand) Run(home datadir.Home) error {
	// A signal would otherwise stop it between moving the old data out and the new in.
	ctx, stop := shutdown.Context()
	defer stop()
	target, outcome, err := c.restore(ctx, home)
	if err != nil {
		return err
	}
	recordInWorld(home, audit.Backup, "Restored "+filepath.Base(c.File))
	if len(outcome.Missed) == 0 {
		fmt.Printf("Restored %s into %s.\n", c.File, target)
	}
	if outcome.MovedTo != "" {
		fmt.Printf("What was there is now in %s.\n", outcome.MovedTo)
	}
	if outcome.Replaced != "" {
		fmt.Printf("The world that the database held is in the backup %s.\n", outcome.Replaced)
	}
	if len(outcome.Missed) > 0 {
		return fmt.Errorf("%s was restored into %s except for these, which are whole only in the backup:\n%s",
			c.File, target, strings.Join(outcome.Missed, "\n"))
	}
	return nil
}

func (c *restoreCommand) restore(ctx context.Context, home datadir.Home) (target string, outcome backup.Outcome, err error) {
	if home.Database == "" {
		outcome, err = backup.Restore(ctx, home.Data, c.File, c.Force)
		return string(home.Data), outcome, err
	}
	db, err := store.OpenPostgres(ctx, home.Database)
	if err != nil {
		return "", outcome, err
	}
	defer db.Close()
	outcome, err = backup.RestoreToPostgres(ctx, home.Data, db, c.File, c.Force)
	return fmt.Sprintf("%s and %s", db, home.Data), outcome, err
}
