package content

// QuirkID is the name of a quirk's file.
type QuirkID string

// Quirk is quirks/<id>.yaml: something that sets one pet apart from others of its kind.
type Quirk struct {
	ID          QuirkID `yaml:"-" json:"id"`
	Name        string  `yaml:"name" json:"name" required:"true" doc:"Shown to players."`
	Description string  `yaml:"description" json:"description,omitempty" doc:"Shown in its tooltip."`
}

// QuirkTuning holds the numbers of quirks.
type QuirkTuning struct {
	PerCreature int `yaml:"perCreature" default:"2" min:"0" max:"4" doc:"How many different quirks each new creature has. Pets keep those that they have."`
}

// ShimmerTuning holds the odds of a shimmering colour.
type ShimmerTuning struct {
	OneIn int `yaml:"oneIn" default:"256" min:"0" max:"1000000" doc:"One new creature in this many shimmers. With 0, none does."`
}
