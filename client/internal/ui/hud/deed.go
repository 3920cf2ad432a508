package hud

import (
	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// The reaches of a deed that has no target, in blocks.
const lootNearby, talkNearby, foeNearby = 4, 4, 7

// DeedKind is what one button does, whichever fits the moment.
type DeedKind uint8

// The kinds.
const (
	NoDeed DeedKind = iota
	DeedAttack
	DeedStop
	DeedTalk
	DeedLoot
	DeedUse // a thing or scenery
)

// Deed is the fitting thing to do, and to whom.
type Deed struct {
	Kind DeedKind
	To   replica.Entity
}

// Attackable reports whether an entity is a mob that can be fought.
func Attackable(e replica.Entity) bool {
	return e.Kind == protocol.KindMob && e.Attitude != protocol.Friendly && !e.Scenery
}

// DeedOn returns what fits an entity.
func DeedOn(e replica.Entity, s *replica.Snapshot) Deed {
	switch {
	case e.Kind == protocol.KindLoot:
		return Deed{DeedLoot, e}
	case e.Scenery:
		return Deed{DeedUse, e}
	case Talks(e, s.You.ID):
		return Deed{DeedTalk, e}
	case e.ID == s.Status.Attacking:
		return Deed{DeedStop, e}
	case Attackable(e):
		return Deed{DeedAttack, e}
	}
	return Deed{}
}

// FittingDeed goes by the target, and else by what is near: whoever attacks the player, loot, a
// thing at hand, somebody to talk to, a creature. A friend who was left behind is no target to it.
func FittingDeed(s *replica.Snapshot) Deed {
	if s.You.HasFallen() {
		return Deed{}
	}
	distance := func(e *replica.Entity) float64 { return e.Pos.DistanceTo(s.You.Pos) }
	if target, ok := s.Entity(s.Target.ID); ok {
		if deed := DeedOn(target, s); deed.Kind != NoDeed && (deed.Kind != DeedTalk || distance(&target) <= foeNearby) {
			return deed
		}
	}
	nearest := func(kind DeedKind, reach float64, foesOnly bool) (found Deed) {
		for i := range s.Entities {
			e := &s.Entities[i]
			if distance(e) > reach || foesOnly && e.Foe != s.You.ID {
				continue
			}
			if deed := DeedOn(*e, s); deed.Kind == kind {
				found, reach = deed, distance(e)
			}
		}
		return found
	}
	var thing Deed
	if e, ok := lead.AtHand(s); ok {
		if _, usable := lead.Verb(&e); usable {
			thing = Deed{DeedUse, e}
		}
	}
	for _, deed := range []Deed{nearest(DeedAttack, foeNearby, true), nearest(DeedLoot, lootNearby, false), thing, nearest(DeedTalk, talkNearby, false)} {
		if deed.Kind != NoDeed {
			return deed
		}
	}
	return nearest(DeedAttack, foeNearby, false)
}
