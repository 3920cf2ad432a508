package edition

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/layout"
	"github.com/wildbond/wildbond/shared/content/load"
)

// ReadFolder returns what the game would play from a data folder, whose overrides have been
// read already. Files that it does not read, such as notes and an artist's sources, are left out.
func ReadFolder(data datadir.Dir, overrides datadir.Snapshot) (Files, error) {
	resources, err := overrides.Files()
	if err != nil {
		return nil, err
	}
	files := Files{}
	for name, file := range resources {
		files[Resources+name] = file
	}
	packs, err := overrides.Shelf().Files()
	if err != nil {
		return nil, err
	}
	for name, file := range packs {
		files[Packs+name] = file
	}
	entries, err := os.ReadDir(data.Layouts())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		name := filepath.Join(data.Layouts(), entry.Name())
		// Opening a named pipe would wait for ever.
		if info, err := os.Stat(name); !layout.IsPreset(entry.Name()) || err == nil && !info.Mode().IsRegular() {
			continue
		}
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		files[Layouts+entry.Name()] = datadir.FileOf(text)
	}
	return files, nil
}

// StandsFor reports whether an edition takes the place of a data folder's file.
func StandsFor(name string) bool {
	switch folder, file := path.Split(name); {
	case FolderOf(name) == Resources:
		return datadir.IsContent(file) && !slices.ContainsFunc(strings.Split(name, "/"), load.PassesOver)
	case FolderOf(name) == Packs:
		return datadir.IsPackFile(strings.TrimPrefix(name, Packs))
	case folder == Layouts:
		return layout.IsPreset(file)
	}
	return name == Draft
}

// ReadWholeFolder is ReadFolder with the draft and the Mark of a push, for a database's first edition.
func ReadWholeFolder(data datadir.Dir, overrides datadir.Snapshot) (Files, error) {
	files, err := ReadFolder(data, overrides)
	if err != nil {
		return nil, err
	}
	draft, err := os.ReadFile(filepath.Join(string(data), filepath.FromSlash(Draft)))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return files.With(Draft, draft).With(Mark, files.Published().Encode()), nil
}

// ReadMark returns nil for a folder that has never been pulled from this world, nor pushed to it.
func ReadMark(data datadir.Dir, world string) (Listing, error) {
	file := filepath.Join(string(data), Mark)
	text, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	text, ours := bytes.CutPrefix(text, markHead(world))
	if !ours {
		return nil, nil
	}
	mark, err := ParseListing(text)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (remove it to go on): %w", file, err)
	}
	return mark, nil
}

// WriteMark notes that a folder has taken account of a world's files.
func WriteMark(data datadir.Dir, world string, files Files) error {
	return datadir.Put(string(data), Mark, append(markHead(world), files.Published().Encode()...))
}

func markHead(world string) []byte { return []byte("world " + world + "\n") }
