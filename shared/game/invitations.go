package game

// PartyID names a party for good. 0 is none.
type PartyID int64

// Activity is something that needs another player's consent.
type Activity string

// The activities.
const (
	ActivityParty  Activity = "party"
	ActivityFriend Activity = "friend"
	ActivityTrade  Activity = "trade"
	ActivityDuel   Activity = "duel"
)

// Invite asks a player to join in an activity.
type Invite struct {
	Activity Activity
	Name     string
}

// Reply answers an Invitation.
type Reply struct {
	Activity Activity
	From     string
	Accept   bool
}

// Invitation is another player's request, which stands for some seconds. 0 withdraws it.
type Invitation struct {
	Activity Activity
	From     string
	Seconds  int
}

func (*Invite) IsMessage()     {}
func (*Reply) IsMessage()      {}
func (*Invitation) IsMessage() {}
