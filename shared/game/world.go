package game

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
)

// ID names an entity on one map. It is never reused there, and 0 is nobody.
type ID uint32

// ViewDistance is how far a client is told about, in blocks along each axis.
const ViewDistance = 32

// EntityKind says what an entity is.
type EntityKind uint8

// The kinds of entity.
const (
	KindMob EntityKind = iota
	KindPlayer
	KindPet
	KindLoot
	// KindThing is never on the wire, where a thing is a friendly mob whose Appear has a Thing.
	KindThing
)

// Deed says what a Happening is.
type Deed uint8

// The deeds.
const (
	DeedHit        Deed = iota // Source hurt Target by Amount
	DeedDodge                  // Target dodged Source
	DeedHeal                   // Source healed Target by Amount
	DeedDeath                  // Target fell
	DeedLevel                  // Target reached level Amount
	DeedTamed                  // Source tamed Target
	DeedTameFailed             // Target broke free of Source
	DeedCast                   // Source used Ability, at Target if any; with Crit, on a perfect order
	DeedXP                     // Target gained Amount XP
	DeedSummon                 // Target, a pet, came out or teleported
	DeedRaise                  // Source raised Target, who had fallen
	DeedWon                    // Target, a pet, won a duel
	DeedEvolved                // Target, a pet of Source's, took a later form
)

// Happening is something to show or to play a sound for. It comes before the
// Vanish of anything that it names.
type Happening struct {
	Deed           Deed
	Source, Target ID
	Amount         int32
	Crit           bool
	Ability        content.AbilityID
	// Counter is set for a hit or a dodge that is a mob's answer to a pet's blow.
	Counter bool
}

// Moved is the state after the Move numbered Seq. The client predicts on from
// it with motion.Step and, while Escort is set, motion.Escort.
type Moved struct {
	Seq  uint16
	Body motion.Body
	Gait motion.Gait
	// Escort is the player's pet while it keeps station, and EscortBody its place.
	Escort     ID
	EscortBody motion.Body
	// Mounted is set while Gait is a mount's.
	Mounted bool
}

func (*Happening) IsMessage() {}
func (*Moved) IsMessage()     {}
