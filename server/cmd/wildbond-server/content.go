package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/internal/shutdown"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/transfer"
)

type contentCommands struct {
	Push contentPush `cmd:"" help:"Check the data folder's resources, packs and layouts, and publish them to the cluster."`
	Pull contentPull `cmd:"" help:"Write the cluster's resources, packs and layouts to the data folder."`
}

type contentPush struct {
	Force bool `help:"Push even over changes that this folder has not pulled, or that are in the builder's draft."`
}

func (c *contentPush) Run(home datadir.Home) error {
	ctx := context.Background()
	db, err := home.OpenCluster(ctx)
	if errors.Is(err, store.ErrNoWorld) {
		db, err = store.OpenPostgres(ctx, home.Database) // content may come before the first node
	}
	if err != nil {
		return err
	}
	defer db.Close()
	files, err := readChecked(home.Data)
	if err != nil {
		return fmt.Errorf("nothing was pushed: %w", err)
	}
	report, err := transfer.Push(ctx, db, home.Data, files, c.Force)
	if err != nil {
		return err
	}
	if printChanges(report) {
		recordInWorld(home, audit.Content, "Pushed: "+audit.Files(slices.Concat(report.Added, report.Changed, report.Removed)))
		fmt.Printf("Pushed %s to %s. Its nodes play it within a second or so.\n", home.Data, db)
	} else {
		fmt.Printf("Nothing has changed: %s has the content of %s already.\n", db, home.Data)
	}
	noteDraft(report)
	return nil
}

// readChecked reads the folder once, so that what is pushed is what was checked.
func readChecked(data datadir.Dir) (edition.Files, error) {
	overrides := data.Snapshot()
	catalog := checkResources(data, overrides)
	files, err := edition.ReadFolder(data, overrides)
	if err != nil {
		return nil, err
	}
	if presetsErr := checkPresets(data, files.Presets()); catalog == nil || presetsErr != nil {
		return nil, errors.New("the content has errors")
	}
	return files, checkPublishing(catalog)
}

type contentPull struct {
	Force bool `help:"Make the folder the same as the cluster. Edits that were not pushed are set aside."`
}

func (c *contentPull) Run(home datadir.Home) error {
	// A signal would otherwise stop it between two files.
	ctx, stop := shutdown.Context()
	defer stop()
	db, err := home.OpenCluster(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	report, err := transfer.Pull(ctx, db, home.Data, c.Force)
	if err != nil {
		return err
	}
	printFiles("unpushed", report.Unpushed)
	if printChanges(report) {
		fmt.Printf("Pulled the content of %s into %s.\n", db, home.Data)
	} else {
		fmt.Printf("Nothing has changed: %s has nothing new for %s.\n", db, home.Data)
	}
	if len(report.Unpushed) > 0 {
		fmt.Println("The unpushed edits were left as they are. content push publishes them.")
	}
	if report.KeptIn != "" {
		fmt.Printf("The edits that were not pushed are now in %s.\n", report.KeptIn)
	}
	noteDraft(report)
	return nil
}

func printChanges(r transfer.Report) (changed bool) {
	printFiles("added", r.Added)
	printFiles("changed", r.Changed)
	printFiles("removed", r.Removed)
	return len(r.Added)+len(r.Changed)+len(r.Removed) > 0
}

func printFiles(what string, names []string) {
	for _, name := range names {
		fmt.Printf("%-8s %s\n", what, transfer.Printable(name))
	}
}

func noteDraft(r transfer.Report) {
	if len(r.Drafted) > 0 {
		fmt.Println("note: the builder has a draft, which stays in the cluster as it is:")
		printFiles("drafted", r.Drafted)
	}
}
