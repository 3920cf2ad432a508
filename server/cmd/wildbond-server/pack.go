package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/install"
	"github.com/wildbond/wildbond/server/internal/pack"
	"github.com/wildbond/wildbond/server/internal/transfer"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

type packCommands struct {
	Create  packCreate  `cmd:"" help:"Make a pack of the data folder's resources."`
	Install packInstall `cmd:"" help:"Check a pack, show what it overrides, and install it on top, or over its own earlier version."`
	List    packList    `cmd:"" help:"List the installed packs, the lowest first."`
	Remove  packRemove  `cmd:"" help:"Take a pack out of the game."`
	Revert  packRevert  `cmd:"" help:"Undo the last upgrade or removal of a pack."`
	Order   packOrder   `cmd:"" help:"Set the order of the packs. A later one overrides an earlier one."`
}

// packChange is the flags of every command that changes the packs.
type packChange struct {
	DryRun bool `help:"Check it and show what would change, but change nothing."`
}

type packInstall struct {
	File   string     `arg:"" help:"The pack's zip."`
	Change packChange `embed:""`
}

func (c *packInstall) Run(home datadir.Home) error {
	archive, err := readArchive(c.File)
	if err == nil {
		archive, err = install.Prepare(archive)
	}
	if err != nil {
		return fmt.Errorf("%s was not installed: %w", c.File, err)
	}
	return c.Change.apply(home, install.Add(archive), c.File+" was not installed", func(plan install.Plan) string {
		if plan.Out != nil {
			return fmt.Sprintf("Installed %s in the place of %s; pack revert %s undoes that.", plan.In.Title(), plan.Out.Title(), plan.In.ID)
		}
		return fmt.Sprintf("Installed %s; pack remove %s undoes that.", plan.In.Title(), plan.In.ID)
	})
}

// readArchive reads just past the limit, which is enough to refuse the file.
func readArchive(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder, and a pack is one zip file")
	}
	return io.ReadAll(io.LimitReader(file, pack.MaxBytes+1))
}

type packRemove struct {
	ID     string     `arg:"" help:"The pack's id."`
	Change packChange `embed:""`
}

func (c *packRemove) Run(home datadir.Home) error {
	return c.Change.apply(home, install.Remove(c.ID), "nothing was removed", func(install.Plan) string {
		return fmt.Sprintf("Removed %s; pack revert %[1]s undoes that.", c.ID)
	})
}

type packRevert struct {
	ID     string     `arg:"" help:"The pack's id."`
	Change packChange `embed:""`
}

func (c *packRevert) Run(home datadir.Home) error {
	return c.Change.apply(home, install.Revert(c.ID), "nothing was changed", func(plan install.Plan) string { return plan.In.Title() + " is back." })
}

type packOrder struct {
	IDs    []string   `arg:"" name:"id" help:"Every installed pack, the lowest first."`
	Change packChange `embed:""`
}

func (c *packOrder) Run(home datadir.Home) error {
	return c.Change.apply(home, install.Reorder(c.IDs), "nothing was changed", func(install.Plan) string { return "The packs are in that order now." })
}

func planner() install.Planner {
	cache := load.NewCache(resources.FS)
	return install.Planner{Bundled: resources.FS, Load: func(files datadir.Snapshot) (*content.Catalog, load.Problems) { return files.Load(cache) }}
}

// apply prints a change's plan, and carries it out. refused begins its error, and done is its last line.
func (c packChange) apply(home datadir.Home, change install.Change, refused string, done func(install.Plan) string) error {
	if !c.DryRun {
		unlock, err := home.Data.LockPacks()
		if err != nil {
			return err
		}
		defer unlock()
	}
	plan, err := planner().Plan(home.Data.Snapshot(), change)
	printPlan(plan)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", refused, err)
	case len(plan.Writes) == 0:
		fmt.Println("Nothing has changed: this pack is installed already.")
		return nil
	case c.DryRun:
		fmt.Println("No errors. Nothing was changed, because this is a dry run.")
		return nil
	}
	if err := plan.Write(home.Data); err != nil {
		return err
	}
	recordInWorld(home, audit.Content, plan.Summary())
	fmt.Println(done(plan))
	if home.Database != "" {
		fmt.Println("note: a cluster plays this only after content push.")
	}
	return nil
}

func printPlan(plan install.Plan) {
	if plan.In != nil {
		printManifest(plan.In.Manifest)
	}
	for _, o := range plan.Overrides {
		fmt.Printf("overrides %s of %s: %s\n", transfer.Printable(o.Path), o.Other, o.Extent())
	}
	for _, o := range plan.Hidden {
		fmt.Printf("hidden    %s by %s: %s\n", transfer.Printable(o.Path), o.Other, o.Extent())
	}
	for _, p := range plan.Problems {
		fmt.Println(p)
	}
	for _, note := range plan.Notes {
		fmt.Println(note)
	}
}

func printManifest(m pack.Manifest) {
	fmt.Printf("%s: %s\n", m.ID, m.Title())
	if m.Licence != "" {
		fmt.Println("  licence:", m.Licence)
	}
	for _, r := range m.Requires {
		fmt.Println("  requires:", r)
	}
	for _, line := range m.Credits {
		fmt.Println("  credit:", line)
	}
}

type packList struct{}

func (packList) Run(data datadir.Dir) error {
	shelf := data.Snapshot().Shelf()
	for _, p := range shelf.Installed() {
		printManifest(p.Manifest)
	}
	for _, p := range shelf.Problems() {
		fmt.Println(p)
	}
	if len(shelf.Problems()) > 0 {
		return errors.New("the server would not start with these errors")
	} else if len(shelf.Installed()) == 0 {
		fmt.Printf("No packs are installed in %s.\n", data)
	}
	return nil
}
