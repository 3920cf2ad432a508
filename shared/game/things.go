package game

import "github.com/wildbond/wildbond/shared/content"

// Things lists those on the map that the player has used: open chests, bare bushes, levers that are on and signs that are read.
type Things struct{ Used []ID }

// Trail is what the player has just read in a trail: a creature has left one haunt for another.
type Trail struct{ From, To content.RoomID }

func (*Things) IsMessage() {}
func (*Trail) IsMessage()  {}
