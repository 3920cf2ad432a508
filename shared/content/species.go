package content

// Species is species/<id>.yaml: a rare kind of pet.
type Species struct {
	ID              SpeciesID `yaml:"-"`
	Name            string    `yaml:"name" required:"true" doc:"Shown to players, and a new pet's name."`
	Entity          EntityID  `yaml:"entity" required:"true" doc:"The template that gives its look, class and abilities."`
	CatchDifficulty Share     `yaml:"catchDifficulty" default:"0.5" doc:"0 doubles a rule's capture chance, 0.5 keeps it, 1 cancels it."`
}

// WildSpawn is wild_spawns/<id>.yaml: it lets a mob be caught as a species.
type WildSpawn struct {
	ID                  RuleID    `yaml:"-"`
	Mob                 EntityID  `yaml:"mob" required:"true" doc:"The template that can be caught."`
	Species             SpeciesID `yaml:"species" required:"true" doc:"What it is caught as."`
	CaptureChance       Share     `yaml:"captureChance" default:"0.3" doc:"The base chance at default difficulty."`
	MinLevel            int       `yaml:"minLevel" default:"1" min:"1" max:"20" doc:"The lowest level of the pet."`
	MaxLevel            int       `yaml:"maxLevel" default:"20" min:"1" max:"20" doc:"The highest level of the pet."`
	RequiredTamingLevel int       `yaml:"requiredTamingLevel" min:"0" max:"50" doc:"The Taming level that an attempt needs."`
	RequiredItem        ItemID    `yaml:"requiredItem" doc:"Bait: each attempt spends one."`
}
