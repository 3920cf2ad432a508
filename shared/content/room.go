package content

// RoomScriptID names a file of a room's reactions.
type RoomScriptID string

// RoomScript is room_reactions/<id>.yaml. It names its room, so that any number
// of files can add to a room whose map they do not own.
type RoomScript struct {
	ID RoomScriptID `yaml:"-"`
	// File is where an author would mend it, for warnings.
	File      string         `yaml:"-"`
	Room      RoomID         `yaml:"room" required:"true" doc:"Where it happens."`
	Name      string         `yaml:"name" doc:"What players read for {self}, and as the cause of a hurt or a heal. Blank gives the room's title."`
	Reactions []RoomReaction `yaml:"reactions" required:"true" doc:"Commands to run when something happens."`
}

// RoomEvent is an Event that a room can react to. Its actor is always a player.
type RoomEvent Event

// RoomEvents lists them.
func RoomEvents() []RoomEvent {
	return []RoomEvent{RoomEvent(OnEnter), RoomEvent(OnLeave), RoomEvent(OnSay), RoomEvent(OnPeriodic)}
}

// RoomReaction runs commands for a player, with no mob.
type RoomReaction struct {
	Event        RoomEvent `yaml:"event" required:"true" doc:"What sets it off."`
	Match        string    `yaml:"match" doc:"For say: words that the speech must have in it."`
	EverySeconds float64   `yaml:"everySeconds" default:"30" min:"0.5" max:"86400" doc:"For periodic: the interval, counted for each player from when they came in."`
	Chance       Share     `yaml:"chance" default:"1" doc:"The chance that it runs."`
	Once         string    `yaml:"once" doc:"A mark's name, such as found_cellar. It runs only for a player without that mark, and gives it."`
	Condition    Condition `yaml:"condition" doc:"What must hold of the player."`
	Commands     Script    `yaml:"commands" required:"true" doc:"One a line."`
}
