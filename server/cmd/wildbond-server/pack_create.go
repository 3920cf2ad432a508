package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/install"
	"github.com/wildbond/wildbond/server/internal/pack"
)

type packCreate struct {
	File string `arg:"" help:"The zip to write. It is described by resources/pack.yaml or, without that, named after this file."`
}

func (c *packCreate) Run(data datadir.Dir) error {
	if old, err := readArchive(c.File); !errors.Is(err, fs.ErrNotExist) && (err != nil || len(old) > 0) {
		if _, err := pack.ReadManifest(old, datadir.IsContent); err != nil {
			return fmt.Errorf("no pack was made: %s exists, and is not a pack that could be replaced", c.File)
		}
	}
	manifest, err := c.manifest(data)
	if err != nil {
		return fmt.Errorf("no pack was made: %w", err)
	}
	notes, others, err := readNotes(data)
	if err != nil {
		return fmt.Errorf("no pack was made: %w", err)
	}
	archive, problems, err := planner().Create(data.Snapshot(), manifest, notes)
	for _, p := range problems {
		fmt.Println(p)
	}
	if errors.Is(err, install.ErrInvalid) {
		return errors.New("no pack was made: it would have these errors when it is installed; if it builds on another pack, name that under requires in pack.yaml")
	} else if err != nil {
		return fmt.Errorf("no pack was made: %w", err)
	}
	if err := datadir.Put(filepath.Dir(c.File), filepath.Base(c.File), archive); err != nil {
		return err
	}
	printFiles("left out", others)
	printManifest(manifest)
	fmt.Printf("Wrote %s, %d KiB.\n", c.File, (len(archive)+1023)>>10)
	return nil
}

var notInID = regexp.MustCompile(`[^a-z0-9_-]+`)

// manifest reads pack.yaml from within resources/, or from beside it.
func (c *packCreate) manifest(data datadir.Dir) (pack.Manifest, error) {
	for _, folder := range []string{data.Resources(), string(data)} {
		for _, name := range []string{pack.ManifestFile, "pack.yml"} {
			file := filepath.Join(folder, name)
			if text, err := os.ReadFile(file); err == nil {
				return pack.ParseManifest(file, text)
			} else if !errors.Is(err, fs.ErrNotExist) {
				return pack.Manifest{}, err
			}
		}
	}
	name := strings.TrimSuffix(filepath.Base(c.File), filepath.Ext(c.File))
	id := cmp.Or(strings.Trim(notInID.ReplaceAllString(strings.ToLower(name), "_"), "_-"), "my_pack")
	fmt.Printf("note: there is no %s, so the pack is named after its file, and has no licence or credits.\n", filepath.Join(data.Resources(), pack.ManifestFile))
	return pack.ParseManifest(c.File, pack.Manifest{ID: id, Name: name, Version: "1.0"}.Encode())
}

// readNotes returns the texts among the resources, such as a licence, and the names of the files that no pack can hold.
func readNotes(data datadir.Dir) (notes map[string][]byte, others []string, failed error) {
	notes = map[string][]byte{}
	datadir.Walk(data.Resources(), func(name string, info fs.FileInfo, err error) {
		switch {
		case err != nil || !info.Mode().IsRegular() || datadir.IsContent(name):
		case pack.IsNote(name):
			notes["resources/"+name], err = os.ReadFile(filepath.Join(data.Resources(), filepath.FromSlash(name)))
			failed = errors.Join(failed, err)
		default:
			others = append(others, name)
		}
	})
	return notes, others, failed
}
