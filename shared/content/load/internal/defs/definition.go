package defs

import (
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// Definition is the YAML of one id, with any override merged in.
type Definition struct {
	// File is the last that had a say.
	File source.File
	// Node is nil if a file could not be parsed.
	Node *yamlfile.Node
	// DisabledAt is nil for a definition that is in the game.
	DisabledAt *yamlfile.Position
	Binding    *yamlfile.Binding
}

// Sound reports whether the keys were read without a problem. A check on a key
// that was not would only repeat that problem in other words.
func (d *Definition) Sound(keys ...string) bool {
	return d != nil && d.Binding != nil && !slices.ContainsFunc(keys, d.Binding.Failed)
}

// At returns the position of the first key, unless only a later one is in the
// override, which is the file that a host can mend.
func (d *Definition) At(keys ...string) yamlfile.Position {
	for _, key := range keys {
		if at := d.Binding.At(key); d.Binding.Written(key) && at.File == d.File.Label {
			return at
		}
	}
	return d.Binding.At(keys[0])
}
