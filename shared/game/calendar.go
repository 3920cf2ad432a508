package game

import "github.com/wildbond/wildbond/shared/content"

// Clock is the game's time of day. It is sent on the hour, at nightfall and daybreak, and when it is set.
type Clock struct {
	// Millis is the game's own since midnight, as of this frame.
	Millis int32
	Night  bool
	// DayMillis is the real length of a day, or 0 while the clock stands still.
	DayMillis int32
	// NightStarts and NightEnds are in minutes since midnight. There is no night if they are equal.
	NightStarts, NightEnds int16
	// Indoors is set on a map whose light never changes.
	Indoors bool
}

// Occasions lists the events that are on, by id.
type Occasions struct{ All []Occasion }

// Occasion is an event that is on.
type Occasion struct {
	ID           content.OccasionID
	Name, Banner string
	// SecondsLeft is as of this frame, or 0 for one with no end.
	SecondsLeft int32
	// These are multipliers.
	XP, Loot, Catch float64
}

func (*Clock) IsMessage()     {}
func (*Occasions) IsMessage() {}
