package content

// ShimmerTuning holds the odds of a shimmering colour.
type ShimmerTuning struct {
	OneIn     int `yaml:"oneIn" default:"256" min:"0" max:"1000000" doc:"One new creature in this many shimmers. With 0, none does."`
	LongWait  int `yaml:"longWait" default:"300" min:"0" max:"1000000" doc:"Once a player has met this many new wild creatures and none has shimmered, each further one takes 1 off their oneIn."`
	BestOneIn int `yaml:"bestOneIn" default:"32" min:"1" max:"1000000" doc:"The best odds that a long wait gives. At oneIn or above, waiting changes nothing."`
}

// Chance returns the chance that a new creature shimmers, for one who has not waited.
func (t ShimmerTuning) Chance() float64 {
	if t.OneIn == 0 {
		return 0
	}
	return 1 / float64(t.OneIn)
}

// OneInAfter returns the odds of a player who has met so many creatures since the last that shimmered.
func (t ShimmerTuning) OneInAfter(met int) int {
	return max(t.OneIn-max(0, met-t.LongWait), min(t.OneIn, t.BestOneIn))
}
