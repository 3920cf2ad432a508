package lead

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

// handReach is how near a thing must be for the interact key, in blocks.
const handReach = 2.5

// AtHand returns the thing or scenery that the interact key would use.
func AtHand(s *replica.Snapshot) (found replica.Entity, ok bool) {
	if s.Catalog == nil || s.You.HasFallen() {
		return found, false
	}
	reach := min(handReach, s.Catalog.Rules.TalkRange)
	for i := range s.Entities {
		if e := &s.Entities[i]; e.Scenery && e.Pos.DistanceTo(s.You.Pos) <= reach {
			found, ok, reach = *e, true, e.Pos.DistanceTo(s.You.Pos)
		}
	}
	return found, ok
}

// Verb says what using a thing or scenery does, or else what has become of it.
func Verb(e *replica.Entity) (word string, usable bool) {
	switch {
	case e.Thing == content.ThingChest && e.Used:
		return "empty", false
	case e.Thing == content.ThingBush && e.Used:
		return "growing back", false
	case e.Thing == content.ThingChest:
		return "Open", true
	case e.Thing == content.ThingBush:
		return "Pick", true
	case e.Thing == content.ThingLever && e.Used:
		return "Push", true
	case e.Thing == content.ThingLever:
		return "Pull", true
	case e.Thing == content.ThingSign:
		return "Read", true
	}
	return "Look at", true
}
