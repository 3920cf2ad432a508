// Package content defines what authors write, and the Catalog that holds it.
//
// A field is declared once, here. Its tags drive the loader: yaml is the key,
// doc the help text, default the value when the key is left out, required
// forbids leaving it out, and min and max bound a number (or each number of a
// list). A field of an ID type must name a definition that exists.
package content

import "github.com/wildbond/wildbond/shared/formula"

// The ids of definitions. An id is its file's name.
type (
	EntityID  string
	SpeciesID string
	RuleID    string
	ItemID    string
	AbilityID string
	FactionID string
	LoaderID  string
	PathID    string
	ProfileID string
	QuestID   string
	MapID     string
	RoomID    string
	ZoneID    string
	MusicID   string
)

// Share is a chance or a fraction from 0 to 1. Authors can write 0.3 or 30%.
type Share float64

// Color is "#rrggbb", or empty for none.
type Color string

// Hash names a file by the hexadecimal SHA-256 of its bytes, or is empty for none.
type Hash string

// Catalog is a whole, checked set of content. Nothing in it changes once it is
// loaded, so goroutines share it freely.
type Catalog struct {
	World     World
	Entities  map[EntityID]*Entity
	Species   map[SpeciesID]*Species
	Rules     map[RuleID]*WildSpawn
	Items     map[ItemID]*Item
	Abilities map[AbilityID]*Ability
	Factions  map[FactionID]*Faction
	Loaders   map[LoaderID]*Loader
	Paths     map[PathID]*Path
	Profiles  map[ProfileID]*ItemProfile
	Quests    map[QuestID]*Quest
	Maps      map[MapID]*Map

	Occasions   map[OccasionID]*Occasion
	Things      map[ThingID]*Thing
	Hairstyles  map[HairstyleID]*Hairstyle
	Dialogues   map[DialogueID]*Dialogue
	RoomScripts map[RoomScriptID]*RoomScript
	Elements    Elements
	Quirks      Quirks
	Trials      map[TrialID]*Trial
	Milestones  map[MilestoneID]*Milestone
	// PlayerArt is players/<class>.svg.
	PlayerArt map[formula.Class]Hash
	// Undressable holds the classes whose pictures take no colours and no hairstyle.
	Undressable map[formula.Class]bool
	// Credits has one for each pack, the lowest first.
	Credits []Credit
	Brand   Brand
	Audio   Audio
	// Files holds every picture and recording that the definitions name by hash.
	Files map[Hash][]byte
}

// RuleFor returns the wild spawn rule for a mob, or nil. A mob has at most one.
func (c *Catalog) RuleFor(mob EntityID) *WildSpawn {
	for _, rule := range c.Rules {
		if rule.Mob == mob {
			return rule
		}
	}
	return nil
}

// PetItem returns the item that holds a species, or nil. Of several it returns
// the first by id.
func (c *Catalog) PetItem(species SpeciesID) *Item {
	var first *Item
	for _, item := range c.Items {
		if item.Type == ItemPet && item.PetDefinition == species && (first == nil || item.ID < first.ID) {
			first = item
		}
	}
	return first
}

// Room returns a room and its map, or nils. Room ids are unique over all maps.
func (c *Catalog) Room(id RoomID) (*Room, *Map) {
	for _, m := range c.Maps {
		if room := m.Room(id); room != nil {
			return room, m
		}
	}
	return nil, nil
}
