package notice

// Notices about things on a map, and the trails of creatures.
var (
	NothingToUse    = plain(refusal, "nothingToUse", "There is nothing here to use.")
	NoSuchThing     = with1[string](refusal, "noSuchThing", "You see no %q to use.")
	ThingTooFar     = with1[string](refusal, "thingTooFar", "The %s is too far away.")
	ThingBehindWall = with1[string](refusal, "thingBehindWall", "Something stands between you and the %s.")
	LandToUse       = with1[string](refusal, "landToUse", "Land first, to reach the %s.")
	ThingRefuses    = with1[string](refusal, "thingRefuses", "You cannot use the %s now.")
	ThingEmptied    = with1[string](refusal, "thingEmptied", "You have already emptied the %s.")
	BushBare        = with2[string, *Notice](refusal, "bushBare", "The %s is bare. It grows back in %s.")
	RegrowSeconds   = with1[int](phrase, "regrowSeconds", "%d s")
	RegrowMinutes   = with1[int](phrase, "regrowMinutes", "%d min")
	RegrowHours     = with1[int](phrase, "regrowHours", "%d h")
	ThingStays      = plain(refusal, "thingStays", "A thing stays until it is taken out of the content.")
	Found           = with1[Goods](reward, "found", "You find %s.")
	FoundGold       = with1[Gold](reward, "foundGold", "You find %d gold.")
	FoundNothing    = with1[string](info, "foundNothing", "You find nothing in the %s.")
	LeverOn         = with1[string](info, "leverOn", "You pull the %s.")
	LeverOff        = with1[string](info, "leverOff", "You push the %s back.")

	TrailTold   = with2[Prose, *Notice](phrase, "trailTold", "%s %s")
	TrailFresh  = with1[*Notice](phrase, "trailFresh", "The trail is fresh, and leads %s.")
	TrailRecent = with1[*Notice](phrase, "trailRecent", "The trail is some minutes old, and leads %s.")
	TrailOld    = with1[*Notice](phrase, "trailOld", "The trail is old, and leads %s.")
	TrailCold   = plain(phrase, "trailCold", "The trail has gone cold. Nothing is about just now.")

	// Bearings go clockwise from the east.
	Bearings = [...]*Notice{
		plain(phrase, "east", "east"), plain(phrase, "southEast", "south-east"), plain(phrase, "south", "south"), plain(phrase, "southWest", "south-west"),
		plain(phrase, "west", "west"), plain(phrase, "northWest", "north-west"), plain(phrase, "north", "north"), plain(phrase, "northEast", "north-east"),
	}
)
