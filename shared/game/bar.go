package game

import "github.com/wildbond/wildbond/shared/content"

// The action bar has BarSlots slots. Until it is arranged, the first MainBarSlots hold the player's abilities in order.
const (
	MainBarSlots = 10
	BarSlots     = 16
)

// Shortcut is what a slot of the action bar holds: an ability, a consumable, or nothing. It is saved as JSON.
type Shortcut struct {
	Ability content.AbilityID `json:"ability,omitempty"`
	Item    content.ItemID    `json:"item,omitempty"`
}

// Empty reports whether it is nothing.
func (s Shortcut) Empty() bool { return s == Shortcut{} }

// Bar is the player's action bar.
type Bar struct {
	// Slots has BarSlots entries if the player has arranged it, and otherwise none.
	Slots []Shortcut
}

// BarVerb says what an ArrangeBar does.
type BarVerb string

// The orders. Repeating one changes nothing more.
const (
	BarPlace  BarVerb = "place" // what is on the bar already changes places with what the slot holds
	BarRemove BarVerb = "remove"
	BarReset  BarVerb = "reset"
)

// ArrangeBar changes the action bar.
type ArrangeBar struct {
	Verb     BarVerb
	Shortcut Shortcut
	// Slot is for BarPlace, and counts from 0.
	Slot uint8
}

// Consume uses one of a consumable, from wherever in the bag it is.
type Consume struct{ Item content.ItemID }

// ItemCooldowns lists the waits that are running.
type ItemCooldowns struct{ All []ItemCooldown }

// ItemCooldown is the wait of every item whose CooldownKey is Key.
type ItemCooldown struct {
	Key string
	// WaitMillis is counted from this frame, and CooldownMillis is the whole wait.
	WaitMillis, CooldownMillis int32
}

func (*Bar) IsMessage()           {}
func (*ArrangeBar) IsMessage()    {}
func (*Consume) IsMessage()       {}
func (*ItemCooldowns) IsMessage() {}
