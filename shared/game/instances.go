package game

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Instances is the copies of the player's map. It is not sent for a map that has
// no capacity and only its first instance.
type Instances struct {
	// Current is the number of the player's own, from 1.
	Current int
	// Capacity is how many players fill one, or 0 for no limit.
	Capacity int
	// Open is in order of number.
	Open []Instance
}

// Instance is one copy of a map.
type Instance struct {
	Number, Players int
	// Full is set when it takes nobody else who asks, except staff.
	Full bool
}

// JoinInstance moves to another instance of the map: the one that Player is in or, with no name, Number.
type JoinInstance struct {
	Number int
	Player string
}

// Regroup moves to the instance of the map that has the player's party, as soon as they are out of
// combat. The server queues it for whoever joins a party.
type Regroup struct{}

func (*Regroup) IsMessage()      {}
func (*Instances) IsMessage()    {}
func (*JoinInstance) IsMessage() {}

// GoBeside takes an admin to another player. The server queues it once it has found where that one stands.
type GoBeside struct {
	Name     string
	Account  int64
	Map      content.MapID
	Instance int
	At       terrain.Point
}

func (*GoBeside) IsMessage() {}
