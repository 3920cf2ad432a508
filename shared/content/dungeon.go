package content

// DungeonTuning holds the numbers of instanced maps and their bosses.
type DungeonTuning struct {
	Maps            []MapRules `yaml:"maps" doc:"Each replaces the instanced and grounded properties that a map's file sets."`
	ResetSeconds    float64    `yaml:"resetSeconds" default:"300" min:"0" max:"3600" doc:"How long a run is kept with nobody in it."`
	EvictSeconds    float64    `yaml:"evictSeconds" default:"15" min:"0" max:"600" doc:"How long somebody who has left the party may stay in its run."`
	RunsPerHour     int        `yaml:"runsPerHour" default:"10" min:"1" max:"3600" doc:"How many new runs one player can start in an hour."`
	PartySize       int        `yaml:"partySize" default:"3" min:"1" max:"5" doc:"The number of players that a boss's stats are written for."`
	HealthPerPlayer Share      `yaml:"healthPerPlayer" default:"0.4" doc:"The health that a boss gains for each further player in its run."`
	DamagePerPlayer Share      `yaml:"damagePerPlayer" default:"0.1" doc:"The damage that it gains for each."`
	EnrageSeconds   float64    `yaml:"enrageSeconds" default:"180" min:"1" max:"86400" doc:"How long a boss fights before it is enraged, so that nobody can wear it away alone."`
	EnrageDamage    float64    `yaml:"enrageDamage" default:"3" min:"1" max:"100" doc:"Multiplies an enraged boss's damage."`
	ManaRate        Share      `yaml:"manaRate" default:"0.06" doc:"The mana that players regain each round of a boss fight, so that a healer lasts through it."`
	PetDamage       Share      `yaml:"petDamage" default:"0.25" doc:"The share of a warned attack's damage that a pet takes, since it cannot step aside."`
}

// MapRules makes one map a dungeon, or an ordinary map.
type MapRules struct {
	Map       MapID `yaml:"map" required:"true" doc:"The map."`
	Instanced bool  `yaml:"instanced" doc:"Each party gets its own copy."`
	Grounded  bool  `yaml:"grounded" doc:"Nobody flies there."`
}

// RulesOf returns how a map is played. For one that the content lacks, both rules are off.
func (c *Catalog) RulesOf(id MapID) MapRules {
	for _, set := range c.World.Dungeons.Maps {
		if set.Map == id {
			return set
		}
	}
	if m := c.Maps[id]; m != nil {
		return MapRules{Map: id, Instanced: m.Instanced, Grounded: m.Grounded}
	}
	return MapRules{Map: id}
}

// WayOut returns the nearest room, by portals, that is on a map which is not
// instanced. It is "" if there is none.
func (c *Catalog) WayOut(id MapID) RoomID {
	seen := map[MapID]bool{id: true}
	for queue := []*Map{c.Maps[id]}; len(queue) > 0 && queue[0] != nil; queue = queue[1:] {
		for _, portal := range queue[0].Portals {
			switch _, to := c.Room(portal.To); {
			case to == nil || seen[to.ID]:
			case !c.RulesOf(to.ID).Instanced:
				return portal.To
			default:
				seen[to.ID], queue = true, append(queue, to)
			}
		}
	}
	return ""
}

// Bond lets those who have beaten a creature try to tame it.
type Bond struct {
	Chance  Share   `yaml:"chance" doc:"Above 0, everybody who has a part in killing it gets one try at taming it, with this base chance."`
	Seconds float64 `yaml:"seconds" default:"120" min:"10" max:"3600" doc:"How long it waits for their tries."`
	PetSize float64 `yaml:"petSize" default:"1.1" min:"0.2" max:"6" doc:"Its size as a pet; 1 is a player's."`
}

// Bonds reports whether the creature can be tamed once it is beaten.
func (e *Entity) Bonds() bool { return e.Bond.Chance > 0 }
