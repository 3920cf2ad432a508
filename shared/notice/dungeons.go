package notice

import "math"

// Notices about ground warnings.
var (
	Prepares            = with3[string, string, *Notice](info, "prepares", "%s prepares %s. %s")
	LeaveCone           = plain(phrase, "leaveCone", "Get round to its back!")
	LeaveLine           = plain(phrase, "leaveLine", "Step sideways, out of its line!")
	LeaveRingOnMob      = with1[float64](phrase, "leaveRingOnMob", "Get within %g blocks of it!")
	LeaveRingOnFoe      = plain(phrase, "leaveRingOnFoe", "Keep close to where its foe stands now!")
	LeaveCircleOnMob    = with1[float64](phrase, "leaveCircleOnMob", "Get more than %g blocks from it!")
	LeaveCircleOnTarget = with1[float64](phrase, "leaveCircleOnTarget", "Get more than %g blocks from where its foe stands now!")
	LeaveCircleOnAll    = with1[float64](phrase, "leaveCircleOnAll", "Get more than %g blocks from where anybody stands now!")
)

// Notices about grounded maps.
var (
	NoFlying    = plain(refusal, "noFlying", "Nobody can fly here.")
	BroughtDown = plain(info, "broughtDown", "Nobody can fly here, so you are put down where you can walk.")
)

// Notices about runs, which are the copies of an instanced map.
var (
	OwnRun            = with2[string, *Notice](info, "ownRun", "This copy of %s is yours alone. %s")
	PartyRun          = with2[string, *Notice](info, "partyRun", "This copy of %s is your party's. %s")
	RunResets         = with1[*Notice](phrase, "runResets", "What you kill stays dead. It starts afresh when you leave with every boss beaten, or after %s with nobody inside.")
	RunEnded          = with1[string](info, "runEnded", "The run that you were in has ended, so you are at the entrance of %s.")
	BackAtEntrance    = plain(info, "backAtEntrance", "A boss waits where you were, so you are back at the entrance.")
	EnteredRun        = with2[string, string](info, "enteredRun", "%s has entered %s.")
	RunCleared        = with1[string](reward, "runCleared", "You have beaten every boss of %s! It starts afresh once everybody has left.")
	MustLeave         = with2[string, float64](refusal, "mustLeave", "This copy of %s is not your party's any more. You will be put outside in %g s.")
	MayStay           = plain(info, "mayStay", "This copy is yours again, and you may stay.")
	PutOutside        = with1[string](info, "putOutside", "You are put outside %s.")
	NoLongerInstanced = with1[string](info, "noLongerInstanced", "%s is now open to everybody.")
	TooManyRuns       = with1[int](refusal, "tooManyRuns", "You have started too many dungeon runs. You can start another in %d s, or join one that your party has started.")
	OwnCopyOnly       = with1[string](refusal, "ownCopyOnly", "Each party has its own copy of %s, and nobody can move to another.")
	HeldDown          = plain(info, "heldDown", "You have fallen in a boss fight. You lie here until you are raised or the fight is over.")
	StillHeld         = plain(refusal, "stillHeld", "You cannot get up until you are raised or the boss fight is over.")
	Enraged           = with1[string](info, "enraged", "%s is enraged, and hits far harder. Finish it quickly!")
	BossFightLost     = plain(info, "bossFightLost", "The boss fight is lost. The boss goes back and heals, and you can try again.")
	UpAfterVictory    = plain(info, "upAfterVictory", "The fight is won, and you get up.")

	inSeconds = with1[float64](phrase, "inSeconds", "%g s")
	inMinutes = with1[float64](phrase, "inMinutes", "%g minutes")
)

// Duration words a time in whole minutes if it can.
func Duration(seconds float64) *Notice {
	if seconds > 60 && math.Mod(seconds, 60) == 0 {
		return inMinutes(seconds / 60)
	}
	return inSeconds(seconds)
}

// TameKey names the reader's key for taming.
const TameKey Prose = "{key:combat.tame}"

// Notices about taming a creature that has been beaten.
var (
	BeatItFirst = with1[string](refusal, "beatItFirst", "%s bows only to those who have beaten it. Win the fight, and each of you gets a try.")
	IsBeaten    = with1[string](refusal, "isBeaten", "%s is beaten, and fights no more.")
	BondOffered = with3[string, int, Prose](reward, "bondOffered", "%s is beaten, and waits %d s. You have one try of your own at taming it: go near and press %s. A treat in your bag helps.")
	BondEnding  = with2[string, int](taming, "bondEnding", "%s leaves in %d s, and you have not had your try.")
	BondOver    = with1[string](taming, "bondOver", "%s has left.")
	TrySpent    = plain(refusal, "trySpent", "You have had your one try.")
	NoTry       = with1[string](refusal, "noTry", "Only those who fought %s may try to tame it.")
	OtherBonded = with2[string, string](taming, "otherBonded", "%s has bonded with %s!")
	OtherFailed = with2[string, string](taming, "otherFailed", "%s turns away from %s.")
)
