package schema

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
)

// Target is something that an id can name. Name is empty if it has none.
type Target struct{ ID, Name string }

// Targets lists, by name, what a field that refers to a folder, "rooms" or
// "zones" can hold.
func Targets(c *content.Catalog, refers string) []Target {
	var all []Target
	switch refers {
	case "entities":
		all = targets(c.Entities, func(e *content.Entity) string { return e.Name })
	case "species":
		all = targets(c.Species, func(s *content.Species) string { return s.Name })
	case "items":
		all = targets(c.Items, func(i *content.Item) string { return i.Name })
	case "abilities":
		all = targets(c.Abilities, func(a *content.Ability) string { return a.Name })
	case "factions":
		all = targets(c.Factions, func(f *content.Faction) string { return f.Name })
	case "quests":
		all = targets(c.Quests, func(q *content.Quest) string { return q.Name })
	case "things":
		all = targets(c.Things, func(t *content.Thing) string { return t.Name })
	case "dialogues":
		all = targets(c.Dialogues, func(d *content.Dialogue) string { return d.Name })
	case "room_reactions":
		all = targets(c.RoomScripts, func(s *content.RoomScript) string { return s.Name })
	case "events":
		all = targets(c.Occasions, func(o *content.Occasion) string { return o.Name })
	case "hairstyles":
		all = targets(c.Hairstyles, func(h *content.Hairstyle) string { return h.Name })
	case "elements":
		all = targets(c.Elements, func(e *content.Element) string { return e.Name })
	case "quirks":
		all = targets(c.Quirks, func(q *content.Quirk) string { return q.Name })
	case "trials":
		all = targets(c.Trials, func(t *content.Trial) string { return t.Name })
	case "milestones":
		all = targets(c.Milestones, func(m *content.Milestone) string { return m.Name })
	case "maps":
		all = targets(c.Maps, func(m *content.Map) string { return m.Name })
	case "wild_spawns":
		all = targets(c.Rules, nil)
	case "loaders":
		all = targets(c.Loaders, nil)
	case "paths":
		all = targets(c.Paths, nil)
	case "item_profiles":
		all = targets(c.Profiles, nil)
	case "rooms", "zones":
		for _, m := range c.Maps {
			for _, room := range m.Rooms {
				if refers == "rooms" {
					all = append(all, Target{string(room.ID), room.Title})
				} else if room.Zone != "" {
					all = append(all, Target{ID: string(room.Zone)})
				}
			}
		}
	}
	slices.SortFunc(all, func(a, b Target) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return slices.Compact(all)
}

func targets[ID ~string, T any](definitions map[ID]*T, name func(*T) string) (all []Target) {
	for id, definition := range definitions {
		target := Target{ID: string(id)}
		if name != nil {
			target.Name = name(definition)
		}
		all = append(all, target)
	}
	return all
}
