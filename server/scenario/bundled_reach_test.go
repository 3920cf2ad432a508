package scenario_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/terrain"
)

// atlas says where a new player can get to, through any portals.
type atlas struct {
	catalog *content.Catalog
	// walked and reached hold the rooms that a player can stand in: on foot alone, and at all.
	walked, reached map[content.RoomID]bool
}

func newAtlas(catalog *content.Catalog) atlas {
	a := atlas{catalog, map[content.RoomID]bool{}, map[content.RoomID]bool{}}
	start := catalog.Maps[catalog.World.StartMap]
	a.explore(start, terrain.PointAt(start.Spawn), 0, a.walked, map[content.RoomID]bool{})
	a.explore(start, terrain.PointAt(start.Spawn), terrain.Units(catalog.World.Player.MaxAltitude), a.reached, map[content.RoomID]bool{})
	return a
}

// explore floods a map at an altitude, and goes on through each portal that it can stand in
// and each thing that teleports, and with each keeper of a trial.
func (a atlas) explore(m *content.Map, from terrain.Point, z int32, rooms, arrivals map[content.RoomID]bool) {
	arrive := func(to content.RoomID) {
		if !arrivals[to] {
			arrivals[to] = true
			room, next := a.catalog.Room(to)
			a.explore(next, standingPlace(next, room), z, rooms, arrivals)
		}
	}
	grid := m.Grid()
	first := terrain.Point{X: from.X/terrain.Block*terrain.Block + terrain.Block/2, Y: from.Y/terrain.Block*terrain.Block + terrain.Block/2}
	seen := map[terrain.Point]bool{first: true}
	for open := []terrain.Point{first}; len(open) > 0; open = open[1:] {
		here := open[0]
		for _, step := range []terrain.Point{{X: terrain.Block}, {X: -terrain.Block}, {Y: terrain.Block}, {Y: -terrain.Block}} {
			if next := here.Add(step); !seen[next] && grid.Fits(next.WithZ(z)) {
				seen[next], open = true, append(open, next)
			}
		}
		if !grid.Fits(here) {
			continue
		}
		for _, room := range m.Rooms {
			rooms[room.ID] = rooms[room.ID] || terrain.Inside(room.Area, here)
		}
		for _, portal := range m.Portals {
			if terrain.Inside(portal.Area, here) {
				arrive(portal.To)
			}
		}
	}
	for _, trial := range a.catalog.Trials {
		if slices.ContainsFunc(homesOf(a.catalog, trial.Keeper), func(h home) bool { return rooms[h.room.ID] }) {
			arrive(trial.Room)
		}
	}
	for _, placed := range a.catalog.ThingsOn(m) {
		for _, c := range a.catalog.Things[placed.Thing].Commands.Commands {
			if c.Room != "" && rooms[placed.Room] {
				arrive(c.Room)
			}
		}
	}
}

func (a atlas) meets(mob content.EntityID) bool {
	if earlier := a.catalog.EarlierForm(mob); earlier != nil && a.meets(earlier.ID) {
		return true
	}
	for id, e := range a.catalog.Entities {
		if slices.ContainsFunc(e.Evolves, func(way content.Evolution) bool { return way.Into == mob && (way.Item == "" || a.finds(way.Item)) }) && a.meets(id) {
			return true
		}
		for _, reaction := range e.Reactions {
			if slices.ContainsFunc(reaction.Commands.Commands, func(c content.Command) bool { return c.Mob == mob }) && a.meets(id) {
				return true
			}
		}
	}
	return slices.ContainsFunc(homesOf(a.catalog, mob), func(h home) bool { return a.reached[h.room.ID] })
}

// finds reports whether something within reach drops, holds or sells an item.
func (a atlas) finds(item content.ItemID) bool {
	for id, mob := range a.catalog.Entities {
		for _, ware := range mob.Merchant.Inventory {
			if ware.Item == item && a.meets(id) {
				return true
			}
		}
	}
	for _, thing := range a.catalog.Things {
		if slices.ContainsFunc(thing.Loot, func(l content.ThingLoot) bool { return l.Item == item }) &&
			slices.ContainsFunc(thing.Places, func(p content.ThingPlace) bool { return a.reached[p.Room] }) {
			return true
		}
	}
	return slices.ContainsFunc(droppersOf(a.catalog, item), a.meets)
}

func TestEveryBundledRoomMobBaitAndTreatCanBeReached(t *testing.T) {
	catalog := bundledWorld(t)
	a := newAtlas(catalog)
	for _, m := range catalog.Maps {
		for _, room := range m.Rooms {
			want(t, "reaching "+string(room.ID), a.reached[room.ID], true)
		}
	}
	for id := range catalog.Entities {
		want(t, "meeting "+string(id), a.meets(id), true)
		if rule := catalog.RuleFor(id); rule != nil && rule.RequiredItem != "" {
			want(t, "finding the bait for "+string(id), a.finds(rule.RequiredItem), true)
		}
	}
	for id, item := range catalog.Items {
		if item.Type == content.ItemTaming {
			want(t, "finding "+string(id), a.finds(id), true)
		}
	}
}

func TestEachBundledMapHasAnEliteAndAQuestToAPlaceThatOnlyFlightReaches(t *testing.T) {
	catalog := bundledWorld(t)
	a := newAtlas(catalog)
	flown, ruled := map[content.MapID]bool{}, map[content.MapID]bool{}
	for _, quest := range catalog.Quests {
		for _, o := range quest.Objectives {
			if _, m := catalog.Room(o.Room); m != nil && !a.walked[o.Room] {
				flown[m.ID] = true
			}
			if mob := catalog.Entities[o.Mob]; mob != nil && mob.Elite && len(mob.CombatScript.Commands) > 0 {
				ruled[homesOf(catalog, o.Mob)[0].on.ID] = true
			}
		}
	}
	for id, m := range catalog.Maps {
		if m.Grounded && !m.Instanced || catalog.TrialOn(id) != nil { // a house or an arena
			continue
		}
		want(t, "a quest that needs flight on "+string(id), flown[id], !catalog.RulesOf(id).Grounded)
		want(t, "a quest for a scripted elite on "+string(id), ruled[id], true)
	}
}

func inDungeon(catalog *content.Catalog, mob content.EntityID) bool {
	return slices.ContainsFunc(homesOf(catalog, mob), func(h home) bool { return h.on.Instanced })
}

// soloQuests returns the quests of the story that lead into no dungeon. Lessons, and daily and weekly ones, are no part of it.
func soloQuests(catalog *content.Catalog) map[content.QuestID]*content.Quest {
	quests := maps.Clone(catalog.Quests)
	maps.DeleteFunc(quests, func(_ content.QuestID, q *content.Quest) bool {
		return isLesson(q) || q.Repeat.Periodic() || slices.ContainsFunc(q.Objectives, func(o content.Objective) bool { return inDungeon(catalog, o.Mob) })
	})
	return quests
}

// It counts the least that a player can earn: quests' rewards, and the kills and tames that they ask for.
func TestEveryBundledQuestCanBeDoneOnWhatEarlierOnesPay(t *testing.T) {
	catalog := bundledWorld(t)
	a := newAtlas(catalog)
	left, xp, tamingXP := soloQuests(catalog), 0, 0
	possible := func(q *content.Quest, o content.Objective) bool {
		rule, given := catalog.RuleFor(o.Mob), slices.ContainsFunc(q.Gives, func(g content.ItemCount) bool { return g.Item == o.Item })
		switch {
		case o.Mob != "" && !a.meets(o.Mob), o.Room != "" && !a.reached[o.Room], o.Item != "" && !given && !a.finds(o.Item):
			return false
		case o.Type != content.ObjectiveTame || o.Mob == "":
			return true
		case rule != nil:
			return formula.TamingLevels().At(tamingXP) >= rule.RequiredTamingLevel
		default:
			return catalog.World.LevelXP.At(xp) >= catalog.Entities[o.Mob].Level
		}
	}
	for before := 0; before != len(left); {
		before = len(left)
		for _, id := range slices.Sorted(maps.Keys(left)) {
			q, level := left[id], catalog.World.LevelXP.At(xp)
			if left[q.Prerequisite] != nil || level < q.MinLevel || level > q.MaxLevel || !a.meets(q.Giver) || !a.meets(q.Receiver()) ||
				slices.ContainsFunc(q.Objectives, func(o content.Objective) bool { return !possible(q, o) }) {
				continue
			}
			delete(left, id)
			xp += q.Rewards.XP
			for _, o := range q.Objectives {
				if o.Type == content.ObjectiveKill {
					xp += o.Count * catalog.Entities[o.Mob].FightingStats().Experience
				}
				if o.Type == content.ObjectiveTame {
					tamingXP += o.Count * catalog.World.Taming.XP
				}
			}
		}
	}
	level := catalog.World.LevelXP.At(xp)
	if len(left) > 0 || level < formula.MaxLevel {
		t.Errorf("the quests end at level %d with %d XP, leaving %v", level, xp, slices.Sorted(maps.Keys(left)))
	}
	for _, mob := range tameable(catalog) {
		if rule := catalog.RuleFor(mob.ID); rule != nil && rule.RequiredTamingLevel > formula.TamingLevels().At(tamingXP) {
			t.Errorf("%s needs more Taming than the quests teach", mob.ID)
		}
	}
}

func TestEachBundledSpeciesHasItsOwnArtAbilityAndNote(t *testing.T) {
	species, pictures := tameable(bundled(t)), map[content.Hash]bool{}
	for _, mob := range species {
		if pictures[mob.Art.File] = true; len(mob.PetAbilities) == 0 || mob.PetNote == "" {
			t.Errorf("%s has the abilities %v and the note %q", mob.ID, mob.PetAbilities, mob.PetNote)
		}
	}
	if len(species) < 12 || len(pictures) != len(species) {
		t.Errorf("%d species have %d pictures", len(species), len(pictures))
	}
}
