package content

import (
	"maps"
	"slices"
)

// Directions is what a client needs to lead a player to the goal of any quest.
type Directions struct {
	// Rooms names the map of each room that a quest, a portal or Homes names.
	Rooms map[RoomID]MapID `json:"rooms"`
	// Portals lists the maps that each map's portals lead to.
	Portals map[MapID][]MapID `json:"portals"`
	// Names has the maps that the world map lists: all but those whose every room is secret. An older server has none.
	Names map[MapID]string `json:"names"`
	// Homes lists the rooms in which each visible kind of mob is loaded.
	Homes map[EntityID][]RoomID `json:"homes"`
	// Hunted lists the mobs that are in only some of their Homes at a time.
	Hunted []EntityID `json:"hunted,omitempty"`
	// Sources lists the visible mobs that drop, sell or give each item that a quest or an evolution asks for.
	Sources map[ItemID][]EntityID `json:"sources"`
	// Keepers lists the visible mobs that keep the stable.
	Keepers []EntityID `json:"keepers,omitempty"`
}

// publicQuests names a mob in each objective that has nothing to do with wild creatures.
// A client that does not know its type leads to that mob, and with none would lead to any that can be tamed.
func (c *Catalog) publicQuests() map[QuestID]*Quest {
	quests, keepers := maps.Clone(c.Quests), c.keepers()
	for id, quest := range c.Quests {
		shown := *quest
		shown.Objectives = slices.Clone(quest.Objectives)
		for i := range shown.Objectives {
			switch o := &shown.Objectives[i]; o.Type {
			case ObjectiveRide, ObjectiveEvolve, ObjectiveHatch:
				o.Mob = quest.Receiver()
			case ObjectiveStore, ObjectiveBreed:
				if o.Mob = quest.Giver; len(keepers) > 0 && !slices.Contains(keepers, o.Mob) {
					o.Mob = keepers[0]
				}
			case ObjectiveTrial:
				if trial := c.Trials[o.Trial]; trial != nil {
					o.Mob = trial.Keeper
				}
			}
		}
		quests[id] = &shown
	}
	return quests
}

func (c *Catalog) keepers() []EntityID {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.Entities)), func(id EntityID) bool {
		return !c.Entities[id].Keeper.Enabled || c.Entities[id].Invisible
	})
}

func (c *Catalog) directions() Directions {
	d := Directions{Rooms: map[RoomID]MapID{}, Portals: map[MapID][]MapID{}, Homes: map[EntityID][]RoomID{}, Sources: map[ItemID][]EntityID{}}
	d.Names, d.Keepers = map[MapID]string{}, c.keepers()
	locate := func(room RoomID) *Map {
		_, m := c.Room(room)
		if m != nil {
			d.Rooms[room] = m.ID
		}
		return m
	}
	mobs := slices.DeleteFunc(slices.Sorted(maps.Keys(c.Entities)), func(id EntityID) bool { return c.Entities[id].Invisible })
	for _, id := range slices.Sorted(maps.Keys(c.Maps)) {
		m := c.Maps[id]
		if len(m.Rooms) == 0 || slices.ContainsFunc(m.Rooms, func(r Room) bool { return !r.Secret }) {
			d.Names[id] = m.Name
		}
		for _, portal := range m.Portals {
			if to := locate(portal.To); to != nil && !slices.Contains(d.Portals[id], to.ID) {
				d.Portals[id] = append(d.Portals[id], to.ID)
			}
		}
		for _, mob := range mobs {
			for _, room := range c.roomsOf(mob, m) {
				d.Homes[mob], d.Rooms[room.ID] = append(d.Homes[mob], room.ID), id
			}
		}
	}
	d.Hunted = slices.DeleteFunc(slices.Clone(mobs), func(id EntityID) bool { return !c.hunted(id) })
	trace := func(item ItemID) {
		if item != "" {
			d.Sources[item] = slices.DeleteFunc(slices.Clone(mobs), func(id EntityID) bool { return !c.Entities[id].yields(item) })
		}
	}
	for _, e := range c.Entities {
		for _, way := range e.Evolves {
			trace(way.Item)
		}
	}
	for _, quest := range c.Quests {
		for _, o := range quest.Objectives {
			locate(o.Room)
			trace(o.Item)
		}
	}
	return d
}

// maxHomes keeps a zone of very many rooms from swelling the catalog, which every client fetches after every edit.
const maxHomes = 256

// roomsOf returns the first maxHomes rooms of a map in which a kind of mob is loaded.
// It leaves out the haunts of one that also has a sure place.
func (c *Catalog) roomsOf(mob EntityID, m *Map) (rooms []*Room) {
	var covered []int
	hunted := c.hunted(mob)
	for _, loader := range c.Loaders {
		for _, rule := range loader.Rules {
			if rule.Mob == mob && rule.Count > 0 && (hunted || len(rule.HauntRooms()) == 0) {
				covered = append(covered, c.Covered(rule, m)...)
			}
		}
	}
	slices.Sort(covered)
	covered = slices.Compact(covered)
	for _, i := range covered[:min(len(covered), maxHomes)] {
		rooms = append(rooms, &m.Rooms[i])
	}
	return rooms
}

// hunted reports whether a kind of mob is loaded, and only in haunts.
func (c *Catalog) hunted(mob EntityID) (hunted bool) {
	for _, loader := range c.Loaders {
		for _, rule := range loader.Rules {
			if rule.Mob != mob || rule.Count == 0 {
				continue
			}
			if hunted = len(rule.HauntRooms()) > 0; !hunted {
				return false
			}
		}
	}
	return hunted
}

// yields reports whether a player can get an item from the mob.
func (e *Entity) yields(item ItemID) bool {
	drops := e.Aggression != Friendly && slices.ContainsFunc(e.LoadItems, func(l LoadItem) bool { return l.Item == item && l.Chance > 0 })
	gives := slices.ContainsFunc(e.Reactions, func(r Reaction) bool {
		return slices.ContainsFunc(r.Commands.Commands, func(c Command) bool {
			return c.Item == item && (c.Verb == VerbGive || c.Verb == VerbDrop || c.Verb == VerbRewardItem)
		})
	})
	return drops || gives || slices.Contains(e.Merchant.Inventory, Ware{Item: item})
}
