package notice

// Notices about elements.
var (
	ElementOf      = with1[string](info, "elementOf", "Its element is %s.")
	ElementWeakTo  = with2[string, string](info, "elementWeakTo", "Its element is %s, which is weak to %s.")
	PetIsStrong    = with1[string](info, "petIsStrong", "%s is strong against it.")
	PetIsWeak      = with1[string](info, "petIsWeak", "%s is weak against it.")
	StrongInRoster = with1[string](info, "strongInRoster", "Strong against it in your roster: %s.")
)
