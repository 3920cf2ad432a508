package game

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// Place is an instance of a map. The zero Place is that of a player who is offline.
type Place struct {
	Map      content.MapID
	MapName  string
	Instance int
}

// Online reports whether a player at this place is in the world.
func (p Place) Online() bool { return p.Map != "" }

// Party is the player's party. The zero Party is none.
type Party struct {
	Leader string
	// Members are in order of joining, the player included.
	Members []Member
	// Size is the most members that it can have.
	Size int
}

// Member is how one of the player's party is doing, wherever they are. As a
// message it replaces the member of that name. One who is offline has only a name.
type Member struct {
	Name  string
	Place Place
	Class formula.Class
	Level uint8
	// X and Y are whole blocks.
	X, Y          int32
	HP, MaxHP     int32
	Mana, MaxMana int32
	// Pet has no Name while none is out.
	Pet        MemberPet
	Effects    []MemberEffect
	Appearance content.AppearanceCode
}

// Fallen reports whether the member lies waiting to be raised.
func (m Member) Fallen() bool { return m.Place.Online() && m.HP <= 0 }

// MemberPet is the pet that a member has out.
type MemberPet struct {
	Name       string
	Entity     content.EntityID
	HP, MaxHP  int32
	Shimmering bool
}

// MemberEffect is a lasting effect on a member. Its time is rounded up, and is
// not a tick, because each map counts its own.
type MemberEffect struct {
	Ability content.AbilityID
	Seconds int32
}

// PartyVerb says what a PartyOrder does.
type PartyVerb string

// The verbs.
const (
	PartyLeave PartyVerb = "leave"
	PartyKick  PartyVerb = "kick"
	PartyLead  PartyVerb = "lead"
)

// PartyOrder leaves the party, or has its leader remove the named member or pass them the lead.
type PartyOrder struct {
	Verb PartyVerb
	Name string
}

// PartyLine returns a line of party chat. Its Text is the whole line, because
// that is all that a client shows of a voice which it does not know.
func PartyLine(from, words string) Line {
	return Line{Voice: VoiceParty, From: from, Text: "[Party] " + from + ": " + words}
}

// Friends is the player's friends, in order of name.
type Friends struct {
	List []Friend
	// Limit is the most that a player can have.
	Limit int
}

// Friend is where one of them is. As a message it replaces the friend of that name.
type Friend struct {
	Name  string
	Place Place
}

// Unfriend ends a friendship.
type Unfriend struct{ Name string }

func (*Party) IsMessage()      {}
func (*Member) IsMessage()     {}
func (*PartyOrder) IsMessage() {}
func (*Friends) IsMessage()    {}
func (*Friend) IsMessage()     {}
func (*Unfriend) IsMessage()   {}
