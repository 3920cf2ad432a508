// Package lead works out what a player's quests ask for next, and where. It needs no display.
package lead

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Quests returns the quests under way, the newest first. The tracker, the needle
// and the cues all follow the first, so that they never disagree.
func Quests(s *replica.Snapshot) []protocol.QuestProgress {
	known := slices.DeleteFunc(slices.Clone(s.Quests.Active), func(p protocol.QuestProgress) bool { return s.Catalog.Quests[p.Quest] == nil })
	slices.SortStableFunc(known, func(a, b protocol.QuestProgress) int { return cmp.Compare(b.Order, a.Order) })
	return known
}

// Steps returns what is left to do for one of Quests. Handing it in, and asking
// for a lost item, are each a talk.
func Steps(progress protocol.QuestProgress, s *replica.Snapshot) (steps []content.Objective) {
	quest := s.Catalog.Quests[progress.Quest]
	switch {
	case progress.Ready:
		return []content.Objective{{Type: content.ObjectiveTalk, Mob: quest.Receiver()}}
	case progress.Lost != "":
		return []content.Objective{{Type: content.ObjectiveTalk, Mob: quest.Giver}}
	}
	for i, o := range quest.Objectives {
		if i >= len(progress.Counts) || int(progress.Counts[i]) < o.Count {
			steps = append(steps, o)
		}
	}
	return steps
}

// Anywhere reports whether an objective is met with a button, wherever the player is.
func Anywhere(o content.Objective) bool {
	return o.Type == content.ObjectiveFly || o.Type == content.ObjectiveEditLayout
}

// anywhereWithAPet reports whether an objective has no place once the player has the pet for it. The needle then follows another quest.
func anywhereWithAPet(o content.Objective, s *replica.Snapshot) bool {
	switch o.Type {
	case content.ObjectiveOrder, content.ObjectivePerfectOrder, content.ObjectiveHatch:
		return true
	case content.ObjectiveRide, content.ObjectiveEvolve:
		return slices.ContainsFunc(s.Roster.Pets, func(p protocol.Pet) bool { return suits(o, p.Entity, s) })
	}
	return false
}

// suits reports whether a form of pet can be ridden, now or later, or can evolve, as an objective asks.
func suits(o content.Objective, form content.EntityID, s *replica.Snapshot) bool {
	ways := s.Catalog.Forms[form].Evolves
	if o.Type == content.ObjectiveEvolve {
		return len(ways) > 0
	}
	return s.Catalog.Entities[form].Rideable || slices.ContainsFunc(ways, func(way content.Evolution) bool { return suits(o, way.Into, s) })
}

// Counts reports whether a creature is one that an objective asks for.
func Counts(o content.Objective, e protocol.Appear) bool {
	if e.Kind != protocol.KindMob {
		return false
	}
	return o.Mob != "" && e.Entity == o.Mob || o.Mob == "" && o.Type == content.ObjectiveTame && e.Tameable
}

// RoomOf returns the room that an objective asks for, if it is on the player's map.
func RoomOf(o content.Objective, s *replica.Snapshot) (content.Room, bool) {
	if room := s.Map.Room(o.Room); room != nil {
		return *room, true
	}
	return content.Room{}, false
}
