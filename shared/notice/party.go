package notice

import "github.com/wildbond/wildbond/shared/game"

// Notices about parties.
var (
	NoParty           = plain(refusal, "noParty", "You are not in a party.")
	InPartyAlready    = plain(refusal, "inPartyAlready", "You are in a party already. Leave it first.")
	HasAParty         = with1[string](refusal, "hasAParty", "%s is in a party already.")
	PartyFull         = with1[int](refusal, "partyFull", "The party is full: it holds %d players.")
	NotLeader         = with1[string](refusal, "notLeader", "Only the party's leader, %s, can do that.")
	NotInYourParty    = with1[string](refusal, "notInYourParty", "There is no %q in your party.")
	KickSelf          = plain(refusal, "kickSelf", "You cannot remove yourself. Type /party leave to go.")
	LeadingAlready    = plain(refusal, "leadingAlready", "You lead the party already.")
	UnknownPartyOrder = plain(refusal, "unknownPartyOrder", "This server knows no such order to a party.")
	PartyBusy         = plain(refusal, "partyBusy", "The party has just changed. Try again.")
	Partyless         = plain(info, "partyless", "You are not in a party. Type /party invite NAME to start one.")
	YouJoinedParty    = with1[string](info, "youJoinedParty", "You have joined %s's party. Type /p TEXT to speak to it.")
	JoinedParty       = with1[string](info, "joinedParty", "%s has joined the party.")
	YouLeftParty      = plain(info, "youLeftParty", "You have left the party.")
	LeftParty         = with1[string](info, "leftParty", "%s has left the party.")
	YouWereRemoved    = with1[string](info, "youWereRemoved", "%s has removed you from the party.")
	RemovedFromParty  = with1[string](info, "removedFromParty", "%s has been removed from the party.")
	YouLeadParty      = plain(info, "youLeadParty", "You now lead the party.")
	LeadsParty        = with1[string](info, "leadsParty", "%s now leads the party.")
	PartyEnded        = plain(info, "partyEnded", "The party has ended.")
	StillInParty      = with1[string](info, "stillInParty", "You are in a party with %s.")
	MemberOffline     = with1[string](info, "memberOffline", "%s of your party has gone offline.")
	MemberBack        = with1[string](info, "memberBack", "%s of your party is back.")
	PartyOf           = with2[int, int](info, "partyOf", "Your party (%d of %d):")
	PartyMember       = with2[*Notice, *Notice](info, "partyMember", "%s: %s.")
	AsMember          = with1[string](phrase, "asMember", "%s")
	AsLeader          = with1[string](phrase, "asLeader", "%s (leader)")
	MemberState       = with4[int, string, *Notice, *Notice](phrase, "memberState", "level %d %s, %s, in %s")
	MemberHealth      = with2[int32, int32](phrase, "memberHealth", "%d/%d health")
	MemberFallen      = plain(phrase, "memberFallen", "fallen")
)

// Notices about friends.
var (
	FriendsAlready   = with1[string](refusal, "friendsAlready", "You and %s are friends already.")
	NotYourFriend    = with1[string](refusal, "notYourFriend", "You have no friend named %q.")
	FriendListFull   = with1[int](refusal, "friendListFull", "Your list of friends is full: it holds %d. End a friendship first.")
	TheirFriendsFull = with1[string](refusal, "theirFriendsFull", "%s's list of friends is full.")
	NowFriends       = with1[string](info, "nowFriends", "You and %s are now friends.")
	NoLongerFriends  = with1[string](info, "noLongerFriends", "You and %s are no longer friends.")
	FriendCame       = with1[string](info, "friendCame", "Your friend %s is online.")
	FriendWent       = with1[string](info, "friendWent", "Your friend %s has gone offline.")
	FriendsOnline    = with1[string](info, "friendsOnline", "Friends online: %s.")
	NoFriends        = plain(info, "noFriends", "You have no friends on your list. Type /friend NAME to ask somebody.")
	FriendCount      = with2[int, int](info, "friendCount", "Your friends (%d of %d online):")
	FriendAt         = with2[string, *Notice](info, "friendAt", "%s: online, in %s.")
	FriendsOffline   = with1[string](info, "friendsOffline", "Offline: %s.")
)

var (
	offline    = plain(phrase, "offline", "offline")
	inInstance = with2[string, int](phrase, "mapAndInstance", "%s, instance %d")
)

// Whereabouts is the phrase for where a player is.
func Whereabouts(p game.Place) *Notice {
	if !p.Online() {
		return offline
	}
	return inInstance(p.MapName, p.Instance)
}
