package game

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// GearID names a piece of gear that is random or upgraded. Other gear has none.
type GearID string

// Gear describes a weapon or a piece of armor as it is now, upgrades included.
type Gear struct {
	Slot         content.Slot
	ID           GearID
	Name         string
	Level        uint8
	Quality      content.Quality
	Upgrades     uint8
	WeaponDamage float64
	Bonus        content.Bonus
}

// Sheet is the player's equipment, stats and standings.
type Sheet struct {
	// Worn has an entry for each slot in use.
	Worn         []Stack
	Stats        formula.Stats
	WeaponDamage float64
	CoreFaction  content.FactionID
	Standings    []content.Standing
}

// QuestState says where a player stands with a quest.
type QuestState uint8

// The states, in rising order of urgency.
const (
	QuestUnderWay  QuestState = iota + 1
	QuestAvailable            // it can be accepted
	QuestReady                // it can be handed in; as a Marker, also a mob to talk or deliver to
)

// Quests is the player's quest log.
type Quests struct {
	Active []QuestProgress
	// Markers says what to show over the copies of each template.
	Markers []Marker
	Done    []content.QuestID
}

// QuestProgress is a quest under way. The public catalog has its texts.
type QuestProgress struct {
	Quest content.QuestID
	// Counts has how far each objective has come.
	Counts []int32
	Ready  bool
	// Order is higher for a quest that was started later.
	Order int32
	// Fresh is set if it has started since the player came to this map.
	Fresh bool
	// Lost is an item that it handed over, which the player needs and no longer has. The giver replaces it.
	Lost content.ItemID
}

// Marker is the most urgent state of the quests that a kind of mob has a part in.
type Marker struct {
	Entity content.EntityID
	State  QuestState
}

// QuestVerb says what a QuestOrder does.
type QuestVerb string

// The orders.
const (
	QuestAccept  QuestVerb = "accept"
	QuestHandIn  QuestVerb = "handIn"
	QuestAbandon QuestVerb = "abandon" // needs no mob
)

// QuestOrder accepts, hands in or abandons a quest.
type QuestOrder struct {
	Verb  QuestVerb
	Mob   ID
	Quest content.QuestID
}

// EditedLayout says that the player has opened the layout editor, which a quest can ask for.
type EditedLayout struct{}

// Guide is the player's progress through the field guide, by wild creature.
type Guide struct{ Seen, Tamed []content.EntityID }

func (*EditedLayout) IsMessage() {}
func (*Guide) IsMessage()        {}
func (*Sheet) IsMessage()        {}
func (*Quests) IsMessage()       {}
func (*QuestOrder) IsMessage()   {}
