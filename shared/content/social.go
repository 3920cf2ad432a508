package content

// SocialTuning holds the numbers of parties and friends.
type SocialTuning struct {
	PartySize         int     `yaml:"partySize" min:"2" max:"8" doc:"The most players in a party. Lowering it keeps the parties that there are."`
	LeaderAwaySeconds float64 `yaml:"leaderAwaySeconds" min:"0" max:"86400" doc:"How long a party waits for a leader who is offline before another member leads."`
	MaxFriends        int     `yaml:"maxFriends" min:"0" max:"200" doc:"The most friends that a player can have. Lowering it keeps those that they have."`
	ReconnectSeconds  float64 `yaml:"reconnectSeconds" min:"0" max:"3600" doc:"Friends are not told that a player has gone, or is back, if it was for less than this."`
}
