package game

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// Status holds the player's own numbers. Health is in the player's Vitals.
type Status struct {
	XP            int32
	Mana, MaxMana int32
	Gold          int64
	TamingLevel   uint8
	TamingXP      int32
	// Attacking is the mob that the player's ordinary attacks are aimed at.
	Attacking ID
	InCombat  bool
	// AttackOrders counts the player's orders to attack, and wraps. A client
	// closes in on the foe when it changes, which a ranged ability does not do.
	AttackOrders uint8
}

// Target is the player's selection.
type Target struct {
	ID ID
	// Tameable is set when the target has a Tame button, and Offer is then filled.
	Tameable bool
	Offer    Offer
	// Quirks is those of a pet, or of a creature that could become one.
	Quirks Quirks
}

// Offer is what a taming attempt would be, if it began now and in range.
type Offer struct {
	Catch formula.Catch
	// Refusal is why it cannot begin, or empty.
	Refusal string
	// Bait and Booster are the items that it would spend, one of each.
	Bait, Booster content.ItemID
	// Rare is set when the pet would go into an item instead of the roster.
	Rare bool
	// Event is how much of Catch.Base an event has added.
	Event float64
}

// Channel is the player's taming attempt or cast. The zero Channel ends it.
type Channel struct {
	Label string
	// Starts and Ends are ticks.
	Starts, Ends uint32
	// Ability is empty for a taming attempt.
	Ability content.AbilityID
}

// Voice says what kind of line a Line is.
type Voice uint8

// The voices. A client shows one that it does not know as VoiceSystem.
const (
	VoiceSystem Voice = iota
	VoiceRefusal
	VoiceReward
	VoiceTaming
	VoiceCombat
	VoiceSay
	VoiceWorld
	VoiceWhisper     // From whispered to the player
	VoiceWhisperSent // the player whispered to From
	VoiceYell        // From, a mob, yelled
	VoiceStory       // an emote or an echo, in full
	VoiceParty       // From spoke to the party; see PartyLine
)

// Line is a line of chat or a message from the game. It is plain text.
type Line struct {
	Voice Voice
	Text  string
	// From is the speaker's name, and Speaker their entity for VoiceSay and VoiceYell.
	From    string
	Speaker ID
	// FromMob is set when From is a mob, whose name a player may share.
	FromMob bool
	// Keyed is set when Text is from the content and names a default key. It is the
	// same line with {key:ACTION} in each such place, for content.KeyNames to fill.
	Keyed string
	// Emote is set for speech that tells what From does. Its Text is between asterisks,
	// which is how a client that knows no emotes shows it.
	Emote   bool
	Gesture content.Gesture
	// Paged is set for a line that repeats a Page, for clients that show none.
	Paged bool
}

// String returns the line as chat shows it.
func (l Line) String() string {
	if l.Emote {
		return "* " + l.From + " " + l.Words()
	}
	switch l.Voice {
	case VoiceSay:
		return l.From + ": " + l.Text
	case VoiceYell:
		return l.From + " yells: " + l.Text
	case VoiceWorld:
		return "[World] " + l.From + ": " + l.Text
	case VoiceWhisper:
		return l.From + " whispers: " + l.Text
	case VoiceWhisperSent:
		return "To " + l.From + ": " + l.Text
	default:
		return l.Text
	}
}

// PetID names a pet for life.
type PetID string

// PetStatus is the state of a pet in a roster.
type PetStatus string

// The statuses.
const (
	PetActive  PetStatus = "active"
	PetResting PetStatus = "resting"
	PetDead    PetStatus = "dead"
	PetDormant PetStatus = "dormant" // its species has left the content
)

// Stance says when a pet fights.
type Stance string

// The stances.
const (
	StanceAssist  Stance = "assist"  // the owner's foe, or else whatever is after the owner
	StanceDefend  Stance = "defend"  // only mobs that are after the owner
	StancePassive Stance = "passive" // never
	StanceGentle  Stance = "gentle"  // as assist, but leaves a tameable creature at 1 health
)

// Stances lists the stances.
func Stances() []Stance { return []Stance{StanceAssist, StanceDefend, StancePassive, StanceGentle} }

// Pet describes a pet in a roster, an item or a letter.
type Pet struct {
	ID          PetID
	Name        string
	Species     string
	SpeciesName string
	// Entity is the template that it looks like; empty when dormant.
	Entity    content.EntityID
	Level     uint8
	XP        int32
	HP, MaxHP int32
	Status    PetStatus
	Stance    Stance
	// ReviveIn is the seconds, rounded up, until a dead pet can be resurrected.
	ReviveIn   int32
	Quirks     Quirks
	Shimmering bool
	Element    content.ElementID
	// Line is the template of the first form of its line of evolution. It breeds with those of the same.
	Line content.EntityID
	// Fertility is how many more times it can breed, and Bred how many times it has.
	Fertility, Bred uint8
	Lineage         Lineage
}

// Roster is the player's pets.
type Roster struct {
	Pets   []Pet
	Active PetID
}

// Stack is what a bag slot or a letter holds.
type Stack struct {
	Item  content.ItemID
	Count int32
	// Pet is set for a pet item.
	Pet Pet
	// Value is what a merchant pays for one; at 0 none buys it.
	Value int64
	// Gear is set for a weapon or armor.
	Gear Gear
}

// Ref returns the reference to s in a slot of the bag.
func (s Stack) Ref(slot int) SlotRef {
	return SlotRef{Slot: uint16(slot), Item: s.Item, Pet: s.Pet.ID, Gear: s.Gear.ID}
}

// WornRef returns the reference to s in the equipment.
func (s Stack) WornRef() SlotRef { return SlotRef{Item: s.Item, Gear: s.Gear.ID, Worn: s.Gear.Slot} }

// Bag is the player's bag. An empty slot has no Item.
type Bag struct{ Slots []Stack }

// LetterID names a letter in a player's mail.
type LetterID string

// Letter is a piece of mail.
type Letter struct {
	ID LetterID
	// Subject is one short line. For a player's letter it sums up the fields after Holds.
	Subject string
	// Holds is the zero Stack if there is no item.
	Holds Stack
	// From is the player who sent it, or empty for a letter from the game.
	From string
	Text string
	Gold int64
	// Sent is in Unix seconds, or 0 if it is not known.
	Sent   int64
	Unread bool
}

// Empty reports whether it holds nothing to take.
func (l Letter) Empty() bool { return l.Holds.Count == 0 && l.Gold == 0 }

// Mail is the player's letters, oldest first.
type Mail struct{ Letters []Letter }

// Abilities is what the player can use, in action bar order.
type Abilities struct {
	Known []Readiness
	// Tame is the cooldown of taming; its Ability is empty.
	Tame Readiness
}

// Readiness is the cooldown of one ability.
type Readiness struct {
	Ability content.AbilityID
	// WaitMillis is the time until it is ready, counted from this frame.
	WaitMillis int32
	// CooldownMillis is the whole cooldown.
	CooldownMillis int32
}

func (*Status) IsMessage()    {}
func (*Target) IsMessage()    {}
func (*Channel) IsMessage()   {}
func (*Line) IsMessage()      {}
func (*Roster) IsMessage()    {}
func (*Bag) IsMessage()       {}
func (*Mail) IsMessage()      {}
func (*Abilities) IsMessage() {}
