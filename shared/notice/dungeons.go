package notice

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
