// Package defs holds what one reading of the content has found, and explains why an id names none of it.
package defs

import (
	"maps"
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/fit"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx"
)

// Set is the definitions and maps that one reading has found, and where their parts are written.
type Set struct {
	*fit.Attempt
	Defs   map[Folder]map[string]*Definition
	Places map[content.MapID]tmx.Places
	// CommandAt holds the line of each command, and Mentions the ids in
	// conditions, for the checks that need every definition.
	CommandAt map[*content.Command]yamlfile.Position
	Mentions  []Mention
	// DisabledMaps are read only to explain what names their rooms.
	DisabledMaps []*content.Map
	// RoomsMissing is set when a broken map may hide rooms and zones that others name.
	RoomsMissing bool
}

// Mention is text that a condition passes to a function or compares with a name.
type Mention struct {
	Name, Text string
	At         yamlfile.Position
}

// NewSet gives the attempt an empty Catalog.
func NewSet(a *fit.Attempt) *Set {
	a.Catalog = &content.Catalog{Files: map[content.Hash][]byte{}}
	return &Set{
		Attempt:   a,
		Defs:      map[Folder]map[string]*Definition{},
		Places:    map[content.MapID]tmx.Places{},
		CommandAt: map[*content.Command]yamlfile.Position{},
	}
}

// Define adds a definition.
func (s *Set) Define(home Folder, id string, def *Definition) {
	if s.Defs[home] == nil {
		s.Defs[home] = map[string]*Definition{}
	}
	s.Defs[home][id] = def
}

// Of returns nil for an id that no file defines.
func Of[ID ~string](s *Set, home Folder, id ID) *Definition { return s.Defs[home][string(id)] }

// Enabled lists the ids in a folder that are in the game.
func (s *Set) Enabled(home Folder) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Defs[home])), func(id string) bool { return s.Defs[home][id].DisabledAt != nil })
}
