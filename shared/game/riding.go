package game

// Ride mounts a pet, summoning it if need be, or gets off it. With no Pet it means the one that is out.
type Ride struct{ Pet PetID }

// Pace is which of a player's gaits a Move was predicted with. The server takes the step
// with the same one, so mounting and dismounting correct nobody.
type Pace uint8

// The paces.
const (
	PaceUnsaid Pace = iota // whichever the player has when the Move is taken
	PaceOnFoot
	PaceMounted
)

func (*Ride) IsMessage() {}
