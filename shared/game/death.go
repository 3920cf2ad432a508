package game

import "github.com/wildbond/wildbond/shared/content"

// Death tells a player that they have died, and are back at the map's spawn point.
type Death struct {
	// Killer is a name, and Entity its template. Both are empty if it has gone or cannot be seen.
	Killer string
	Entity content.EntityID
	Level  uint8
	// Ability is empty for an ordinary attack.
	Ability content.AbilityID
}

func (*Death) IsMessage() {}
