package content

import "slices"

// Event is something that a mob can react to. The character that sets it off is
// its actor.
type Event string

// The events.
const (
	OnLoad        Event = "load"        // it has been loaded; no actor
	OnEnter       Event = "enter"       // a player has entered its room
	OnNewRoom     Event = "newRoom"     // it has entered another room; no actor
	OnSay         Event = "say"         // somebody near has spoken
	OnReceive     Event = "receive"     // it has been given an item
	OnPeriodic    Event = "periodic"    // EverySeconds have passed with a player near; no actor
	OnHealth      Event = "health"      // its health has fallen below Below
	OnCombatEnter Event = "combatEnter" // a fight has begun
	OnCombatExit  Event = "combatExit"  // its fight has ended, and it lives
	OnDeath       Event = "death"       // it has died
	OnTameFailed  Event = "tameFailed"  // an attempt to tame it has failed
	OnTamed       Event = "tamed"       // it has been tamed
	OnTalk        Event = "talk"        // a player has talked to it
	OnLeave       Event = "leave"       // a player has left a room; only rooms react to it
)

// Events lists those that a mob can react to.
func Events() []Event {
	return []Event{
		OnLoad, OnEnter, OnNewRoom, OnSay, OnReceive, OnPeriodic, OnHealth,
		OnCombatEnter, OnCombatExit, OnDeath, OnTameFailed, OnTamed, OnTalk,
	}
}

// HasActor reports whether some character sets the event off.
func (e Event) HasActor() bool { return e != OnLoad && e != OnNewRoom && e != OnPeriodic }

// Reaction runs commands on an event.
type Reaction struct {
	Event        Event     `yaml:"event" required:"true" doc:"What sets it off."`
	Match        string    `yaml:"match" doc:"For say, words that the speech must have in it; for receive, an item id; for enter and newRoom, a room id."`
	Below        Share     `yaml:"below" default:"0.5" doc:"For health: the share that it must fall below."`
	EverySeconds float64   `yaml:"everySeconds" default:"30" min:"0.05" max:"86400" doc:"For periodic: the interval."`
	Chance       Share     `yaml:"chance" default:"1" doc:"The chance that it runs."`
	Condition    Condition `yaml:"condition" doc:"What must hold of the actor, or of the mob itself when the event has none."`
	Commands     Script    `yaml:"commands" required:"true" doc:"One a line."`
}

// Script is commands that the loader has checked. Authors write one a line, as a
// block of text or as a list.
type Script struct{ Commands []Command }

// Verb says what a Command does.
type Verb string

// The verbs, with what an author writes after each. WHO is "actor", which is
// also the default, or a keyword that selects the nearest match.
const (
	VerbSay      Verb = "say"       // TEXT
	VerbYell     Verb = "yell"      // TEXT
	VerbEmote    Verb = "emote"     // TEXT
	VerbEcho     Verb = "echo"      // TEXT
	VerbTell     Verb = "tell"      // TEXT
	VerbShow     Verb = "show"      // TEXT
	VerbKill     Verb = "kill"      // [WHO]
	VerbCast     Verb = "cast"      // ABILITY [WHO]
	VerbFlee     Verb = "flee"      //
	VerbGoto     Verb = "goto"      // ROOM
	VerbFollow   Verb = "follow"    // [WHO], or "nobody"
	VerbGet      Verb = "get"       // [ITEM]
	VerbDrop     Verb = "drop"      // ITEM [COUNT]
	VerbGive     Verb = "give"      // ITEM [COUNT] [WHO]
	VerbTake     Verb = "take"      // ITEM [COUNT] [WHO]
	VerbEquip    Verb = "equip"     // ITEM
	VerbLoadMob  Verb = "load mob"  // MOB
	VerbLoadItem Verb = "load item" // ITEM [COUNT]
	VerbDespawn  Verb = "despawn"   //
	VerbMark     Verb = "mark"      // NAME [WHO]
	VerbUnmark   Verb = "unmark"    // NAME [WHO]
	VerbWait     Verb = "wait"      // SECONDS

	VerbHeal       Verb = "heal"        // AMOUNT [WHO]
	VerbHurt       Verb = "hurt"        // AMOUNT
	VerbTeleport   Verb = "teleport"    // ROOM
	VerbSound      Verb = "sound"       // SOUND
	VerbRewardItem Verb = "reward item" // ITEM [COUNT]
	VerbRewardGold Verb = "reward gold" // NUMBER
	VerbRewardXP   Verb = "reward xp"   // NUMBER
	VerbRewardPet  Verb = "reward pet"  // KIND [LEVEL]
	VerbCharge     Verb = "charge"      // NUMBER
	VerbStartQuest Verb = "start quest" // QUEST
)

// Deals reports whether the verb rewards or charges the actor. A script that has
// one settles them all, with its takings and marks, before it does anything else.
func (v Verb) Deals() bool {
	switch v {
	case VerbRewardItem, VerbRewardGold, VerbRewardXP, VerbRewardPet, VerbCharge, VerbStartQuest:
		return true
	}
	return false
}

// Deals reports whether the verb of any command does.
func (s *Script) Deals() bool {
	return slices.ContainsFunc(s.Commands, func(c Command) bool { return c.Verb.Deals() })
}

// Nobody is the Who that ends following.
const Nobody = "nobody"

// Command is one line of a Script. Only the fields of its Verb are set.
type Command struct {
	Verb Verb
	// Text is speech or a mark's name. In speech, {actor} and {self} stand for
	// names, and {they}, {them} and {their} for the mob's pronouns.
	Text string
	// Who is a keyword, or empty for the actor.
	Who     string
	Item    ItemID
	Count   int
	Mob     EntityID
	Ability AbilityID
	Room    RoomID
	Seconds float64
	// AtActor is set for a cast whose WHO is written as "actor". With no WHO, a mob helps itself.
	AtActor bool
	// Share is an AMOUNT that is written as a part of full health. Any other AMOUNT, NUMBER or LEVEL is the Count.
	Share Share
	Sound SoundID
	Quest QuestID
	// Species is the KIND of a pet, unless that is a tameable Mob.
	Species SpeciesID
}

// Condition is an expression over a character. The zero Condition always holds.
type Condition struct {
	Source string
	// Test is set by the loader, so that nothing else links the expression engine.
	Test interface{ Holds(*Subject) bool } `json:"-"`
}

// Holds reports whether the condition is true of s.
func (c Condition) Holds(s *Subject) bool { return c.Test == nil || c.Test.Holds(s) }

// Subject is a character as a Condition sees it; the expr tags are the names
// that authors write. For a mob, what only players have is 0, false or empty.
type Subject struct {
	Name        string `expr:"name" doc:"Its name."`
	IsPlayer    bool   `expr:"isPlayer" doc:"Whether it is a player."`
	Level       int    `expr:"level" doc:"Its level."`
	Class       string `expr:"class" doc:"Its class, or none."`
	Mob         string `expr:"mob" doc:"A mob's id."`
	MobType     string `expr:"mobType" doc:"A mob's type."`
	CoreFaction string `expr:"coreFaction" doc:"Its core faction's id."`
	Gold        int    `expr:"gold" doc:"Its gold."`
	TamingLevel int    `expr:"tamingLevel" doc:"Its Taming level."`
	Pets        int    `expr:"pets" doc:"The pets in its roster and stable."`
	ActivePet   string `expr:"activePet" doc:"The species of the pet that is out."`
	IsNight     bool   `expr:"isNight" doc:"Whether it is night by the game's clock."`
	Hour        int    `expr:"hour" doc:"The game's hour, from 0 to 23."`
	Weekday     string `expr:"weekday" doc:"The real day in the world's clock.timeZone, from monday to sunday."`

	Standing    func(faction string) int  `expr:"standing" doc:"Its standing in a minor faction."`
	ItemCount   func(item string) int     `expr:"itemCount" doc:"How many of an item it carries."`
	HasItem     func(item string) bool    `expr:"hasItem" doc:"Whether it carries an item."`
	QuestActive func(quest string) bool   `expr:"questActive" doc:"Whether a quest is under way."`
	QuestDone   func(quest string) bool   `expr:"questDone" doc:"Whether it has finished a quest."`
	HasMark     func(name string) bool    `expr:"hasMark" doc:"Whether the mark command has given it a mark."`
	HasPet      func(species string) bool `expr:"hasPet" doc:"Whether its roster or stable has a species, a tameable mob or an evolved form. A pet that has evolved still counts as its first form."`
	ThingUsed   func(id string) bool      `expr:"thingUsed" doc:"Whether a placed thing is open, bare, on or read for it."`
	EventActive func(event string) bool   `expr:"eventActive" doc:"Whether an event is on."`
}
