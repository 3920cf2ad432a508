package content

// ShimmerTuning holds the odds of a shimmering colour.
type ShimmerTuning struct {
	OneIn int `yaml:"oneIn" default:"256" min:"0" max:"1000000" doc:"One new creature in this many shimmers. With 0, none does."`
}

// Chance returns the chance that a new creature shimmers.
func (t ShimmerTuning) Chance() float64 {
	if t.OneIn == 0 {
		return 0
	}
	return 1 / float64(t.OneIn)
}
