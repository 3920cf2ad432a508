package content

// Quest is quests/<id>.yaml.
type Quest struct {
	ID           QuestID     `yaml:"-" json:"id"`
	Name         string      `yaml:"name" json:"name" required:"true" doc:"Shown to players."`
	Description  string      `yaml:"description" json:"description,omitempty" doc:"What the giver says when offering it."`
	Thanks       string      `yaml:"thanks" json:"thanks,omitempty" doc:"What is said when it is handed in."`
	Giver        EntityID    `yaml:"giver" json:"giver" required:"true" doc:"The mob that offers it."`
	HandInTo     EntityID    `yaml:"handInTo" json:"handInTo,omitempty" doc:"The mob that rewards it; blank for the giver."`
	MinLevel     int         `yaml:"minLevel" json:"minLevel" default:"1" min:"1" max:"20" doc:"The lowest level to which it is offered."`
	MaxLevel     int         `yaml:"maxLevel" json:"-" default:"20" min:"1" max:"20" doc:"The highest."`
	Prerequisite QuestID     `yaml:"prerequisite" json:"-" doc:"A quest that must be done first."`
	Condition    Condition   `yaml:"condition" json:"-" doc:"What else must hold of the player."`
	Repeatable   bool        `yaml:"repeatable" json:"repeatable,omitempty" doc:"It is offered again once it is done."`
	Repeat       Repeat      `yaml:"repeat" json:"repeat,omitempty" default:"never" doc:"Daily or weekly: it is offered again after midnight, or on Monday, in the world's clock.timeZone."`
	AutoAccept   bool        `yaml:"autoAccept" json:"-" doc:"It starts by itself, once, as soon as it is on offer."`
	Gives        []ItemCount `yaml:"gives" json:"gives,omitempty" doc:"Items of the type quest, handed over when it is accepted. The giver replaces those that an objective needs, if they are lost."`
	Objectives   []Objective `yaml:"objectives" json:"objectives" required:"true" doc:"All must be met, in any order."`
	Rewards      Rewards     `yaml:"rewards" json:"rewards"`
}

// Recurs reports whether it can be done more than once.
func (q *Quest) Recurs() bool { return q.Repeatable || q.Repeat.Periodic() }

// Receiver returns the mob that rewards the quest.
func (q *Quest) Receiver() EntityID {
	if q.HandInTo != "" {
		return q.HandInTo
	}
	return q.Giver
}

// ObjectiveType says what an objective asks for.
type ObjectiveType string

// The types of objective.
const (
	ObjectiveKill       ObjectiveType = "kill"       // have a part in killing Count of Mob
	ObjectiveCollect    ObjectiveType = "collect"    // carry Count of Item, which handing in takes
	ObjectiveDeliver    ObjectiveType = "deliver"    // bring Count of Item to Mob
	ObjectiveTalk       ObjectiveType = "talk"       // talk to Mob
	ObjectiveTame       ObjectiveType = "tame"       // tame Count of Mob, or of anything if there is none
	ObjectiveVisit      ObjectiveType = "visit"      // stand in Room
	ObjectiveFly        ObjectiveType = "fly"        // fly with a pet
	ObjectiveEditLayout ObjectiveType = "editLayout" // open the HUD's layout editor

	ObjectiveOrder        ObjectiveType = "order"        // give a pet Count orders
	ObjectivePerfectOrder ObjectiveType = "perfectOrder" // order its ability Count times while a foe is open
	ObjectiveOutmatch     ObjectiveType = "outmatch"     // kill Count of Mob, or of anything, with a pet out that is strong against it
	ObjectiveRide         ObjectiveType = "ride"         // sit on a pet
	ObjectiveEvolve       ObjectiveType = "evolve"       // evolve Count pets
	ObjectiveOwn          ObjectiveType = "own"          // have owned Count species of the field guide
	ObjectiveStore        ObjectiveType = "store"        // leave a pet with a keeper
	ObjectiveBreed        ObjectiveType = "breed"        // have Count eggs laid
	ObjectiveHatch        ObjectiveType = "hatch"        // hatch Count eggs
	ObjectiveTrial        ObjectiveType = "trial"        // clear wave number Count of Trial
)

// ObjectiveTypes lists the types of objective.
func ObjectiveTypes() []ObjectiveType {
	return []ObjectiveType{
		ObjectiveKill, ObjectiveCollect, ObjectiveDeliver, ObjectiveTalk, ObjectiveTame, ObjectiveVisit, ObjectiveFly, ObjectiveEditLayout,
		ObjectiveOrder, ObjectivePerfectOrder, ObjectiveOutmatch, ObjectiveRide, ObjectiveEvolve, ObjectiveOwn,
		ObjectiveStore, ObjectiveBreed, ObjectiveHatch, ObjectiveTrial,
	}
}

// Objective is one thing that a quest asks for.
type Objective struct {
	Type  ObjectiveType `yaml:"type" json:"type" required:"true" doc:"What to do."`
	Mob   EntityID      `yaml:"mob" json:"mob,omitempty" doc:"For kill, deliver and talk. For tame and outmatch, blank means any creature."`
	Item  ItemID        `yaml:"item" json:"item,omitempty" doc:"For collect and deliver; not a pet item."`
	Room  RoomID        `yaml:"room" json:"room,omitempty" doc:"For visit: where to set foot."`
	Count int           `yaml:"count" json:"count" default:"1" min:"1" max:"9999" doc:"How many. For trial, the wave to clear."`
	// The loader fills in a blank Text.
	Text string `yaml:"text" json:"text" doc:"Its line in the tracker. Blank gives one such as \"Kill Grey Wolf\"."`

	Element ElementID `yaml:"element" json:"element,omitempty" doc:"For tame with no mob: the creature must be of this element."`
	Quirk   QuirkID   `yaml:"quirk" json:"quirk,omitempty" doc:"For tame: the creature must have this quirk."`
	Trial   TrialID   `yaml:"trial" json:"trial,omitempty" doc:"For trial: which one."`
}

// Rewards is what a quest pays.
type Rewards struct {
	XP        int         `yaml:"xp" json:"xp,omitempty" min:"0" max:"100000000" doc:"For the player."`
	Gold      int         `yaml:"gold" json:"gold,omitempty" min:"0" max:"100000000" doc:"Gold."`
	Items     []ItemCount `yaml:"items" json:"items,omitempty" doc:"Anything but pet items."`
	Standings []Standing  `yaml:"standings" json:"standings,omitempty" doc:"Added to the player's standings."`
}

// ItemCount is a number of one item.
type ItemCount struct {
	Item  ItemID `yaml:"item" json:"item" required:"true" doc:"The item."`
	Count int    `yaml:"count" json:"count" default:"1" min:"1" max:"9999" doc:"How many."`
}
