package layout

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/layouts"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// ReadPresets returns the good layouts in a folder, which need not exist, and
// warnings about them. Its error has a line for each problem of the others, as
// file:line:column: message.
func ReadPresets(folder string) (presets []protocol.StoredLayout, warnings []string, err error) {
	return ReadPresetsIn(os.DirFS(folder), folder)
}

// IsPreset reports whether a file of this name is read as a preset.
func IsPreset(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return (extension == ".yaml" || extension == ".yml") && !strings.HasPrefix(name, ".")
}

// ReadPresetsIn is ReadPresets for any files, which problems name as lying in folder.
func ReadPresetsIn(files fs.FS, folder string) (presets []protocol.StoredLayout, warnings []string, err error) {
	entries, err := fs.ReadDir(files, ".")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, fmt.Errorf("%s:1:1: cannot read this folder: %w", folder, err)
	}
	standard, err := bundledDefault()
	if err != nil {
		return nil, nil, err
	}
	var problems []error
	for _, entry := range entries {
		if !IsPreset(entry.Name()) {
			continue
		}
		file := filepath.Join(folder, entry.Name())
		switch preset, document, err := readPreset(files, file); {
		case err != nil:
			problems = append(problems, err)
		case slices.ContainsFunc(presets, named(preset.Name)):
			problems = append(problems, fmt.Errorf("%s:1:1: another preset is named %q already", file, preset.Name))
		case len(presets) == protocol.MaxLayouts:
			problems = append(problems, fmt.Errorf("%s:1:1: a host may add at most %d presets", file, protocol.MaxLayouts))
		default:
			presets = append(presets, preset)
			warnings = append(warnings, hudlayout.UnknownWidgets(file, document, standard)...)
		}
	}
	return presets, warnings, errors.Join(problems...)
}

func readPreset(files fs.FS, file string) (preset protocol.StoredLayout, document []byte, err error) {
	document, err = hudlayout.ReadFile(files, filepath.Base(file))
	if err != nil {
		return preset, nil, fmt.Errorf("%s:1:1: %w", file, err)
	}
	preset, err = parse(file, document)
	return preset, document, err
}

// bundledDefault returns the preset that places every widget that the client has.
func bundledDefault() (hudlayout.Layout, error) {
	const file = "default.yaml"
	document, err := layouts.FS.ReadFile(file)
	if err != nil {
		return hudlayout.Layout{}, err
	}
	return hudlayout.Parse(file, document)
}
