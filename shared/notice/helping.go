package notice

// Notices about fighting together, and claims.
var (
	TooHighToHelp  = with1[string](refusal, "tooHighToHelp", "You are too high up to help %s. Land first.")
	FriendGone     = with1[string](refusal, "friendGone", "%s is no longer with you.")
	FriendDuelling = with1[string](refusal, "friendDuelling", "%s is in a duel, where nobody may help it.")
	FriendFallen   = with1[string](refusal, "friendFallen", "%s has fallen, and must be raised first.")
	NobodyToRaise  = plain(refusal, "nobodyToRaise", "There is nobody to raise. Select a fallen member of your party.")
	FriendStanding = with1[string](refusal, "friendStanding", "%s has not fallen.")
	YouAreFallen   = plain(refusal, "youAreFallen", "You have fallen. Wait to be raised, or type /respawn.")
	YouAreStanding = plain(refusal, "youAreStanding", "You have not fallen.")
	YouHeal        = with3[string, string, int](combat, "youHeal", "Your %s heals %s for %d.")
	FriendHealsYou = with3[string, string, int](combat, "friendHealsYou", "%s's %s heals you for %d.")
	FriendHeals    = with4[string, string, string, int](combat, "friendHeals", "%s's %s heals %s for %d.")
	YouCastOn      = with2[string, string](combat, "youCastOn", "You cast %s on %s.")
	CastsOnYou     = with2[string, string](combat, "castsOnYou", "%s casts %s on you.")
	CastsOn        = with3[string, string, string](combat, "castsOn", "%s casts %s on %s.")
	YouTaunt       = with1[string](combat, "youTaunt", "%s turns its anger on you.")
	DrawsAnger     = with2[string, string](combat, "drawsAnger", "%s draws the anger of %s.")
	YouFell        = with2[string, float64](info, "youFell", "You have fallen. %s can raise you within %g s, or type /respawn to wake in safety now.")
	MemberFell     = with1[string](info, "memberFell", "%s has fallen, and can be raised.")
	YouRaise       = with1[string](info, "youRaise", "You raise %s.")
	RaisesYou      = with1[string](info, "raisesYou", "%s raises you.")

	YouClaim     = with1[string](combat, "youClaim", "%s is yours to tame while you keep at it.")
	ClaimEnded   = with1[string](combat, "claimEnded", "Your claim on %s has ended.")
	CannotFinish = with2[string, string](combat, "cannotFinish", "%s is claimed by %s, so your side's blows cannot finish it.")
	Claimed      = with2[string, string](refusal, "claimed", "%s is claimed by %s, who wounded it first.")
	LookAtClaim  = with2[string, string](info, "lookAtClaim", "%s is claimed by %s: only they and their party can tame it or finish it.")

	NobodyToCastAt = with2[string, string](phrase, "nobodyToCastAt", "it cannot cast %s, because nobody in sight answers to %q")
	CannotCastAt   = with3[string, string, *Notice](phrase, "cannotCastAt", "it cannot cast %s at %s: %s")
)
