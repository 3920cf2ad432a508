package notice

import "github.com/wildbond/wildbond/shared/game"

// Notices about asking for another player's consent.
var (
	InviteSelf      = plain(refusal, "inviteSelf", "That takes another player.")
	UnknownActivity = plain(refusal, "unknownActivity", "This server knows no such invitation.")
	NotNear         = with1[string](refusal, "notNear", "There is no player named %q near you.")
	AskedAlready    = with1[string](refusal, "askedAlready", "You have asked %s already. Give them a moment.")
	AskingTooOften  = with1[int](refusal, "askingTooOften", "You have sent too many invitations. Try again in %d s.")
	DeclinedLately  = with2[string, int](refusal, "declinedLately", "%s has just said no. You can ask again in %d s.")
	InvitationGone  = plain(refusal, "invitationGone", "No such invitation is open. It may have run out.")
	InvitesIgnored  = with1[string](refusal, "invitesIgnored", "You are ignoring %s. Type /ignore %[1]s to stop.")
	Declined        = with1[string](info, "declined", "%s has said no.")
	YouDeclined     = with1[string](info, "youDeclined", "You have said no to %s.")
	InvitationEnded = with1[string](info, "invitationEnded", "%s's invitation no longer stands.")
	NoReply         = with1[string](info, "noReply", "%s has not answered.")

	askedTo = map[game.Activity]func(name string) *Notice{
		game.ActivityParty:  with1[string](info, "askedToParty", "You have invited %s to your party."),
		game.ActivityFriend: with1[string](info, "askedToBeFriends", "You have asked %s to be friends."),
		game.ActivityTrade:  with1[string](info, "askedToTrade", "You have asked %s to trade."),
		game.ActivityDuel:   with1[string](info, "askedToDuel", "You have challenged %s to a pet duel."),
	}
	invitedTo = map[game.Activity]func(name string) *Notice{
		game.ActivityParty:  with1[string](info, "invitedToParty", "%s invites you to a party. Type /party accept or /party decline."),
		game.ActivityFriend: with1[string](info, "invitedToBeFriends", "%s would like to be friends. Type /friend %[1]s to accept."),
		game.ActivityTrade:  with1[string](info, "invitedToTrade", "%s would like to trade. Type /trade %[1]s to accept."),
		game.ActivityDuel:   with1[string](info, "invitedToDuel", "%s challenges you to a pet duel. Type /duel %[1]s to accept."),
	}
)

// Asked tells a player that they have invited another.
func Asked(activity game.Activity, to string) *Notice { return askedTo[activity](to) }

// Invited tells a player of an invitation, and how to accept it.
func Invited(activity game.Activity, from string) *Notice { return invitedTo[activity](from) }
