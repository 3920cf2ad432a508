package defs

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// Folder holds one kind of definition.
type Folder string

// The folders.
const (
	Root      Folder = "."
	Entities  Folder = "entities"
	Species   Folder = "species"
	Rules     Folder = "wild_spawns"
	Items     Folder = "items"
	Abilities Folder = "abilities"
	Factions  Folder = "factions"
	Loaders   Folder = "loaders"
	Paths     Folder = "paths"
	Profiles  Folder = "item_profiles"
	Quests    Folder = "quests"
	Maps      Folder = "maps"

	Hairstyles  Folder = "hairstyles"
	Events      Folder = "events"
	Things      Folder = "things"
	Dialogues   Folder = "dialogues"
	RoomScripts Folder = "room_reactions"
	Elements    Folder = "elements"
	Quirks      Folder = "quirks"
	Trials      Folder = "trials"
	Milestones  Folder = "milestones"
)

// WorldID is the only definition in Root.
const WorldID = source.WorldID

// Folders lists all but Root.
var Folders = []Folder{
	Entities, Species, Rules, Items, Abilities,
	Factions, Loaders, Paths, Profiles, Quests, Hairstyles, Events, Things,
	Dialogues, RoomScripts, Elements, Quirks, Milestones, Trials, Maps,
}

// Stem returns where a definition's files are, without their extension.
func (f Folder) Stem(id string) string {
	if f == Entities {
		return path.Join(string(f), id, id)
	}
	return path.Join(string(f), id)
}

// Locate returns what the YAML file in a slot defines, or says where it belongs.
func Locate(slot string) (Folder, string, error) {
	stem, _ := source.SplitExt(slot)
	if inner, ext := source.SplitExt(source.SlotOf(stem)); ext == ".yaml" {
		return "", "", fmt.Errorf("the name has two extensions; rename it to %s.yaml", path.Base(inner))
	}
	parts := strings.Split(stem, "/")
	id := parts[len(parts)-1]
	if stem == WorldID {
		return Root, id, nil
	}
	if home := Folder(parts[0]); len(parts) > 1 && slices.Contains(Folders, home) {
		if home == Entities && len(parts) == 3 {
			id = parts[1]
		}
		if err := source.CheckID(id); err != nil {
			return "", "", fmt.Errorf("a file's name is its id, and %w", err)
		}
		if stem != home.Stem(id) {
			return "", "", fmt.Errorf("this file belongs at %s.yaml", home.Stem(id))
		}
		return home, id, nil
	}
	return "", "", misplaced(parts[:len(parts)-1], id)
}

func misplaced(dirs []string, id string) error {
	var names []string
	for _, f := range Folders {
		// Left in, "maps" would be offered for "mobs".
		if f != Maps {
			names = append(names, string(f))
		}
	}
	for _, dir := range dirs {
		// The singular of a folder that ends in -ies is too far from it to be found as a typo.
		if near, ok := suggest.Written(strings.Replace(dir, "ity", "ities", 1), names); ok {
			return fmt.Errorf("the folder %s is not read; this file belongs at %s.yaml", yamlfile.Quote(path.Join(dirs...)), Folder(near).Stem(id))
		}
	}
	if _, ok := suggest.Written(id, []string{WorldID}); ok {
		return fmt.Errorf("this file belongs at %s.yaml, at the top of the content folder", WorldID)
	}
	return fmt.Errorf("this file is not read here; a mob belongs at %s.yaml, and other definitions in one of %s",
		Entities.Stem(id), strings.Join(names[1:], ", "))
}

// ArtSlot returns where a definition's picture is.
func (f Folder) ArtSlot(id string) string { return f.Stem(id) + ".svg" }

// AudioSlot returns where a recording is.
func (f Folder) AudioSlot(id string) string { return f.Stem(id) + ".ogg" }
