package content

// SoundID names one of the client's effects, which sounds/<id>.ogg replaces, or
// another such file, which a command plays.
type SoundID string

// SoundIDs lists the effects.
func SoundIDs() []SoundID {
	return []SoundID{
		"hit", "crit", "dodge", "heal", "death", "level_up", "tame_start", "tamed", "tame_failed", "summon", "take_off",
		"coins", "loot", "quest_started", "quest_met", "quest_finished", "warning", "slam", "open", "close", "click", "invited",
	}
}

// NoMusic is the value of the property music that asks for silence.
const NoMusic MusicID = "none"

// Tune is music/<id>.ogg. The zero Tune is silence.
type Tune struct {
	File    Hash    `json:"file,omitempty"`
	Seconds float64 `json:"seconds,omitempty"`
}

// Audio says what is heard where.
type Audio struct {
	// Tunes holds those that nothing plays too. An id that it lacks is silence.
	Tunes map[MusicID]Tune  `json:"tunes,omitempty"`
	Maps  map[MapID]MusicID `json:"maps,omitempty"`
	// Rooms has only those that set their own.
	Rooms  map[RoomID]MusicID `json:"rooms,omitempty"`
	Sounds map[SoundID]Hash   `json:"sounds,omitempty"`
}
