package main

import (
	"fmt"
	"strings"

	"github.com/wildbond/wildbond/internal/shutdown"
	"github.com/wildbond/wildbond/server/internal/backup"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

type backupCommand struct {
	File string `arg:"" help:"The zip file to write."`
}

func (c *backupCommand) Run(data datadir.Dir) error {
	// A signal would otherwise leave the work in progress behind.
	ctx, stop := shutdown.Context()
	defer stop()
	notes, err := backup.Create(ctx, data, c.File)
	if err != nil {
		return err
	}
	for _, note := range notes {
		fmt.Println("note:", note)
	}
	fmt.Printf("Backed %s up to %s.\n", data, c.File)
	return nil
}

type restoreCommand struct {
	File  string `arg:"" help:"A file that backup wrote."`
	Force bool   `help:"Restore over existing data, which is moved aside."`
}

func (c *restoreCommand) Run(data datadir.Dir) error {
	// A signal would otherwise stop it between moving the old data out and the new in.
	ctx, stop := shutdown.Context()
	defer stop()
	outcome, err := backup.Restore(ctx, data, c.File, c.Force)
	if err != nil {
		return err
	}
	if len(outcome.Missed) == 0 {
		fmt.Printf("Restored %s into %s.\n", c.File, data)
	}
	if outcome.MovedTo != "" {
		fmt.Printf("What was there is now in %s.\n", outcome.MovedTo)
	}
	if len(outcome.Missed) > 0 {
		return fmt.Errorf("%s was restored into %s except for these, which are whole only in the backup:\n%s",
			c.File, data, strings.Join(outcome.Missed, "\n"))
	}
	return nil
}
