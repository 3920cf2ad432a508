package content

// TrialID is the name of a trial's file.
type TrialID string

// Trial is trials/<id>.yaml: waves of foes without end, for one player and their pets.
type Trial struct {
	ID          TrialID  `yaml:"-" json:"id"`
	Name        string   `yaml:"name" json:"name" required:"true" doc:"Shown to players."`
	Description string   `yaml:"description" json:"description,omitempty" doc:"What its keeper says, and the top of its window."`
	Room        RoomID   `yaml:"room" json:"room" required:"true" doc:"Where it is fought: a room of an instanced map. Leaving the room ends a run."`
	Keeper      EntityID `yaml:"keeper" json:"keeper,omitempty" doc:"A friendly mob that explains it, and takes players to the room from wherever a loader puts it."`
	Level       int      `yaml:"level" json:"level" default:"20" min:"1" max:"20" doc:"The least level to take part, and the level of every foe."`

	Waves        []Wave  `yaml:"waves" json:"-" required:"true" doc:"They come in this order, and then again from the first."`
	PauseSeconds float64 `yaml:"pauseSeconds" json:"-" default:"12" min:"1" max:"600" doc:"The time before each wave in which to choose a pet."`
	WaveSeconds  float64 `yaml:"waveSeconds" json:"-" default:"45" min:"5" max:"3600" doc:"A wave that is not cleared in this time ends the run."`
	Health       float64 `yaml:"health" json:"-" default:"1" min:"0.01" max:"100" doc:"Multiplies the default health of the first wave's foes."`
	HealthGrowth float64 `yaml:"healthGrowth" json:"-" default:"0.1" min:"0.001" max:"10" doc:"Is added to that multiple with each wave."`
	Damage       float64 `yaml:"damage" json:"-" default:"1" min:"0.01" max:"100" doc:"Multiplies the damage of the first wave's foes."`
	DamageGrowth float64 `yaml:"damageGrowth" json:"-" default:"0.05" min:"0" max:"10" doc:"Is added to that multiple with each wave."`
	Ward         Share   `yaml:"ward" json:"-" doc:"The share of the player's own damage that foes turn aside, so that the pet counts for more."`

	GoldPerWave int     `yaml:"goldPerWave" json:"goldPerWave,omitempty" min:"0" max:"1000000" doc:"Paid for each wave that is cleared, in every run."`
	Prizes      []Prize `yaml:"prizes" json:"prizes,omitempty" doc:"Each is given to a player once. List them by rising wave."`
}

// Wave is the foes that come together.
type Wave struct {
	Mobs []EntityID `yaml:"mobs" required:"true" doc:"One entry for each foe, up to 12. The first one's element is announced."`
}

// Prize is what reaching a wave earns.
type Prize struct {
	Wave  int    `yaml:"wave" json:"wave" required:"true" min:"1" max:"100000" doc:"The wave to clear."`
	Item  ItemID `yaml:"item" json:"item" required:"true" doc:"Anything but a pet item."`
	Count int    `yaml:"count" json:"count" default:"1" min:"1" max:"99" doc:"How many."`
}

// Wave returns a wave by its number, which counts from 1 and has no end.
func (t *Trial) Wave(number int) Wave { return t.Waves[(number-1)%len(t.Waves)] }

// TrialOn returns the trial that is fought on a map, or nil. A map has at most one.
func (c *Catalog) TrialOn(id MapID) *Trial {
	for _, t := range c.Trials {
		if m := c.Maps[id]; m != nil && m.Room(t.Room) != nil {
			return t
		}
	}
	return nil
}

// TrialKeptBy returns the trial of which a mob is the keeper, or nil. A mob keeps at most one.
func (c *Catalog) TrialKeptBy(id EntityID) *Trial {
	for _, t := range c.Trials {
		if t.Keeper == id && id != "" {
			return t
		}
	}
	return nil
}
