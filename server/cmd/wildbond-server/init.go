package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/scaffold"
)

type initCommand struct {
	Blank bool `help:"Begin with a small world of your own in the place of the bundled one."`
}

func (c *initCommand) Run(data datadir.Dir) error {
	report, err := scaffold.Init(resources.FS, data, c.Blank)
	if err != nil {
		return err
	}
	printWritten(report, string(data))
	within := func(name string) string { return filepath.Join(string(data), filepath.FromSlash(name)) }
	if c.Blank {
		fmt.Printf("The bundled world is left out. Yours is in %s, and serve plays it.\n", data.Resources())
	}
	fmt.Printf("To make a map, open %s in Tiled, and save %s under a new name.\n", within(scaffold.TiledProject), within(scaffold.MapTemplate))
	return nil
}

type exportCommand struct {
	Dir   string `arg:"" help:"The folder to write to. It is created if it is missing."`
	Force bool   `help:"Replace files there that differ."`
}

func (c *exportCommand) Run() error {
	report, err := scaffold.Export(resources.FS, c.Dir, c.Force)
	if err != nil {
		return err
	}
	printWritten(report, c.Dir)
	if len(report.Kept) > 0 {
		return errors.New("the files that were kept differ from the bundled ones, and were not replaced; add --force to replace them")
	}
	return nil
}

func printWritten(r scaffold.Report, folder string) {
	printFiles("kept", r.Kept)
	fmt.Printf("Wrote %d files to %s.\n", r.Written, folder)
}
