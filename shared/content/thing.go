package content

import (
	"maps"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/terrain"
)

type (
	// ThingID names a kind of thing.
	ThingID string
	// PlacedID names one thing on a map, in saves and conditions. It is unique over all maps.
	PlacedID string
)

// ThingType says what using a thing does.
type ThingType string

// The types of thing.
const (
	ThingChest ThingType = "chest" // gives its loot once to each player
	ThingBush  ThingType = "bush"  // gives its loot, and regrows
	ThingLever ThingType = "lever" // goes on and off
	ThingSign  ThingType = "sign"  // shows its text
	ThingTrail ThingType = "trail" // lies in the haunts that a creature has left
)

// ThingTypes lists the types of thing.
func ThingTypes() []ThingType {
	return []ThingType{ThingChest, ThingBush, ThingLever, ThingSign, ThingTrail}
}

// Thing is things/<id>.yaml: a kind of thing to use on a map.
type Thing struct {
	ID ThingID `yaml:"-"`
	// File is where an author would mend it, for warnings.
	File string    `yaml:"-"`
	Name string    `yaml:"name" required:"true" doc:"Shown to players."`
	Type ThingType `yaml:"type" required:"true" doc:"A chest opens once, a bush regrows, a lever goes on and off, a sign is read. Each player has their own state. A trail is for a loader's haunts."`
	Text string    `yaml:"text" doc:"What a player reads on using it."`
	Art  ThingArt  `yaml:"art"`

	Places  []ThingPlace `yaml:"places" doc:"Where one stands. A map can place more."`
	Appears Condition    `yaml:"appears" doc:"It is there only while this holds, such as isNight."`

	Condition Condition `yaml:"condition" doc:"What must hold of a player who uses it."`
	Refusal   string    `yaml:"refusal" doc:"What a player who does not meet the condition is told."`

	Loot          []ThingLoot `yaml:"loot" doc:"For a chest or a bush: what it gives."`
	Gold          GoldRange   `yaml:"gold" doc:"For a chest or a bush: the gold that it gives."`
	Level         int         `yaml:"level" default:"1" min:"1" max:"20" doc:"Random gear in its loot is as from a mob of this level."`
	RegrowSeconds float64     `yaml:"regrowSeconds" default:"600" min:"1" max:"31536000" doc:"For a bush: real time, which also passes while the player is away."`

	Commands    Script `yaml:"commands" doc:"Run on each use, with the player as the actor. For a lever, when it goes on."`
	OffCommands Script `yaml:"offCommands" doc:"For a lever: run when it goes off."`
}

// Yields reports whether it is of a type that has loot.
func (t *Thing) Yields() bool { return t.Type == ThingChest || t.Type == ThingBush }

// ThingArt says how a thing looks.
type ThingArt struct {
	From ThingID `yaml:"from" doc:"Borrow this thing's pictures."`
	Tint Color   `yaml:"tint" doc:"Multiplies its colours."`
	Size float64 `yaml:"size" default:"1" min:"0.2" max:"6" doc:"At 1 its longer side is 1.35 blocks."`
	// File is its picture, and Used the one for when it is open, bare, on or read. Either may be empty.
	File Hash `yaml:"-"`
	Used Hash `yaml:"-"`
}

// ThingPlace puts a thing in a room.
type ThingPlace struct {
	ID   PlacedID `yaml:"id" doc:"Names this one in saves and in thingUsed; unique over all maps. Blank gives the thing's own id."`
	Room RoomID   `yaml:"room" required:"true" doc:"It stands in this room."`
	At   Spot     `yaml:"at" doc:"Left out or 0, 0, it stands near the room's centre."`
	Text string   `yaml:"text" doc:"Takes the place of the thing's text."`
}

// Spot is a place on a map. The zero Spot is none.
type Spot struct {
	X float64 `yaml:"x" min:"0" max:"2048" doc:"Blocks from the map's west edge, as in /goto."`
	Y float64 `yaml:"y" min:"0" max:"2048" doc:"Blocks from its north edge."`
}

// Point returns it on the ground.
func (s Spot) Point() terrain.Point { return terrain.PointAt(gmath.Vec(s)) }

// ThingLoot is what a thing may give. It names exactly one of Item and Profile.
type ThingLoot struct {
	Item    ItemID    `yaml:"item" doc:"Anything but a pet item."`
	Profile ProfileID `yaml:"profile" doc:"Or random gear from this profile."`
	Chance  Share     `yaml:"chance" default:"1" doc:"The chance that it is given."`
	Count   int       `yaml:"count" default:"1" min:"1" max:"99" doc:"How many."`
}

// PlacedThing is one thing on a map, from its Places or from the map's file.
type PlacedThing struct {
	ID    PlacedID
	Thing ThingID
	// Room is empty for one that a map places.
	Room RoomID
	At   Spot
	Text string
}

// ThingsOn lists the things that stand on a map, the map's own first.
func (c *Catalog) ThingsOn(m *Map) []PlacedThing {
	all := slices.Clone(m.Things)
	for _, id := range slices.Sorted(maps.Keys(c.Things)) {
		for _, p := range c.Things[id].Places {
			if m.Room(p.Room) != nil {
				all = append(all, PlacedThing{ID: p.ID, Thing: id, Room: p.Room, At: p.At, Text: p.Text})
			}
		}
	}
	return all
}

// Things are published among the templates of mobs, so that every client can
// draw them. No mob's id has a colon.
const thingPrefix, usedSuffix = "thing:", ":used"

// Look returns the published template of a thing as it is before use.
func (id ThingID) Look() EntityID { return EntityID(thingPrefix + id) }

// UsedLook turns a thing's Look into the one for after use.
func UsedLook(look EntityID) EntityID { return look + usedSuffix }

// ThingOf returns the thing that either look is of.
func ThingOf(look EntityID) ThingID {
	return ThingID(strings.TrimSuffix(strings.TrimPrefix(string(look), thingPrefix), usedSuffix))
}

func (c *Catalog) publishThings(into map[EntityID]PublicEntity) {
	for id, t := range c.Things {
		shown := PublicEntity{Name: t.Name, Art: Art{File: t.Art.File, Tint: t.Art.Tint, Size: t.Art.Size}}
		into[id.Look()] = shown
		if t.Art.Used != "" {
			shown.Art.File = t.Art.Used
		}
		into[UsedLook(id.Look())] = shown
	}
}
