package notice

// Notices about pet duels.
var (
	NotDuelling     = plain(refusal, "notDuelling", "You are not in a duel. Type /duel NAME to challenge somebody.")
	AlreadyDuelling = plain(refusal, "alreadyDuelling", "You are already in a duel. Type /duel yield to give it up.")
	BusyDuelling    = with1[string](refusal, "busyDuelling", "%s is in another duel.")
	DuelNeedsPet    = plain(refusal, "duelNeedsPet", "Summon a pet to duel with first.")
	RivalNeedsPet   = with1[string](refusal, "rivalNeedsPet", "%s has no pet out.")
	TooFarToDuel    = with2[string, float64](refusal, "tooFarToDuel", "%s is too far away for a duel. Come within %g blocks.")
	DuelInTheAir    = plain(refusal, "duelInTheAir", "You must both be on the ground for a duel.")
	DuelInAFight    = plain(refusal, "duelInAFight", "Finish your fight before you duel.")
	RivalInAFight   = with1[string](refusal, "rivalInAFight", "%s is in a fight.")
	UnsafeForDuel   = with1[string](refusal, "unsafeForDuel", "It is not safe to duel here: %s is too near.")

	DuelBegins = with4[*Notice, *Notice, int, int](info, "duelBegins",
		"%s faces %s, both at level %d. The duel begins in %d s. Nobody can lose anything; /duel yield gives up.")
	DuelFight      = plain(info, "duelFight", "Fight!")
	ChallengeEnded = plain(info, "challengeEnded", "You are no longer asking for a duel.")

	DuelWon       = with2[*Notice, *Notice](info, "duelWon", "%s wins the duel: %s.")
	DuelDrawn     = plain(info, "duelDrawn", "The duel is a draw.")
	DuelCalledOff = with1[*Notice](info, "duelCalledOff", "The duel is off: %s.")

	PetOf        = with2[string, string](phrase, "petOf", "%s's %s")
	KnockedOut   = with1[*Notice](phrase, "knockedOut", "%s is knocked out")
	TimeIsUp     = with1[*Notice](phrase, "timeIsUp", "time is up, and %s is the more hurt")
	Yields       = with1[string](phrase, "yields", "%s yields")
	WalkedOff    = with1[string](phrase, "walkedOff", "%s has walked off")
	PetWithdrawn = with1[*Notice](phrase, "petWithdrawn", "%s is withdrawn")
	InARealFight = with1[string](phrase, "inARealFight", "%s is in a real fight")
	WorldChanged = plain(phrase, "worldChanged", "the world has been updated")
)
