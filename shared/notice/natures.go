package notice

// Notices about quirks and shimmering.
var (
	QuirkRow       = with2[string, string](info, "quirkRow", "Quirk: %s. %s.")
	IdleQuirkRow   = with1[string](info, "idleQuirkRow", "Quirk: %s.")
	ItShimmers     = plain(info, "itShimmers", "It shimmers with a rare colour.")
	ShimmerNear    = with2[string, *Notice](reward, "shimmerNear", "A shimmering %s is near, to the %s!")
	PetFound       = with2[string, Goods](reward, "petFound", "%s has found something for you: %s.")
	WordShimmering = plain(phrase, "wordShimmering", "shimmering")
	WordQuirk      = plain(phrase, "wordQuirk", "quirk")
	NatureRow      = with1[*Notice](info, "natureRow", "– %s")
	WithNature     = with2[*Notice, *Notice](info, "withNature", "%s (%s)")
	NextMark       = with2[*Notice, *Notice](phrase, "nextMark", "%s, %s")
	HasNoNature    = with1[string](refusal, "hasNoNature", "%s cannot be tamed, so it has no quirks and does not shimmer.")
	TooManyQuirks  = with1[int](refusal, "tooManyQuirks", "A creature has at most %d quirks.")
)
