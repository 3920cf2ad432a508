package game

import "github.com/wildbond/wildbond/shared/content"

// Duel is the player's pet duel, or else that of the pet which they have selected.
// It stays for a few seconds after its end. The zero Duel is none.
type Duel struct {
	// Left stands to the west of Right.
	Left, Right Duellist
	// Level is the one that both fight at.
	Level uint8
	// Starts is the tick that ends the countdown, and Ends that of the time limit.
	Starts, Ends uint32
	// Result says how it has ended, and is empty until then.
	Result string
}

// Duellist is a pet in a duel. Its health is the duel's, not its own.
type Duellist struct {
	ID          ID
	Name, Owner string
	Entity      content.EntityID
	HP, MaxHP   int32
	Won         bool
	Shimmering  bool
}

// YieldDuel gives up the player's duel.
type YieldDuel struct{}

func (*Duel) IsMessage()      {}
func (*YieldDuel) IsMessage() {}
