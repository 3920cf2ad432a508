package notice

// Notices about riding.
var (
	Mounted          = with1[string](info, "mounted", "You climb onto %s.")
	Dismounted       = with1[string](info, "dismounted", "You get off %s.")
	DismountedToFend = with1[string](info, "dismountedToFend", "You are attacked, and jump off %s.")
	NoLongerRideable = with1[string](info, "noLongerRideable", "%s cannot be ridden any more, so you get off.")
	NoMountOut       = plain(refusal, "noMountOut", "You have no pet out to ride. Only large kinds can carry you.")
	NotRideable      = with1[string](refusal, "notRideable", "%s cannot be ridden. Only large kinds can carry you.")
	RideAnother      = with1[string](refusal, "rideAnother", "You have no mount out. To call one, type: /pet ride %s")
	MountInAFight    = plain(refusal, "mountInAFight", "You cannot mount during a fight.")
	MountInADuel     = plain(refusal, "mountInADuel", "You cannot mount during a duel.")
	MountWhileTaming = plain(refusal, "mountWhileTaming", "You cannot mount while you are taming.")
)
