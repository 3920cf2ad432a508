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

// Fallen tells a player that they have died and lie where they fell, for a member
// of their party to raise. It holds while their health is 0.
type Fallen struct {
	Cause Death
	// Until is the tick on which they return to the spawn point.
	Until uint32
	// Held is set in a boss fight. They cannot return until that is over, and Until is 0.
	Held bool
}

// Respawn has a fallen player stop waiting, and return to the spawn point.
type Respawn struct{}

func (*Death) IsMessage()   {}
func (*Fallen) IsMessage()  {}
func (*Respawn) IsMessage() {}
