package content

// TradeTuning holds the numbers of trades between players.
type TradeTuning struct {
	Range       float64 `yaml:"range" default:"10" min:"1" max:"30" doc:"How near each other two players must stay, in blocks."`
	LockSeconds float64 `yaml:"lockSeconds" default:"3" min:"0" max:"60" doc:"How long nobody can accept after an offer changes."`
	OfferSlots  int     `yaml:"offerSlots" default:"12" min:"1" max:"50" doc:"The kinds of item, and the pets, that one side can offer at once."`
}

// DuelTuning holds the numbers of pet duels.
type DuelTuning struct {
	Range            float64 `yaml:"range" default:"12" min:"2" max:"24" doc:"How near each other two players must be to begin, and how near the duel they must stay, in blocks."`
	CountdownSeconds int     `yaml:"countdownSeconds" default:"3" min:"0" max:"30" doc:"From the acceptance to the first blow."`
	LimitSeconds     float64 `yaml:"limitSeconds" default:"90" min:"5" max:"600" doc:"After this long, the pet with the greater share of its health wins."`
	DamageMultiplier float64 `yaml:"damageMultiplier" default:"1" min:"0.01" max:"100" doc:"Scales both pets' blows, on top of pets.damageMultipliers. More makes duels shorter."`
}
