package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/alecthomas/kong"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/layout"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

type checkCommand struct {
	Settings datadir.Settings `embed:""`
}

func (c *checkCommand) Run(line *kong.Context, data datadir.Dir) error {
	config, warnings, settingsErr := configure(c.Settings, line, data)
	for _, warning := range warnings {
		fmt.Println(warning)
	}
	if settingsErr == nil {
		settingsErr = config.Check()
	}
	if settingsErr != nil {
		fmt.Println(settingsErr)
	}
	databaseErr := checkDatabase(databaseOf(line))
	if databaseErr != nil {
		fmt.Println(databaseErr)
	}
	catalog := checkResources(data, data.Snapshot())
	presetsErr := checkPresets(data, os.DirFS(data.Layouts()))
	if catalog == nil || settingsErr != nil || databaseErr != nil {
		return errors.New("the server would not start with these errors")
	}
	if err := checkPublishing(catalog); err != nil {
		return err
	}
	if presetsErr != nil {
		return errors.New("the server would start without these HUD presets")
	}
	if _, err := os.Stat(data.Resources()); err != nil && len(catalog.Credits) == 0 {
		fmt.Printf("There is no folder %s, so only the bundled game was checked.\n", data.Resources())
	}
	fmt.Printf("No errors: %d maps, %d creatures, %d items, %d abilities.\n",
		len(catalog.Maps), len(catalog.Entities), len(catalog.Items), len(catalog.Abilities))
	return nil
}

// checkDatabase changes nothing. It only mentions what serve would mend.
func checkDatabase(url string) error {
	if url == "" {
		return nil
	}
	db, err := store.OpenExistingPostgres(context.Background(), url)
	if errors.Is(err, store.ErrNoWorld) || errors.Is(err, store.ErrOldSchema) {
		fmt.Println("note:", err)
		return nil
	} else if err != nil {
		return err
	}
	return db.Close()
}

// checkResources prints every problem, and returns nil if one is an error.
func checkResources(data datadir.Dir, overrides datadir.Snapshot) *content.Catalog {
	catalog, problems := overrides.Load(load.NewCache(resources.FS))
	for _, p := range append(data.Strays(resources.FS), problems...) {
		fmt.Println(p)
	}
	return catalog
}

// checkPresets prints every problem, and returns the errors.
func checkPresets(data datadir.Dir, presets fs.FS) error {
	_, warnings, err := layout.ReadPresetsIn(presets, data.Layouts())
	for _, warning := range warnings {
		fmt.Println(warning)
	}
	if err != nil {
		fmt.Println(err)
	}
	return err
}

// checkPublishing makes the files that clients would fetch, to see that they can.
func checkPublishing(catalog *content.Catalog) error {
	_, err := catalog.Root(func(m *content.Map) (content.MapHashes, error) {
		_, compactErr := m.Compact()
		_, abridged, err := m.JSON()
		if abridged {
			fmt.Printf("warning: the map %q is too large for older clients, which get it without its props\n", m.ID)
		}
		return content.MapHashes{}, cmp.Or(compactErr, err)
	})
	return err
}
