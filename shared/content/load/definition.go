package load

import (
	"maps"
	"path"
	"reflect"
	"slices"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// definition is the YAML of one id, with any override merged in.
type definition struct {
	// file is the last that had a say.
	file source.File
	// node is nil if a file could not be parsed.
	node *yamlfile.Node
	// disabledAt is nil for a definition that is in the game.
	disabledAt *position
	binding    *yamlfile.Binding
}

// switches are the keys that any definition may have.
type switches struct {
	Disabled bool `yaml:"disabled"`
	Override bool `yaml:"override"`
}

func (l *loading) readDefinitions() {
	for _, slot := range l.Files.Slots(".txt") {
		stem, _ := source.SplitExt(slot)
		if f, _ := l.Files.Top(slot); path.Ext(source.SlotOf(stem)) == ".yaml" {
			l.Errorf(f.Start(), "an editor has added .txt to the name; rename it to %s", path.Base(stem))
		}
	}
	for _, slot := range l.Files.Slots(".yaml") {
		home, id, err := locate(slot)
		if err != nil {
			f, _ := l.Files.Top(slot)
			l.Errorf(f.Start(), "%v", err)
			continue
		}
		def := l.merge(l.Files[slot])
		if home != rootFolder && def.node != nil {
			l.readSwitches(home, id, def)
		}
		l.define(home, id, def)
	}
}

func (l *loading) define(home folder, id string, def *definition) {
	if l.defs[home] == nil {
		l.defs[home] = map[string]*definition{}
	}
	l.defs[home][id] = def
}

func (l *loading) merge(files []source.File) *definition {
	def := &definition{file: files[len(files)-1], node: &yamlfile.Node{}}
	for _, f := range files {
		if node := l.cache.nodes.recall(l, f, nil, (*source.Report).ParseYAML); node == nil || def.node == nil {
			def.node = nil
		} else {
			def.node = yamlfile.Merge(def.node, node)
		}
	}
	return def
}

// readSwitches takes the keys of switches out of def.
func (l *loading) readSwitches(home folder, id string, def *definition) {
	only := &yamlfile.Node{Kind: yamlfile.Mapping, At: def.node.At}
	for _, key := range []string{source.DisabledKey, source.OverrideKey} {
		var value *yamlfile.Node
		if value, def.node = def.node.Take(key); value != nil {
			only.Entries = append(only.Entries, yamlfile.Entry{Key: key, At: value.At, Value: value})
		}
	}
	var s switches
	binding := l.binder.Bind(only, &s)
	l.Add(binding.Problems...)
	if s.Disabled {
		def.disabledAt = new(binding.At(source.DisabledKey))
	}
	if lowest, own := l.replacement(home, id); s.Override && own && binding.At(source.OverrideKey).File == lowest.Label && home != mapsFolder {
		l.Errorf(binding.At(source.OverrideKey), "the bundled game has no %s.yaml to override, nor has a pack; remove this key, or correct the file's name", home.stem(id))
	}
}

// enabled lists the ids in a folder that are in the game.
func (l *loading) enabled(home folder) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.defs[home])), func(id string) bool { return l.defs[home][id].disabledAt != nil })
}

func (l *loading) bindDefinitions() {
	c := l.catalog
	if world := l.defs[rootFolder][worldID]; world == nil {
		l.Errorf(yamlfile.Start(worldID+".yaml"), "the file is missing; every game needs one")
	} else {
		l.bind(world, &c.World)
		l.explainStart(world)
	}
	c.Entities = bindFolder[content.EntityID, content.Entity](l, entitiesFolder)
	c.Species = bindFolder[content.SpeciesID, content.Species](l, speciesFolder)
	c.Rules = bindFolder[content.RuleID, content.WildSpawn](l, rulesFolder)
	c.Items = bindFolder[content.ItemID, content.Item](l, itemsFolder)
	c.Abilities = bindFolder[content.AbilityID, content.Ability](l, abilitiesFolder)
	c.Factions = bindFolder[content.FactionID, content.Faction](l, factionsFolder)
	c.Loaders = bindFolder[content.LoaderID, content.Loader](l, loadersFolder)
	c.Paths = bindFolder[content.PathID, content.Path](l, pathsFolder)
	c.Profiles = bindFolder[content.ProfileID, content.ItemProfile](l, profilesFolder)
	c.Quests = bindFolder[content.QuestID, content.Quest](l, questsFolder)
	c.Occasions = bindFolder[content.OccasionID, content.Occasion](l, eventsFolder)
	c.Hairstyles = bindFolder[content.HairstyleID, content.Hairstyle](l, hairstylesFolder)
	c.Elements = bindFolder[content.ElementID, content.Element](l, elementsFolder)
	c.Quirks = bindFolder[content.QuirkID, content.Quirk](l, quirksFolder)
	c.Trials = bindFolder[content.TrialID, content.Trial](l, trialsFolder)
	c.Milestones = bindFolder[content.MilestoneID, content.Milestone](l, milestonesFolder)
	c.Things = bindFolder[content.ThingID, content.Thing](l, thingsFolder)
	for id, t := range c.Things {
		t.File = defOf(l, thingsFolder, id).file.Label
	}
	c.Dialogues = bindFolder[content.DialogueID, content.Dialogue](l, dialoguesFolder)
	for id, d := range c.Dialogues {
		d.File = defOf(l, dialoguesFolder, id).file.Label
	}
	c.RoomScripts = bindFolder[content.RoomScriptID, content.RoomScript](l, roomScriptsFolder)
	for id, s := range c.RoomScripts {
		s.File = defOf(l, roomScriptsFolder, id).file.Label
	}
	for id, e := range c.Entities {
		e.File = defOf(l, entitiesFolder, id).file.Label
	}
	for id, item := range c.Items {
		item.File = defOf(l, itemsFolder, id).file.Label
	}
}

// bindFolder leaves out definitions that could not be parsed. T has an ID field.
func bindFolder[ID ~string, T any](l *loading, home folder) map[ID]*T {
	all := map[ID]*T{}
	for _, id := range l.enabled(home) {
		if value := new(T); l.bind(l.defs[home][id], value) {
			reflect.ValueOf(value).Elem().FieldByName("ID").SetString(id)
			all[ID(id)] = value
		}
	}
	return all
}

func (l *loading) bind(def *definition, target any) bool {
	if def.node == nil {
		return false
	}
	node := def.node
	// The binder does not know the switches, so it could not suggest one.
	keys := append(yamlfile.Keys(reflect.TypeOf(target).Elem()), source.DisabledKey, source.OverrideKey)
	for _, entry := range def.node.Entries {
		if slices.Contains(keys, entry.Key) {
			continue
		}
		if near, _ := suggest.Written(entry.Key, keys); near == source.DisabledKey || near == source.OverrideKey {
			l.Errorf(entry.At, "unknown key %s; did you mean %q?", yamlfile.Quote(entry.Key), near)
			_, node = node.Take(entry.Key)
		}
	}
	def.binding = l.binder.Bind(node, target)
	l.Add(def.binding.Problems...)
	return true
}

// sound reports whether the keys were read without a problem. A check on a key
// that was not would only repeat that problem in other words.
func (d *definition) sound(keys ...string) bool {
	return d != nil && d.binding != nil && !slices.ContainsFunc(keys, d.binding.Failed)
}

// at returns the position of the first key, unless only a later one is in the
// override, which is the file that a host can mend.
func (d *definition) at(keys ...string) position {
	for _, key := range keys {
		if at := d.binding.At(key); d.binding.Written(key) && at.File == d.file.Label {
			return at
		}
	}
	return d.binding.At(keys[0])
}

func defOf[ID ~string](l *loading, home folder, id ID) *definition { return l.defs[home][string(id)] }
