package content

// InstanceTuning says how players are spread over the instances of a map.
type InstanceTuning struct {
	Capacities    []MapCapacity `yaml:"capacities" doc:"Each replaces the capacity that a map's file sets."`
	Overflow      Share         `yaml:"overflow" doc:"How far past its capacity an instance takes players who ask for it."`
	ReturnSeconds float64       `yaml:"returnSeconds" min:"0" max:"86400" doc:"How long after leaving an instance a player gets back in, even if it is full."`
	CloseSeconds  float64       `yaml:"closeSeconds" min:"0" max:"3600" doc:"How long an empty instance keeps its mobs and loot."`
}

// MapCapacity is the capacity of one map.
type MapCapacity struct {
	Map      MapID `yaml:"map" required:"true" doc:"The map."`
	Capacity int   `yaml:"capacity" required:"true" min:"0" max:"100000" doc:"Players in one instance before another opens; 0 is no limit."`
}

// Capacity returns how many players fill an instance of a map, or 0 for no limit.
func (c *Catalog) Capacity(id MapID) int {
	for _, set := range c.World.Instances.Capacities {
		if set.Map == id {
			return set.Capacity
		}
	}
	if m := c.Maps[id]; m != nil {
		return m.Capacity
	}
	return 0
}

// LoaderTuning says how loaders keep up with a crowd.
type LoaderTuning struct {
	CrowdSize   int     `yaml:"crowdSize" min:"0" max:"100000" doc:"Up to this many players near, a loader waits its full time; with twice as many, half of it. 0 never shortens a wait."`
	CrowdRange  float64 `yaml:"crowdRange" min:"0" max:"64" doc:"How far outside a rule's rooms a player still counts as near, in blocks."`
	MaxSpeedUp  float64 `yaml:"maxSpeedUp" min:"1" max:"100" doc:"The most that a crowd divides a wait by."`
	RareSeconds float64 `yaml:"rareSeconds" min:"0" max:"604800" doc:"A loader with a wait of this or more loads rare creatures. 0 makes none rare by its wait."`
}

// Rare reports whether what a loader loads of a mob must stay scarce, whatever
// the crowd and the number of instances.
func (c *Catalog) Rare(loader *Loader, id EntityID) bool {
	mob, long := c.Entities[id], c.World.Loaders.RareSeconds
	if mob == nil || mob.Aggression == Friendly || mob.Invisible {
		return false
	}
	return loader.Rare || !loader.Respawn || long > 0 && loader.RespawnSeconds >= long || mob.Elite || c.RuleFor(id) != nil
}

// ChatTuning bounds what all players together may say, and lists their emotes.
type ChatTuning struct {
	WorldBytesPerSecond int `yaml:"worldBytesPerSecond" min:"0" max:"1000000" doc:"For world chat. A line counts as 100 more than its text; 0 is no limit."`
	SayBytesPerSecond   int `yaml:"sayBytesPerSecond" min:"0" max:"1000000" doc:"The same for speech, in each square of 32 blocks."`

	Emotes []Emote `yaml:"emotes" doc:"The ready-made emotes, up to 24."`
}
