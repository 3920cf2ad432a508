package defs

import (
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// FindID explains why the file at a position cannot name a definition, or returns nil.
func (s *Set) FindID(at yamlfile.Position, home Folder, noun, id string) error {
	_, withheld := s.Withheld[home.Stem(id)+".yaml"]
	switch def := s.Defs[home][id]; {
	case def == nil && withheld:
		return fmt.Errorf("the %s %q is left out; the warning for %s.yaml says why", noun, id, home.Stem(id))
	case def == nil:
		return fmt.Errorf("unknown %s %s%s", noun, yamlfile.Quote(id), yamlfile.Hint(id, s.Enabled(home)))
	case def.DisabledAt != nil:
		return fmt.Errorf("the %s %q is disabled at %s; override or disable what uses it too", noun, id, def.DisabledAt)
	}
	return s.RefuseReplaced(at, home, noun, id)
}

// Place is a room or a zone.
type Place struct {
	Room content.RoomID
	Zone content.ZoneID
}

func (s *Set) has(m *content.Map, p Place) bool {
	return len(s.Catalog.Covered(content.LoaderRule{Room: p.Room, Zone: p.Zone}, m)) > 0
}

// FindPlace explains why no map has a place, or returns nil.
func (s *Set) FindPlace(at yamlfile.Position, p Place) error {
	noun, id, idOf := "room", string(p.Room), func(r content.Room) string { return string(r.ID) }
	if p.Zone != "" {
		noun, id, idOf = "zone", string(p.Zone), func(r content.Room) string { return string(r.Zone) }
	}
	if id == "" || s.RoomsMissing {
		return nil
	}
	maps := source.SortedKeys(s.Catalog.Maps)
	for _, mapID := range maps {
		if m := s.Catalog.Maps[mapID]; s.has(m, p) {
			return s.RefuseReplacedPlace(at, noun, id, m)
		}
	}
	if m := s.DisabledMapWith(p); m != nil {
		return fmt.Errorf("the %s %q is on the map %q, which is disabled at %s; override or disable what uses it too",
			noun, id, m.ID, Of(s, Maps, m.ID).DisabledAt)
	}
	if m := s.WithheldMapWith(id); m != "" {
		return fmt.Errorf("the %s %q is left out with today's map %q; the warning for %s.tmx says why", noun, id, m, Maps.Stem(m))
	}
	var known []string
	for _, mapID := range maps {
		for _, room := range s.Catalog.Maps[mapID].Rooms {
			if idOf(room) != "" {
				known = append(known, idOf(room))
			}
		}
	}
	slices.Sort(known)
	return fmt.Errorf("unknown %s %s%s", noun, yamlfile.Quote(id), yamlfile.Hint(id, slices.Compact(known)))
}

func (s *Set) DisabledMapWith(p Place) *content.Map {
	for _, m := range s.DisabledMaps {
		if s.has(m, p) {
			return m
		}
	}
	return nil
}

// Replacement returns the host's file that stands alone for a definition or a map.
func (s *Set) Replacement(home Folder, id string) (source.File, bool) {
	if home == Maps {
		slot := home.Stem(id) + ".tmx"
		f, _ := s.Files.Top(slot)
		return f, f.Override && !s.Edited[slot]
	}
	if files := s.Files[home.Stem(id)+".yaml"]; len(files) > 0 {
		return files[0], files[0].Override
	}
	return source.File{}, false
}

// RefuseReplaced explains why the file at a position may not name a definition, or returns nil.
func (s *Set) RefuseReplaced(at yamlfile.Position, home Folder, noun, id string) error {
	if own, replaced := s.Replacement(home, id); replaced && s.Gains(at, id) {
		return fmt.Errorf("the %s %q is replaced by %s", noun, id, own.Label)
	}
	return nil
}

// RefuseReplacedPlace does the same for a room or a zone of m.
func (s *Set) RefuseReplacedPlace(at yamlfile.Position, noun, id string, m *content.Map) error {
	if own, replaced := s.Replacement(Maps, string(m.ID)); replaced && s.Gains(at, id) {
		return fmt.Errorf("the %s %q is on your own map %s", noun, id, own.Label)
	}
	return nil
}
