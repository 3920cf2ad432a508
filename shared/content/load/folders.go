package load

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// folder holds one kind of definition.
type folder string

const (
	rootFolder      folder = "."
	entitiesFolder  folder = "entities"
	speciesFolder   folder = "species"
	rulesFolder     folder = "wild_spawns"
	itemsFolder     folder = "items"
	abilitiesFolder folder = "abilities"
	factionsFolder  folder = "factions"
	loadersFolder   folder = "loaders"
	pathsFolder     folder = "paths"
	profilesFolder  folder = "item_profiles"
	questsFolder    folder = "quests"
	mapsFolder      folder = "maps"

	hairstylesFolder  folder = "hairstyles"
	eventsFolder      folder = "events"
	thingsFolder      folder = "things"
	dialoguesFolder   folder = "dialogues"
	roomScriptsFolder folder = "room_reactions"
	elementsFolder    folder = "elements"
	quirksFolder      folder = "quirks"
	trialsFolder      folder = "trials"
	milestonesFolder  folder = "milestones"
)

// worldID is the only definition in rootFolder.
const worldID = source.WorldID

var folders = []folder{
	entitiesFolder, speciesFolder, rulesFolder, itemsFolder, abilitiesFolder,
	factionsFolder, loadersFolder, pathsFolder, profilesFolder, questsFolder, hairstylesFolder, eventsFolder, thingsFolder,
	dialoguesFolder, roomScriptsFolder, elementsFolder, quirksFolder, milestonesFolder, trialsFolder, mapsFolder,
}

// stem returns where a definition's files are, without their extension.
func (f folder) stem(id string) string {
	if f == entitiesFolder {
		return path.Join(string(f), id, id)
	}
	return path.Join(string(f), id)
}

// locate returns what the YAML file in a slot defines, or says where it belongs.
func locate(slot string) (folder, string, error) {
	stem, _ := source.SplitExt(slot)
	if inner, ext := source.SplitExt(source.SlotOf(stem)); ext == ".yaml" {
		return "", "", fmt.Errorf("the name has two extensions; rename it to %s.yaml", path.Base(inner))
	}
	parts := strings.Split(stem, "/")
	id := parts[len(parts)-1]
	if stem == worldID {
		return rootFolder, id, nil
	}
	if home := folder(parts[0]); len(parts) > 1 && slices.Contains(folders, home) {
		if home == entitiesFolder && len(parts) == 3 {
			id = parts[1]
		}
		if err := source.CheckID(id); err != nil {
			return "", "", fmt.Errorf("a file's name is its id, and %w", err)
		}
		if stem != home.stem(id) {
			return "", "", fmt.Errorf("this file belongs at %s.yaml", home.stem(id))
		}
		return home, id, nil
	}
	return "", "", misplaced(parts[:len(parts)-1], id)
}

func misplaced(dirs []string, id string) error {
	var names []string
	for _, f := range folders {
		// Left in, "maps" would be offered for "mobs".
		if f != mapsFolder {
			names = append(names, string(f))
		}
	}
	for _, dir := range dirs {
		// The singular of a folder that ends in -ies is too far from it to be found as a typo.
		if near, ok := suggest.Written(strings.Replace(dir, "ity", "ities", 1), names); ok {
			return fmt.Errorf("the folder %s is not read; this file belongs at %s.yaml", yamlfile.Quote(path.Join(dirs...)), folder(near).stem(id))
		}
	}
	if _, ok := suggest.Written(id, []string{worldID}); ok {
		return fmt.Errorf("this file belongs at %s.yaml, at the top of the content folder", worldID)
	}
	return fmt.Errorf("this file is not read here; a mob belongs at %s.yaml, and other definitions in one of %s",
		entitiesFolder.stem(id), strings.Join(names[1:], ", "))
}
