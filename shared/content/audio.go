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

// NoMusic is the value of music or ambience that asks for silence.
const NoMusic MusicID = "none"

// Tune is a recording that loops: music/<id>.ogg or ambience/<id>.ogg. The zero Tune is silence.
type Tune struct {
	File    Hash    `json:"file,omitempty"`
	Seconds float64 `json:"seconds,omitempty"`
}

// Loops says what one channel plays where.
type Loops struct {
	// Tunes holds those that nothing plays too. An id that it lacks is silence.
	Tunes map[MusicID]Tune  `json:"tunes,omitempty"`
	Maps  map[MapID]MusicID `json:"maps,omitempty"`
	// Rooms has only those that set their own.
	Rooms map[RoomID]MusicID `json:"rooms,omitempty"`
}

// Audio says what is heard where.
type Audio struct {
	// Loops is the music.
	Loops
	// Day and Night are the ambience. They have the same Tunes.
	Day    Loops            `json:"day,omitzero"`
	Night  Loops            `json:"night,omitzero"`
	Sounds map[SoundID]Hash `json:"sounds,omitempty"`
}

// Soundscape is what a map or a room asks to have played, as written. What is empty is left to its surroundings.
type Soundscape struct {
	Music, Ambience, NightAmbience MusicID
}

// AudioTuning sets what maps play without changing their files.
type AudioTuning struct {
	Maps []MapAudio `yaml:"maps" doc:"Each replaces the music and ambience that a map's file sets. Rooms keep their own."`
}

// MapAudio is the music and ambience of one map.
type MapAudio struct {
	Map           MapID   `yaml:"map" required:"true" doc:"The map."`
	Music         MusicID `yaml:"music" doc:"The id of a file in music/, or none for silence. Blank keeps the map's."`
	Ambience      MusicID `yaml:"ambience" doc:"The id of a file in ambience/, or none, for day and night. Blank keeps the map's."`
	NightAmbience MusicID `yaml:"nightAmbience" doc:"The same for the night alone."`
}
