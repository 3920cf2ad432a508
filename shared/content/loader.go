package content

import "slices"

// Loader is loaders/<id>.yaml: it keeps copies of mobs alive.
type Loader struct {
	ID             LoaderID     `yaml:"-"`
	Rules          []LoaderRule `yaml:"rules" required:"true" doc:"What to load, and where."`
	Condition      Condition    `yaml:"condition" doc:"It loads only while this holds, such as isNight. Its copies then leave, once their fights are over."`
	Respawn        bool         `yaml:"respawn" default:"true" doc:"Off: a dead or tamed copy is not replaced until the server restarts."`
	RespawnSeconds float64      `yaml:"respawnSeconds" default:"60" min:"0" max:"604800" doc:"The wait before a dead or tamed copy is replaced. A crowd shortens it, unless the creature is rare."`
	Rare           bool         `yaml:"rare" doc:"Makes its creatures rare. Elites, and those with a wild spawn rule, always are."`
}

// LoaderRule loads one kind of mob. It names exactly one of Room, Zone and Path.
type LoaderRule struct {
	Mob   EntityID `yaml:"mob" required:"true" doc:"The template."`
	Count int      `yaml:"count" default:"1" min:"0" max:"100000" doc:"Copies to keep alive."`
	Room  RoomID   `yaml:"room" doc:"They stay put in this room."`
	Zone  ZoneID   `yaml:"zone" doc:"They roam this zone's connected rooms."`
	Path  PathID   `yaml:"path" doc:"They roam this path's rooms."`
}

// Path is paths/<id>.yaml: a list of connected rooms on one map.
type Path struct {
	ID    PathID   `yaml:"-"`
	Rooms []RoomID `yaml:"rooms" required:"true" doc:"Each must be connected to another of the list."`
}

// Covers reports whether a room is one of those that a loader's rule names.
func (c *Catalog) Covers(rule LoaderRule, room *Room) bool {
	path := c.Paths[rule.Path]
	return room.ID == rule.Room || rule.Zone != "" && room.Zone == rule.Zone || path != nil && slices.Contains(path.Rooms, room.ID)
}
