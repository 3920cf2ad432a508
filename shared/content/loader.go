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

// LoaderRule loads one kind of mob. It names exactly one of Room, Zone, Path and Haunts.
type LoaderRule struct {
	Mob   EntityID `yaml:"mob" required:"true" doc:"The template."`
	Count int      `yaml:"count" default:"1" min:"0" max:"100000" doc:"Copies to keep alive."`
	Room  RoomID   `yaml:"room" doc:"They stay put in this room."`
	Zone  ZoneID   `yaml:"zone" doc:"They roam this zone's connected rooms."`
	Path  PathID   `yaml:"path" doc:"They roam this path's rooms."`
	At    Spot     `yaml:"at" doc:"With room: the exact place in it. Left out or 0, 0, any place."`
	// Haunts is a pointer so that rules can be compared.
	Haunts      *[]RoomID `yaml:"haunts" doc:"Each stays in one of these rooms, and now and then moves to another."`
	Trail       ThingID   `yaml:"trail" doc:"With haunts: a thing of the type trail, which lies in those that are empty."`
	StaySeconds float64   `yaml:"staySeconds" default:"300" min:"10" max:"604800" doc:"With haunts: the average stay in one."`
}

// HauntRooms returns its haunts, or nil.
func (r LoaderRule) HauntRooms() []RoomID {
	if r.Haunts == nil {
		return nil
	}
	return *r.Haunts
}

// Path is paths/<id>.yaml: a list of connected rooms on one map.
type Path struct {
	ID    PathID   `yaml:"-"`
	Rooms []RoomID `yaml:"rooms" required:"true" doc:"Each must be connected to another of the list."`
}

// Covers reports whether a room is one of those that a loader's rule names.
func (c *Catalog) Covers(rule LoaderRule, room *Room) bool {
	path := c.Paths[rule.Path]
	return room.ID == rule.Room || rule.Zone != "" && room.Zone == rule.Zone || path != nil && slices.Contains(path.Rooms, room.ID) ||
		slices.Contains(rule.HauntRooms(), room.ID)
}
