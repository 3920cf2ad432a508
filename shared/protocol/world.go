package protocol

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Enter puts the client on a map. It forgets every entity that it knew.
type Enter struct {
	Map content.MapID
	You ID
}

// Tick dates the messages that follow it in its frame.
type Tick struct{ N uint32 }

// Attitude is how an entity stands towards the player who is told of it.
type Attitude uint8

// The attitudes.
const (
	Neutral  Attitude = iota // it can be attacked, and starts no fight
	Hostile                  // it would attack unprovoked
	Friendly                 // it cannot be attacked
)

// Appear introduces an entity, or replaces what the client knew of it. A Course
// and a Vitals follow in the same frame.
type Appear struct {
	ID   ID
	Kind EntityKind
	// Entity is the template of a mob, or the one that a pet looks like.
	Entity content.EntityID
	Level  uint8
	// Tameable is set when the creature has a Tame button.
	Tameable bool
	Attitude Attitude
	// Name is left empty when it is the template's name in the public catalog.
	Name  string
	Elite bool
	// Class is set for players.
	Class formula.Class
	// Owner and OwnerName are set for pets.
	Owner     ID
	OwnerName string
	// Services is what talking to a mob offers.
	Services Services
	// Invisible is set for a mob that only builders are told of.
	Invisible bool
	// Appearance is set for a player who has one. The public catalog's Wardrobe reads it.
	Appearance content.AppearanceCode
	// Scenery is set for what is used rather than met: a thing, which also has its Thing, or a mob such as a notice board.
	Scenery bool
	Thing   content.ThingType
	// Shimmering is set for a creature of the rare colour.
	Shimmering bool
	// Ridden is set for a pet that carries its Owner. It is wherever they are.
	Ridden bool
}

// Vanish says that an entity has gone, or gone out of view.
type Vanish struct{ ID ID }

// Course says where an entity is on this tick. It then moves by Step each tick
// until its next Course. A client gets none for its own player: see Moved.
type Course struct {
	ID     ID
	At     terrain.Point
	Facing motion.Heading
	Step   terrain.Point
}

// Vitals is the state of a creature.
type Vitals struct {
	ID        ID
	HP, MaxHP int32
	// Foe is whom it is fighting.
	Foe ID
	// Tamer is who holds it in a taming attempt.
	Tamer   ID
	Effects []Effect
	// Claimant names the player who, with their party, has the only right to tame it.
	Claimant string
}

// Effect is a lasting effect on a creature.
type Effect struct {
	Ability content.AbilityID
	Type    content.EffectType
	// Ends is a tick.
	Ends uint32
}

// Changes takes the place of every Course, and of most Vitals, for a client that
// has asked for it. Each frame of the world then has one, after its Appears. If
// no Tick comes before it, the frame is of the tick after the last.
// docs/architecture.md gives the form of the bytes; Samples apply first.
type Changes struct{ Data, Samples []byte }

func (*Changes) IsMessage() {}
func (*Enter) IsMessage()   {}
func (*Tick) IsMessage()    {}
func (*Appear) IsMessage()  {}
func (*Vanish) IsMessage()  {}
func (*Course) IsMessage()  {}
func (*Vitals) IsMessage()  {}
