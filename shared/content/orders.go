package content

// OrderTuning says what a well-timed order to a pet is worth.
type OrderTuning struct {
	OpeningSeconds      float64 `yaml:"openingSeconds" json:"-" default:"0.8" min:"0" max:"2" doc:"How long a foe is open after it strikes. It is also open while it casts or is stunned."`
	Power               float64 `yaml:"power" json:"power" default:"1.5" min:"1" max:"10" doc:"Multiplies a signature ability that is ordered while the foe is open: a perfect order."`
	RallyBonus          float64 `yaml:"rallyBonus" json:"rallyBonus" default:"0.2" min:"0" max:"10" doc:"The share of damage that pet and owner add in the rally after a perfect order."`
	RallyShare          Share   `yaml:"rallyShare" json:"rallyShare" default:"0.5" doc:"A rally's length, as a share of the ability's cooldown."`
	LongestRallySeconds float64 `yaml:"longestRallySeconds" json:"longestRallySeconds" default:"10" min:"0" max:"600" doc:"No rally lasts longer."`
	HasteSeconds        float64 `yaml:"hasteSeconds" json:"-" default:"1" min:"0" max:"10" doc:"An order for the ability this soon after another is never perfect, so mashing the key earns nothing."`
	PatienceSeconds     float64 `yaml:"patienceSeconds" json:"-" default:"6" min:"0" max:"600" doc:"How long a pet that has had orders keeps its ready ability in a fight, before it chooses for itself again."`
}

// RallySeconds returns the length of the rally after a perfect order for an ability.
// It follows the cooldown, so that a slow ability gains as much as a quick one.
func (t OrderTuning) RallySeconds(a *Ability) float64 {
	return min(a.CooldownSeconds*float64(t.RallyShare), t.LongestRallySeconds)
}

// CounterBlowTuning holds the numbers of a mob's answer to a pet that hits it.
type CounterBlowTuning struct {
	Power      float64 `yaml:"power" default:"0.25" min:"0" max:"10" doc:"A multiple of the mob's ordinary blow. 0 turns counter-blows off."`
	MostHealth Share   `yaml:"mostHealth" default:"0.05" doc:"The most that one takes of the pet's full health. 0 turns them off too."`
}
