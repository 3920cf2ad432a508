package load

import (
	"path"
	"reflect"
	"slices"

	"github.com/wildbond/wildbond/internal/suggest"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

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
		home, id, err := defs.Locate(slot)
		if err != nil {
			f, _ := l.Files.Top(slot)
			l.Errorf(f.Start(), "%v", err)
			continue
		}
		def := l.merge(l.Files[slot])
		if home != defs.Root && def.Node != nil {
			l.readSwitches(home, id, def)
		}
		l.Define(home, id, def)
	}
}

func (l *loading) merge(files []source.File) *defs.Definition {
	def := &defs.Definition{File: files[len(files)-1], Node: &yamlfile.Node{}}
	for _, f := range files {
		if node := l.cache.nodes.recall(l, f, nil, (*source.Report).ParseYAML); node == nil || def.Node == nil {
			def.Node = nil
		} else {
			def.Node = yamlfile.Merge(def.Node, node)
		}
	}
	return def
}

// readSwitches takes the keys of switches out of def.
func (l *loading) readSwitches(home defs.Folder, id string, def *defs.Definition) {
	only := &yamlfile.Node{Kind: yamlfile.Mapping, At: def.Node.At}
	for _, key := range []string{source.DisabledKey, source.OverrideKey} {
		var value *yamlfile.Node
		if value, def.Node = def.Node.Take(key); value != nil {
			only.Entries = append(only.Entries, yamlfile.Entry{Key: key, At: value.At, Value: value})
		}
	}
	var s switches
	binding := l.binder.Bind(only, &s)
	l.Add(binding.Problems...)
	if s.Disabled {
		def.DisabledAt = new(binding.At(source.DisabledKey))
	}
	if lowest, own := l.Replacement(home, id); s.Override && own && binding.At(source.OverrideKey).File == lowest.Label && home != defs.Maps {
		l.Errorf(binding.At(source.OverrideKey), "the bundled game has no %s.yaml to override, nor has a pack; remove this key, or correct the file's name", home.Stem(id))
	}
}

func (l *loading) bindDefinitions() {
	c := l.Catalog
	if world := l.Defs[defs.Root][defs.WorldID]; world == nil {
		l.Errorf(yamlfile.Start(defs.WorldID+".yaml"), "the file is missing; every game needs one")
	} else {
		l.bind(world, &c.World)
		l.explainStart(world)
	}
	c.Entities = bindFolder[content.EntityID, content.Entity](l, defs.Entities)
	c.Species = bindFolder[content.SpeciesID, content.Species](l, defs.Species)
	c.Rules = bindFolder[content.RuleID, content.WildSpawn](l, defs.Rules)
	c.Items = bindFolder[content.ItemID, content.Item](l, defs.Items)
	c.Abilities = bindFolder[content.AbilityID, content.Ability](l, defs.Abilities)
	c.Factions = bindFolder[content.FactionID, content.Faction](l, defs.Factions)
	c.Loaders = bindFolder[content.LoaderID, content.Loader](l, defs.Loaders)
	c.Paths = bindFolder[content.PathID, content.Path](l, defs.Paths)
	c.Profiles = bindFolder[content.ProfileID, content.ItemProfile](l, defs.Profiles)
	c.Quests = bindFolder[content.QuestID, content.Quest](l, defs.Quests)
	c.Occasions = bindFolder[content.OccasionID, content.Occasion](l, defs.Events)
	c.Hairstyles = bindFolder[content.HairstyleID, content.Hairstyle](l, defs.Hairstyles)
	c.Elements = bindFolder[content.ElementID, content.Element](l, defs.Elements)
	c.Quirks = bindFolder[content.QuirkID, content.Quirk](l, defs.Quirks)
	c.Trials = bindFolder[content.TrialID, content.Trial](l, defs.Trials)
	c.Milestones = bindFolder[content.MilestoneID, content.Milestone](l, defs.Milestones)
	c.Things = bindFolder[content.ThingID, content.Thing](l, defs.Things)
	for id, t := range c.Things {
		t.File = defs.Of(l.Set, defs.Things, id).File.Label
	}
	c.Dialogues = bindFolder[content.DialogueID, content.Dialogue](l, defs.Dialogues)
	for id, d := range c.Dialogues {
		d.File = defs.Of(l.Set, defs.Dialogues, id).File.Label
	}
	c.RoomScripts = bindFolder[content.RoomScriptID, content.RoomScript](l, defs.RoomScripts)
	for id, s := range c.RoomScripts {
		s.File = defs.Of(l.Set, defs.RoomScripts, id).File.Label
	}
	for id, e := range c.Entities {
		e.File = defs.Of(l.Set, defs.Entities, id).File.Label
	}
	for id, item := range c.Items {
		item.File = defs.Of(l.Set, defs.Items, id).File.Label
	}
}

// bindFolder leaves out definitions that could not be parsed. T has an ID field.
func bindFolder[ID ~string, T any](l *loading, home defs.Folder) map[ID]*T {
	all := map[ID]*T{}
	for _, id := range l.Enabled(home) {
		if value := new(T); l.bind(l.Defs[home][id], value) {
			reflect.ValueOf(value).Elem().FieldByName("ID").SetString(id)
			all[ID(id)] = value
		}
	}
	return all
}

func (l *loading) bind(def *defs.Definition, target any) bool {
	if def.Node == nil {
		return false
	}
	node := def.Node
	// The binder does not know the switches, so it could not suggest one.
	keys := append(yamlfile.Keys(reflect.TypeOf(target).Elem()), source.DisabledKey, source.OverrideKey)
	for _, entry := range def.Node.Entries {
		if slices.Contains(keys, entry.Key) {
			continue
		}
		if near, _ := suggest.Written(entry.Key, keys); near == source.DisabledKey || near == source.OverrideKey {
			l.Errorf(entry.At, "unknown key %s; did you mean %q?", yamlfile.Quote(entry.Key), near)
			_, node = node.Take(entry.Key)
		}
	}
	def.Binding = l.binder.Bind(node, target)
	l.Add(def.Binding.Problems...)
	return true
}
