package game

import "github.com/wildbond/wildbond/shared/content"

// Lineage says where a pet comes from. It is zero for one that was not bred.
type Lineage struct {
	// Generation is one more than the later of its parents'.
	Generation uint8 `json:"generation"`
	// Parent, OtherParent and Breeder are names, as they were when the egg was laid.
	Parent      string `json:"parent"`
	OtherParent string `json:"otherParent"`
	Breeder     string `json:"breeder"`
}

// StableVerb says what a StableOrder does.
type StableVerb string

// The verbs.
const (
	StableStore   StableVerb = "store"
	StableFetch   StableVerb = "fetch"
	StableRelease StableVerb = "release" // from the stable, for good
)

// StableOrder has a keeper in reach deal with one pet.
type StableOrder struct {
	Mob  ID
	Verb StableVerb
	Pet  PetID
}

// Stable is what has changed in the player's stable since the last.
type Stable struct {
	// Whole is set if it replaces all that the client knows.
	Whole bool
	// Pets are new or changed.
	Pets []Pet
	Gone []PetID
}

// Breed has a keeper in reach breed two pets of the roster or the stable. With no Mob it only asks for a Pairing.
type Breed struct {
	Mob           ID
	First, Second PetID
	// Fertility is First's, as the player saw it, so that an order sent twice lays one egg.
	Fertility uint8
}

// Pairing is what two pets' egg would be.
type Pairing struct {
	First, Second PetID
	// Refusal is why they cannot breed now, or empty. The rest is zero if they never could.
	Refusal     string
	Entity      content.EntityID
	SpeciesName string
	// Fertility is the hatchling's.
	Fertility uint8
	// Quirks holds each that it could have, the likeliest first.
	Quirks  []QuirkChance
	Shimmer float64
}

// QuirkChance is the chance that a hatchling has a quirk.
type QuirkChance struct {
	Quirk  content.QuirkID
	Chance float64
}

// Eggs is those that the player carries, oldest first.
type Eggs struct{ All []Egg }

// Egg tells nothing of the quirks or colour of what is in it.
type Egg struct {
	// Pet is the id that its hatchling will have.
	Pet         PetID
	Entity      content.EntityID
	SpeciesName string
	// Travelled is in blocks. Once it is Needed, the egg waits only for room.
	Travelled, Needed int32
}

// Hatched says that an egg has hatched, into the roster or else the stable.
type Hatched struct {
	Pet     Pet
	Stabled bool
}

func (*StableOrder) IsMessage() {}
func (*Stable) IsMessage()      {}
func (*Breed) IsMessage()       {}
func (*Pairing) IsMessage()     {}
func (*Eggs) IsMessage()        {}
func (*Hatched) IsMessage()     {}
