package main

import (
	"context"
	"fmt"

	"github.com/wildbond/wildbond/server/internal/backup"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

type backupCommand struct {
	File string `arg:"" help:"The zip file to write."`
}

func (c *backupCommand) Run(data datadir.Dir) error {
	if err := backup.Create(context.Background(), data, c.File); err != nil {
		return err
	}
	fmt.Printf("Backed %s up to %s.\n", data, c.File)
	return nil
}

type restoreCommand struct {
	File  string `arg:"" help:"A file that backup wrote."`
	Force bool   `help:"Restore over existing data, which is moved aside."`
}

func (c *restoreCommand) Run(data datadir.Dir) error {
	movedTo, err := backup.Restore(context.Background(), data, c.File, c.Force)
	if err != nil {
		return err
	}
	fmt.Printf("Restored %s into %s.\n", c.File, data)
	if movedTo != "" {
		fmt.Printf("What was there is now in %s.\n", movedTo)
	}
	return nil
}
