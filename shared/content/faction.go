package content

// Faction is factions/<id>.yaml. A creature is on the side of at most one core
// faction, and has a standing in any number of minor ones.
type Faction struct {
	ID    FactionID `yaml:"-" json:"id"`
	Name  string    `yaml:"name" json:"name" required:"true" doc:"Shown to players."`
	Minor bool      `yaml:"minor" json:"minor,omitempty" doc:"It has standings instead of members."`
}

// Standing is a standing in a minor faction, or a change of one.
type Standing struct {
	Faction  FactionID `yaml:"faction" json:"faction" required:"true" doc:"A minor faction."`
	Standing int       `yaml:"standing" json:"standing" required:"true" min:"-1000000" max:"1000000" doc:"Above 0 is a friend, below 0 an enemy."`
}
