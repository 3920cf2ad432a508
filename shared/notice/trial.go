package notice

import (
	"fmt"
	"time"
)

// Notices about trials.
var (
	NoTrials       = plain(refusal, "noTrials", "This world has no trial.")
	NoSuchTrial    = with1[string](refusal, "noSuchTrial", "There is no trial called %q. /trial lists them.")
	WhichTrial     = with1[string](refusal, "whichTrial", "Name one of the trials: %s.")
	TrialLevel     = with2[string, int](refusal, "trialLevel", "%s is for level %d and above.")
	TrialNoKeeper  = with2[string, string](refusal, "trialNoKeeper", "To enter %s, stand by the %s.")
	TrialOnFoot    = with1[string](refusal, "trialOnFoot", "%s has no keeper to take you there. Find the way on foot.")
	TrialInside    = with1[string](refusal, "trialInside", "You are at %s already. /trial start begins a run.")
	TrialOutside   = plain(refusal, "trialOutside", "There is no trial here. Its keeper takes you to one with /trial enter.")
	TrialInParty   = plain(refusal, "trialInParty", "A trial is for one player and their pets. Leave your party first, with /party leave.")
	TrialNotAlone  = plain(refusal, "trialNotAlone", "A trial is for one player and their pets. Wait until the others have left.")
	TrialInFight   = plain(refusal, "trialInFight", "Finish your fight first.")
	TrialUnderWay  = with1[int](refusal, "trialUnderWay", "Wave %d is under way.")
	TrialNoRun     = plain(refusal, "trialNoRun", "You have no run of a trial under way.")
	TrialPrizeWait = with1[Goods](info, "trialPrizeWait", "Your bag and your mail are full, so your prize of %s waits until you next clear a wave.")
	TrialPrizeMail = with1[string](phrase, "trialPrizeMail", "A prize of %s")

	TrialAbout    = with3[string, int, *Notice](info, "trialAbout", "%s, for level %d: %s /trial top shows the table of the best.")
	TrialOwnBest  = with2[*Notice, string](phrase, "trialOwnBest", "your best is %s in %s.")
	TrialNoBest   = plain(phrase, "trialNoBest", "you have cleared no wave yet.")
	TrialHowEnter = with1[string](info, "trialHowEnter", "Stand by the %s and type /trial enter.")
	TrialHowStart = with1[string](info, "trialHowStart", "%s awaits. /trial start begins a run, and /trial stop gives it up.")

	TrialWaveComes = with4[int, string, int, *Notice](info, "trialWaveComes", "Wave %d: %s, in %d s. %s")
	TrialStrong    = with2[string, string](phrase, "trialStrong", "Its element is %s. Strong against it: %s. /pet spawn NAME brings one out.")
	TrialNoStrong  = with1[string](phrase, "trialNoStrong", "Its element is %s. None of your pets that can fight is strong against it.")
	TrialNoElement = plain(phrase, "trialNoElement", "It has no element.")
	TrialWaveIsOn  = with2[int, int](info, "trialWaveIsOn", "Wave %d is on! You have %d s to clear it.")
	TrialCleared   = with2[int, string](reward, "trialCleared", "Wave %d is cleared, in %s.")
	TrialNewBest   = with2[*Notice, string](reward, "trialNewBest", "That is your best yet: %s in %s.")

	TrialOver     = with2[*Notice, *Notice](info, "trialOver", "%s Your run is over, with %s cleared.")
	TrialFell     = plain(phrase, "trialFell", "You have fallen.")
	TrialTimeUp   = plain(phrase, "trialTimeUp", "Time is up.")
	TrialLeft     = plain(phrase, "trialLeft", "You have left the arena.")
	TrialGivenUp  = plain(phrase, "trialGivenUp", "You have given up.")
	TrialJoined   = plain(phrase, "trialJoined", "You are no longer alone.")
	TrialWithdrew = plain(phrase, "trialWithdrew", "The trial has been taken away from here.")

	TrialUnranked   = plain(info, "trialUnranked", "Builders and admins keep their own best, but are not in the table that others see.")
	TrialTableHead  = with1[string](info, "trialTableHead", "The best of %s:")
	TrialTableEmpty = with1[string](info, "trialTableEmpty", "Nobody has cleared a wave of %s yet.")
	TrialTableRow   = with4[int, string, *Notice, *Notice](info, "trialTableRow", "%d. %s: %s %s")
	TrialWithPets   = with2[string, string](phrase, "trialWithPets", "in %s, with %s")
	TrialWithNoPet  = with1[string](phrase, "trialWithNoPet", "in %s, with no pet")

	BadTrialBest = plain(phrase, "badTrialBest", "a trial's best run is impossible, or there twice")

	oneWave   = plain(phrase, "oneWave", "1 wave")
	manyWaves = with1[int32](phrase, "manyWaves", "%d waves")
)

// Waves words a number of waves.
func Waves(n int32) *Notice {
	if n == 1 {
		return oneWave
	}
	return manyWaves(n)
}

// Stopwatch words a time as minutes, seconds and tenths.
func Stopwatch(millis int64) string {
	d := time.Duration(millis) * time.Millisecond
	return fmt.Sprintf("%d:%02d.%d", d/time.Minute, d%time.Minute/time.Second, millis%1000/100)
}
