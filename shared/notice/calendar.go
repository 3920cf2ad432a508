package notice

// Notices about the clock and events.
var (
	TimeByDay         = with2[int, int](info, "timeByDay", "It is %02d:%02d.")
	TimeAtNight       = with2[int, int](info, "timeAtNight", "It is %02d:%02d, and night.")
	TimeSet           = with2[int, int](info, "timeSet", "The time is now %02d:%02d, on every map.")
	NotATime          = with1[string](refusal, "notATime", "A time is from 00:00 to 23:59, not %q.")
	EventOn           = with1[string](reward, "eventOn", "%s is on!")
	EventOnWithBanner = with2[string, Prose](reward, "eventOnWithBanner", "%s is on! %s")
	EventOver         = with1[string](info, "eventOver", "%s is over.")
)
