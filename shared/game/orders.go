package game

import "github.com/wildbond/wildbond/shared/content"

// Order is what a player can tell the pet that is out. It is the word after /pet.
type Order string

// The orders.
const (
	OrderAbility Order = "ability"
	OrderAttack  Order = "attack"
	OrderCome    Order = "come"
)

// GiveOrder gives the pet that is out an order.
type GiveOrder struct{ Order Order }

// PetBar is what a player needs to give orders. It is zero while no pet is out.
type PetBar struct {
	Pet ID
	// Ability is the pet's signature, or empty if its kind has none.
	Ability content.AbilityID
	// Ready is the tick on which its cooldown ends, or 0 if it has.
	Ready uint32
	// TooYoung is set until the pet fights at the ability's level, and Drained while it lacks the mana.
	TooYoung, Drained bool
	// Saving is set while the pet keeps the ability for an order.
	Saving bool
	// Sent is set while it attacks what it was told to, and Heeling while it has been called back.
	Sent, Heeling bool
	// Foe is whose opening counts.
	Foe ID
	// Open is set while an order for the ability would be perfect. Opens is the tick of
	// the foe's next blow, which opens it. Both are zero unless the ability can be used.
	Open  bool
	Opens uint32
	// Hasty is set while the last order for the ability is too recent for another to be perfect.
	Hasty bool
	// RallyEnds is the tick that ends a rally, or 0.
	RallyEnds uint32
}

func (*GiveOrder) IsMessage() {}
func (*PetBar) IsMessage()    {}
