// Package deed decides what a click or the one action button does to an entity. It needs no display.
package deed

import (
	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// The reaches of a deed that has no target, in blocks.
const lootNearby, talkNearby, foeNearby = 4, 4, 7

// Kind is what one button does, whichever fits the moment.
type Kind uint8

// The kinds.
const (
	None Kind = iota
	Attack
	Stop
	Talk
	Loot
	Use // a thing or scenery
)

// Deed is the fitting thing to do, and to whom.
type Deed struct {
	Kind Kind
	To   replica.Entity
}

// Attackable reports whether an entity is a mob that can be fought.
func Attackable(e replica.Entity) bool {
	return e.Kind == protocol.KindMob && e.Attitude != protocol.Friendly && !e.Scenery
}

// Talks reports whether a right-click talks to an entity instead of attacking it.
func Talks(e replica.Entity, you protocol.ID) bool {
	peaceful := e.Attitude == protocol.Neutral && (e.Foe == 0 || e.Foe != you)
	return e.Kind == protocol.KindMob && (e.Attitude == protocol.Friendly || e.Services != 0 && peaceful)
}

// On returns what fits an entity.
func On(e replica.Entity, s *replica.Snapshot) Deed {
	switch {
	case e.Kind == protocol.KindLoot:
		return Deed{Loot, e}
	case e.Scenery:
		return Deed{Use, e}
	case Talks(e, s.You.ID):
		return Deed{Talk, e}
	case e.ID == s.Status.Attacking:
		return Deed{Stop, e}
	case Attackable(e):
		return Deed{Attack, e}
	}
	return Deed{}
}

// Fitting goes by the target, and else by what is near: whoever attacks the player, loot, a
// thing at hand, somebody to talk to, a creature. A friend who was left behind is no target to it.
func Fitting(s *replica.Snapshot) Deed {
	if s.You.HasFallen() {
		return Deed{}
	}
	distance := func(e *replica.Entity) float64 { return e.Pos.DistanceTo(s.You.Pos) }
	if target, ok := s.Entity(s.Target.ID); ok {
		if deed := On(target, s); deed.Kind != None && (deed.Kind != Talk || distance(&target) <= foeNearby) {
			return deed
		}
	}
	nearest := func(kind Kind, reach float64, foesOnly bool) (found Deed) {
		for i := range s.Entities {
			e := &s.Entities[i]
			if distance(e) > reach || foesOnly && e.Foe != s.You.ID {
				continue
			}
			if deed := On(*e, s); deed.Kind == kind {
				found, reach = deed, distance(e)
			}
		}
		return found
	}
	var thing Deed
	if e, ok := lead.AtHand(s); ok {
		if _, usable := lead.Verb(&e); usable {
			thing = Deed{Use, e}
		}
	}
	for _, deed := range []Deed{nearest(Attack, foeNearby, true), nearest(Loot, lootNearby, false), thing, nearest(Talk, talkNearby, false)} {
		if deed.Kind != None {
			return deed
		}
	}
	return nearest(Attack, foeNearby, false)
}
