package game

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
)

// Move is one tick of movement. The server takes at most one a tick on
// average, and reports the last one taken in Moved. Without a Move a player
// stands still.
type Move struct {
	// Seq counts up and wraps. Moves carry on counting over an Enter.
	Seq   uint16
	Input motion.Input
	Pace  Pace
}

// Say is a line typed in chat: speech, or a slash command.
type Say struct{ Text string }

// Ignore stops a player's lines from being shown, or shows them again.
type Ignore struct{ Name string }

// LoadMob makes a copy of a mob beside a builder.
type LoadMob struct{ Mob content.EntityID }

// Select makes an entity the player's target. 0 clears it.
type Select struct{ Target ID }

// Attack selects a mob and starts ordinary attacks on it. 0 stops attacking.
type Attack struct{ Target ID }

// Tame starts a taming attempt. 0 means the selected target.
type Tame struct{ Target ID }

// Cast uses an ability, on the selected target if it needs one or can help it.
type Cast struct{ Ability content.AbilityID }

// Loot picks up a sack. 0 means every sack in reach.
type Loot struct{ Target ID }

// SlotRef names a bag slot and what the player saw in it. A command whose slot
// holds something else by the time it arrives is refused.
type SlotRef struct {
	Slot uint16
	Item content.ItemID
	Pet  PetID
	Gear GearID
	// Worn names a slot of the equipment instead of one of the bag.
	Worn content.Slot
}

// UseItem uses what is in a slot. Gear is put on, or taken off if it is worn.
type UseItem struct{ From SlotRef }

// MoveItem moves a slot's contents to another slot, stacking or swapping.
type MoveItem struct {
	From SlotRef
	To   uint16
}

// DropItem throws a slot's contents away. A pet item goes to the mail instead.
type DropItem struct{ From SlotRef }

// TakeMail takes a letter's item and gold, shows its text, and removes it. An empty id takes all that fit.
type TakeMail struct {
	Letter LetterID
	// KeepText leaves a letter that has text in the mail, and does not show it.
	KeepText bool
}

// PetVerb says what a PetOrder does.
type PetVerb string

// The orders.
const (
	PetSummon    PetVerb = "summon"
	PetDismiss   PetVerb = "dismiss"
	PetResurrect PetVerb = "resurrect"
	PetRename    PetVerb = "rename"
	PetRelease   PetVerb = "release" // the client has asked the player already
	PetSetStance PetVerb = "stance"
)

// PetOrder is a /pet command that names pets by id. Only PetRelease takes
// several; PetDismiss takes none; PetSetStance with none means the active pet.
type PetOrder struct {
	Verb   PetVerb
	Pets   []PetID
	Name   string
	Stance Stance
}

func (*Move) IsMessage()     {}
func (*Say) IsMessage()      {}
func (*Ignore) IsMessage()   {}
func (*LoadMob) IsMessage()  {}
func (*Select) IsMessage()   {}
func (*Attack) IsMessage()   {}
func (*Tame) IsMessage()     {}
func (*Cast) IsMessage()     {}
func (*Loot) IsMessage()     {}
func (*UseItem) IsMessage()  {}
func (*MoveItem) IsMessage() {}
func (*DropItem) IsMessage() {}
func (*TakeMail) IsMessage() {}
func (*PetOrder) IsMessage() {}
