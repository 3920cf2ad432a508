package layout

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// ReadPresets returns the good layouts in a folder, which need not exist. Its
// error has a line for each problem of the others, as file:line:column: message.
func ReadPresets(folder string) (presets []protocol.StoredLayout, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("%s:1:1: cannot read this folder: %w", folder, err)
	}
	var problems []error
	for _, entry := range entries {
		extension := strings.ToLower(filepath.Ext(entry.Name()))
		if extension != ".yaml" && extension != ".yml" || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		file := filepath.Join(folder, entry.Name())
		switch preset, err := readPreset(file); {
		case err != nil:
			problems = append(problems, err)
		case slices.ContainsFunc(presets, named(preset.Name)):
			problems = append(problems, fmt.Errorf("%s:1:1: another preset is named %q already", file, preset.Name))
		case len(presets) == protocol.MaxLayouts:
			problems = append(problems, fmt.Errorf("%s:1:1: a host may add at most %d presets", file, protocol.MaxLayouts))
		default:
			presets = append(presets, preset)
		}
	}
	return presets, errors.Join(problems...)
}

func readPreset(file string) (protocol.StoredLayout, error) {
	document, err := hudlayout.ReadFile(os.DirFS(filepath.Dir(file)), filepath.Base(file))
	if err != nil {
		return protocol.StoredLayout{}, fmt.Errorf("%s:1:1: %w", file, err)
	}
	return parse(file, document)
}
