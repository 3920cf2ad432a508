package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/server/internal/builder/schema"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

type schemaCommand struct {
	Dir string `arg:"" help:"The folder to write to. It is created if it is missing."`
}

func (c *schemaCommand) Run(data datadir.Dir) error {
	catalog, _ := data.Content(resources.FS)
	if catalog == nil {
		fmt.Fprintln(os.Stderr, "The content has errors (see check), so the schemas suggest no ids.")
		catalog = &content.Catalog{}
	}
	if err := os.MkdirAll(c.Dir, 0o755); err != nil {
		return err
	}
	kinds := load.Kinds()
	for _, kind := range kinds {
		text, err := schema.JSON(kind, catalog)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(c.Dir, schema.FileName(kind)), text, 0o644); err != nil {
			return err
		}
	}
	if err := os.WriteFile(filepath.Join(c.Dir, "fields.md"), schema.Markdown(kinds), 0o644); err != nil {
		return err
	}
	fmt.Printf("Wrote %d schemas and fields.md to %s.\n", len(kinds), c.Dir)
	return nil
}
