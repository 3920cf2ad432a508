package content

// Mount says how a rideable creature carries its owner.
type Mount struct {
	Speed    float64 `yaml:"speed" json:"speed" default:"1.8" min:"1" max:"3" doc:"Its pace on the ground, as a multiple of a player's walk."`
	FlySpeed float64 `yaml:"flySpeed" json:"flySpeed" default:"1.15" min:"1" max:"3" doc:"Its pace in the air, as a multiple of a player's flight."`
	Size     float64 `yaml:"size" json:"size" default:"1.7" min:"0.2" max:"6" doc:"A smaller pet is drawn at this size while it is ridden; 1 is a player's."`
	SaddleX  float64 `yaml:"saddleX" json:"saddleX,omitempty" min:"0" max:"64" doc:"Where the rider sits, in 64ths of the picture from its left, as it faces right. 0 finds a place on its back."`
	SaddleY  float64 `yaml:"saddleY" json:"saddleY,omitempty" min:"0" max:"64" doc:"The same, from the top. 0 finds its back."`
}
