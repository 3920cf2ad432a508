// Package lead works out what a player's quests ask for next, and where. It needs no display.
package lead

import (
	"iter"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Unmet yields every objective that is still open, in the tracker's order.
func Unmet(s *replica.Snapshot) iter.Seq[content.Objective] {
	return func(yield func(content.Objective) bool) {
		for _, progress := range s.Quests.Active {
			for _, o := range unmetOf(progress, s) {
				if !yield(o) {
					return
				}
			}
		}
	}
}

func unmetOf(progress protocol.QuestProgress, s *replica.Snapshot) (open []content.Objective) {
	quest := s.Catalog.Quests[progress.Quest]
	if quest == nil {
		return nil
	}
	for i, o := range quest.Objectives {
		if i >= len(progress.Counts) || int(progress.Counts[i]) < o.Count {
			open = append(open, o)
		}
	}
	return open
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
	if i := slices.IndexFunc(s.Map.Rooms, func(r content.Room) bool { return r.ID == o.Room }); i >= 0 {
		return s.Map.Rooms[i], true
	}
	return content.Room{}, false
}

// Goal is a place to go to, in blocks. Mob is set if that is a creature in view.
type Goal struct {
	Pos gmath.Vec
	Mob protocol.ID
}

// Compass finds the way. The zero Compass is ready.
type Compass struct {
	// met is where each kind of mob was last seen, which leads back to a giver who is out of view.
	met map[sighting]gmath.Vec
}

type sighting struct {
	where content.MapID
	what  content.EntityID
}

// Next returns the goal of the first quest that has one, or with no quest under
// way the nearest mob in view that offers one. Call it every frame.
func (c *Compass) Next(s *replica.Snapshot) (Goal, bool) {
	if c.met == nil {
		c.met = map[sighting]gmath.Vec{}
	}
	for i := range s.Entities {
		if e := &s.Entities[i]; e.Kind == protocol.KindMob {
			c.met[sighting{s.Map.ID, e.Entity}] = e.Pos
		}
	}
	for _, progress := range s.Quests.Active {
		open := unmetOf(progress, s)
		if quest := s.Catalog.Quests[progress.Quest]; quest != nil && progress.Ready {
			open = []content.Objective{{Type: content.ObjectiveTalk, Mob: quest.Receiver()}}
		}
		for _, o := range open {
			if goal, ok := c.find(o, s); ok {
				return goal, true
			}
		}
	}
	if len(s.Quests.Active) > 0 {
		return Goal{}, false
	}
	return nearest(s, func(e protocol.Appear) bool { return s.MarkerOver(e) == protocol.QuestAvailable })
}

func (c *Compass) find(o content.Objective, s *replica.Snapshot) (Goal, bool) {
	if o.Type == content.ObjectiveVisit {
		if room, ok := RoomOf(o, s); ok {
			return Goal{Pos: room.Area.Center()}, true
		}
		if len(s.Map.Portals) == 1 {
			return Goal{Pos: s.Map.Portals[0].Area.Center()}, true
		}
		return Goal{}, false
	}
	if target, ok := s.Entity(s.Target.ID); ok && Counts(o, target.Appear) {
		return Goal{target.Pos, target.ID}, true
	}
	if goal, ok := nearest(s, func(e protocol.Appear) bool { return Counts(o, e) }); ok {
		return goal, true
	}
	if home, ok := homeOf(o.Mob, s); ok {
		return Goal{Pos: home}, true
	}
	place, ok := c.met[sighting{s.Map.ID, o.Mob}]
	return Goal{Pos: place}, ok
}

func nearest(s *replica.Snapshot, wanted func(protocol.Appear) bool) (goal Goal, ok bool) {
	for i := range s.Entities {
		if e := &s.Entities[i]; wanted(e.Appear) && (!ok || e.Pos.DistanceTo(s.You.Pos) < goal.Pos.DistanceTo(s.You.Pos)) {
			goal, ok = Goal{e.Pos, e.ID}, true
		}
	}
	return goal, ok
}

// homeOf returns the middle of a room of this map in which the field guide places a creature.
func homeOf(mob content.EntityID, s *replica.Snapshot) (gmath.Vec, bool) {
	i := slices.IndexFunc(s.Catalog.Guide, func(e content.GuideEntry) bool { return e.Mob == mob })
	if i < 0 {
		return gmath.Vec{}, false
	}
	for _, home := range s.Catalog.Guide[i].Homes {
		for _, room := range s.Map.Rooms {
			if home.Map == s.Map.Name && slices.Contains(home.Rooms, room.Title) {
				return room.Area.Center(), true
			}
		}
	}
	return gmath.Vec{}, false
}
