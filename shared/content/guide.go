package content

import (
	"cmp"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/formula"
)

// GuideEntry is the field guide's page on a creature that can be tamed.
type GuideEntry struct {
	// Mob is the wild creature, and Name the species of the pet.
	Mob   EntityID      `json:"mob"`
	Name  string        `json:"name"`
	Level int           `json:"level"`
	Class formula.Class `json:"class"`
	Note  string        `json:"note,omitempty"`
	// Rare is set for one that is caught by a rule, and may need Bait or a TamingLevel.
	Rare        bool        `json:"rare,omitempty"`
	Bait        ItemID      `json:"bait,omitempty"`
	TamingLevel int         `json:"tamingLevel,omitempty"`
	Abilities   []AbilityID `json:"abilities,omitempty"`
	Homes       []Home      `json:"homes,omitempty"`
	// Bond is set for one that must be beaten first.
	Bond bool `json:"bond,omitempty"`
	// Hunted is set for one that moves between its Homes.
	Hunted bool `json:"hunted,omitempty"`
	// Form is the template of the pet. An older server names none.
	Form  EntityID `json:"form,omitempty"`
	Hours Hours    `json:"hours,omitempty"`
}

// Home is where on a map a creature is loaded, by display names.
type Home struct {
	Map   string   `json:"map"`
	Rooms []string `json:"rooms"`
}

func (c *Catalog) guide() []GuideEntry {
	entries := c.wildKinds()
	for i := range entries {
		e := &entries[i]
		e.Homes, e.Hunted, e.Hours = c.homesOf(e.Mob), c.hunted(e.Mob), c.hoursOf(e.Mob)
	}
	return entries
}

// wildKinds is the guide without where and when each lives.
func (c *Catalog) wildKinds() (entries []GuideEntry) {
	for id, mob := range c.Entities {
		entry, pet := GuideEntry{Mob: id, Name: mob.Name, Level: mob.Level, Bond: mob.Bonds()}, mob
		if rule := c.RuleFor(id); rule != nil {
			species := c.Species[rule.Species]
			pet = c.Entities[species.Entity]
			entry.Name, entry.Rare, entry.Bait, entry.TamingLevel = species.Name, true, rule.RequiredItem, rule.RequiredTamingLevel
		}
		if (entry.Rare || mob.Tameable || mob.Bonds()) && !mob.Invisible {
			entry.Class, entry.Note, entry.Abilities, entry.Form = pet.Class, pet.PetNote, pet.PetAbilities, pet.ID
			entries = append(entries, entry)
		}
	}
	slices.SortFunc(entries, func(a, b GuideEntry) int { return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(a.Mob, b.Mob)) })
	return entries
}

func (c *Catalog) homesOf(mob EntityID) (homes []Home) {
	for _, id := range slices.Sorted(maps.Keys(c.Maps)) {
		home := Home{Map: c.Maps[id].Name}
		for _, room := range c.roomsOf(mob, c.Maps[id]) {
			if !slices.Contains(home.Rooms, room.Title) {
				home.Rooms = append(home.Rooms, room.Title)
			}
		}
		if home.Rooms != nil {
			homes = append(homes, home)
		}
	}
	return homes
}
