package lead

import (
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Goal is a place to go to, in blocks. Mob is set if that is a creature or a
// sack in view, and Portal if it is the way to another map.
type Goal struct {
	Pos    gmath.Vec
	Mob    protocol.ID
	Portal bool
}

// Compass finds the way. The zero Compass is ready.
type Compass struct {
	// met is where each kind of mob was last seen, which leads back to one that no loader places.
	met  map[sighting]gmath.Vec
	hunt hunt
}

type sighting struct {
	where content.MapID
	what  content.EntityID
}

// Next returns the goal of the newest quest that has one, or if no quest needs
// a place somebody who offers one. Call it every frame.
func (c *Compass) Next(s *replica.Snapshot) (Goal, bool) {
	if c.met == nil {
		c.met = map[sighting]gmath.Vec{}
	}
	for i := range s.Entities {
		if e := &s.Entities[i]; e.Kind == protocol.KindMob {
			c.met[sighting{s.Map.ID, e.Entity}] = e.Pos
		}
	}
	busy := false
	for _, progress := range Quests(s) {
		steps := Steps(progress, s)
		for _, o := range steps {
			busy = busy || !anywhereWithAPet(o, s)
			if goal, ok := c.find(o, s); ok {
				return goal, true
			}
		}
		if slices.ContainsFunc(steps, Anywhere) {
			return Goal{}, false // a cue points at its button
		}
	}
	if busy {
		return Goal{}, false
	}
	if goal, ok := c.findMob(newsBearers(s), s); ok {
		return goal, true
	}
	return nearest(s, func(e *replica.Entity) bool { return s.MarkerOver(e.Appear) == protocol.QuestAvailable })
}

// newsBearers returns the mobs with a quest on offer, but for those that only repeat one.
// Daily and weekly quests are no news, or a notice board would draw the needle from the story.
func newsBearers(s *replica.Snapshot) (givers []content.EntityID) {
	for _, marker := range s.Quests.Markers {
		for id, quest := range s.Catalog.Quests {
			if marker.State == protocol.QuestAvailable && quest.Giver == marker.Entity && !quest.Repeat.Periodic() &&
				quest.MinLevel <= int(s.You.Level) && !slices.Contains(s.Quests.Done, id) {
				givers = append(givers, marker.Entity)
				break
			}
		}
	}
	return givers
}

func (c *Compass) find(o content.Objective, s *replica.Snapshot) (Goal, bool) {
	switch {
	case Anywhere(o) || anywhereWithAPet(o, s):
		return Goal{}, false
	case o.Type == content.ObjectiveStore || o.Type == content.ObjectiveBreed:
		return c.findMob(s.Catalog.Directions.Keepers, s)
	case o.Type == content.ObjectiveRide || o.Type == content.ObjectiveEvolve:
		return c.findMob(easilyTamed(s, func(e content.GuideEntry) bool { return suits(o, e.Form, s) }), s)
	case o.Type == content.ObjectiveOwn:
		return c.findMob(easilyTamed(s, func(e content.GuideEntry) bool { return !s.Collection.Owns(e.Form) }), s)
	case o.Element != "":
		return c.findMob(easilyTamed(s, func(e content.GuideEntry) bool { return s.Catalog.Entities[e.Mob].Element == o.Element }), s)
	case o.Type == content.ObjectiveOutmatch && o.Mob == "":
		return c.findMob(outmatched(s), s)
	case o.Type == content.ObjectiveTrial && (o.Mob == "" || s.Trial.Run.Wave > 0):
		return Goal{}, false
	case o.Type == content.ObjectiveVisit:
		return wayTo([]content.RoomID{o.Room}, s)
	case o.Type == content.ObjectiveCollect || o.Type == content.ObjectiveDeliver && carried(o.Item, s) < o.Count:
		if goal, ok := c.findItem(o.Item, s); ok || o.Type == content.ObjectiveCollect {
			return goal, ok
		}
	case o.Mob == "":
		return c.findMob(tameable(s), s)
	}
	return c.findMob([]content.EntityID{o.Mob}, s)
}

func carried(item content.ItemID, s *replica.Snapshot) (count int) {
	for _, stack := range s.Bag {
		if stack.Item == item {
			count += int(stack.Count)
		}
	}
	return count
}

func tameable(s *replica.Snapshot) (kinds []content.EntityID) {
	for _, entry := range s.Catalog.Guide {
		kinds = append(kinds, entry.Mob)
	}
	return kinds
}

// easilyTamed returns the wanted creatures that need no bait, skill or party, are not above the player's level, and are always about.
func easilyTamed(s *replica.Snapshot, wanted func(content.GuideEntry) bool) (kinds []content.EntityID) {
	for _, entry := range s.Catalog.Guide {
		if !entry.Rare && !entry.Bond && entry.Level <= int(s.You.Level) && entry.Hours == "" && wanted(entry) {
			kinds = append(kinds, entry.Mob)
		}
	}
	return kinds
}

// outmatched returns the mobs against which the pet that is out is strong.
func outmatched(s *replica.Snapshot) (kinds []content.EntityID) {
	out := slices.IndexFunc(s.Roster.Pets, func(p protocol.Pet) bool { return p.ID == s.Roster.Active })
	for id, e := range s.Catalog.Entities {
		if out >= 0 && s.Catalog.Elements.Matchup(s.Roster.Pets[out].Element, e.Element) == content.MatchupStrong {
			kinds = append(kinds, id)
		}
	}
	slices.Sort(kinds)
	return kinds
}

// findItem leads to a sack that is named for an item, or else to a mob that has it.
func (c *Compass) findItem(id content.ItemID, s *replica.Snapshot) (Goal, bool) {
	item := s.Catalog.Items[id]
	if goal, ok := nearest(s, func(e *replica.Entity) bool {
		return e.Kind == protocol.KindLoot && item != nil && strings.Contains(e.Name, item.Name)
	}); ok {
		return goal, true
	}
	return c.findMob(s.Catalog.Directions.Sources[id], s)
}

// findMob leads to a mob of one of the kinds: the target, the nearest in view, or where they live.
func (c *Compass) findMob(kinds []content.EntityID, s *replica.Snapshot) (Goal, bool) {
	wanted := func(e protocol.Appear) bool { return e.Kind == protocol.KindMob && slices.Contains(kinds, e.Entity) }
	if target, ok := s.Entity(s.Target.ID); ok && wanted(target.Appear) {
		return Goal{Pos: target.Pos, Mob: target.ID}, true
	}
	if goal, ok := nearest(s, func(e *replica.Entity) bool { return wanted(e.Appear) && (!hunted(e.Entity, s) || found(e, s)) }); ok {
		return goal, true
	}
	var homes, haunts []content.RoomID
	for _, kind := range kinds {
		if rooms := s.Catalog.Directions.Homes[kind]; hunted(kind, s) {
			haunts = append(haunts, rooms...)
		} else {
			homes = append(homes, rooms...)
		}
	}
	if goal, ok := wayTo(homes, s); ok {
		return goal, true
	}
	if len(haunts) > 0 {
		return c.hunt.next(haunts, s)
	}
	for _, kind := range kinds {
		if place, ok := c.met[sighting{s.Map.ID, kind}]; ok {
			return Goal{Pos: place}, true
		}
	}
	return Goal{}, false
}

func nearest(s *replica.Snapshot, wanted func(*replica.Entity) bool) (Goal, bool) {
	var goals []Goal
	for i := range s.Entities {
		if e := &s.Entities[i]; wanted(e) {
			goals = append(goals, Goal{Pos: e.Pos, Mob: e.ID})
		}
	}
	return closest(goals, s)
}
