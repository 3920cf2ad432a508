package mob

import (
	"cmp"
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// unseenBlocks is a little past a view, whose edge is reviewed only twice a second.
	unseenBlocks = game.ViewDistance + 6
	// shyBlocks is how near a player is taken to be dealing with a creature.
	shyBlocks = 8
	// retrySeconds is the wait before a creature that could not leave tries again.
	retrySeconds = 15
	// walkEffort is the tiles that the search for a way between two haunts may take.
	walkEffort = 12000
)

// stay is where a creature with haunts is, or is going.
type stay struct {
	room   content.RoomID
	leaves world.Tick
	// goal is its place in the room while it is on the way there.
	goal  terrain.Point
	onWay bool
}

// departure is the last that any creature of a rule made from a haunt.
type departure struct {
	to content.RoomID
	at world.Tick
}

// Trail is what lies in a haunt that has no creature.
type Trail struct {
	Thing content.ThingID
	Room  *content.Room
	// To is the next haunt on the way to a creature, or nil while none is alive.
	To *content.Room
	// Seconds is how long ago one left, or +Inf if none has.
	Seconds float64
}

// Trails lists the trails on the map as they are now.
func (m *Manager) Trails() (trails []Trail) {
	for _, l := range m.loaders {
		if l.key.rule.Trail == "" || l.shut {
			continue
		}
		taken := m.haunted(l)
		for _, room := range l.territory.rooms {
			if !slices.Contains(taken, room.ID) {
				trails = append(trails, m.trailIn(l, room, taken))
			}
		}
	}
	return trails
}

// trailIn never leads to a dead end: where the creature that left is gone, it leads to the nearest other.
func (m *Manager) trailIn(l *loader, room *content.Room, taken []content.RoomID) Trail {
	t, at := Trail{Thing: l.key.rule.Trail, Room: room, Seconds: math.Inf(1)}, room.ID
	for range l.territory.rooms {
		if at = l.departures[at].to; slices.Contains(taken, at) {
			left := l.departures[room.ID]
			t.To, t.Seconds = m.world.Map.Room(left.to), float64(m.world.Tick-left.at)/motion.TicksPerSecond
			return t
		}
	}
	gap := func(other *content.Room) float64 { return other.Area.Center().DistanceTo(room.Area.Center()) }
	for _, other := range l.territory.rooms {
		if slices.Contains(taken, other.ID) && (t.To == nil || gap(other) < gap(t.To)) {
			t.To = other
		}
	}
	return t
}

// haunted lists the rooms that a loader's creatures are in, or on their way to.
func (m *Manager) haunted(l *loader) (rooms []content.RoomID) {
	for _, mind := range m.haunting.All() {
		if mind.loader == l {
			rooms = append(rooms, mind.stay.room)
		}
	}
	return rooms
}

// shuffledHaunts returns a loader's rooms at random, but those with no creature first.
func (m *Manager) shuffledHaunts(l *loader) []*content.Room {
	rooms, taken := slices.Clone(l.territory.rooms), m.haunted(l)
	m.world.Dice.Mobs.Shuffle(len(rooms), func(i, j int) { rooms[i], rooms[j] = rooms[j], rooms[i] })
	rank := func(r *content.Room) int { return min(slices.Index(taken, r.ID), 0) }
	slices.SortStableFunc(rooms, func(a, b *content.Room) int { return cmp.Compare(rank(a), rank(b)) })
	return rooms
}

// lair returns where to load a creature with haunts: out of every view, or else as far from the players as it can.
func (m *Manager) lair(l *loader) (at terrain.Point, in content.RoomID) {
	farthest := -1.0
	for _, room := range m.shuffledHaunts(l) {
		p, ok := m.placeIn(room, room.Area)
		if !ok {
			continue
		}
		if !m.watched(p) {
			return p, room.ID
		}
		gap := math.Inf(1)
		for _, player := range m.world.Players() {
			gap = min(gap, player.Body.At.GroundDistance(p))
		}
		if gap > farthest {
			at, in, farthest = p, room.ID, gap
		}
	}
	return at, in
}

// beginStay starts a stay of between half and one and a half times the rule's.
func (m *Manager) beginStay(e *world.Entity, mind *mind, room content.RoomID) {
	mind.stay = stay{room: room, leaves: m.world.Tick + world.Ticks(mind.loader.staySeconds*(0.5+m.world.Dice.Mobs.Float64()))}
	m.haunting.Set(e, mind)
}

func (m *Manager) watched(p terrain.Point) bool {
	return slices.ContainsFunc(m.world.Players(), func(player *world.Entity) bool { return world.Within(player.Body.At, p, unseenBlocks) })
}

// dealtWith reports whether somebody fights, tames, claims, has selected or stands by a creature.
func (m *Manager) dealtWith(e *world.Entity, mind *mind) bool {
	return m.engaged(e, mind) || m.combat.Claimant(e) != nil || slices.ContainsFunc(m.world.Players(), func(player *world.Entity) bool {
		return player.Distance(e) <= shyBlocks || m.selection.Of(player) == e
	})
}

// stepHaunts moves on the creatures whose stay is over, asleep or not.
func (m *Manager) stepHaunts() {
	for e, mind := range m.haunting.All() {
		switch s := &mind.stay; {
		case mind.loader == nil || !m.world.Due(e, lookInterval) || !s.onWay && m.world.Tick < s.leaves:
		case mind.orders.leader != nil || mind.orders.legs > 0 && (!s.onWay || mind.orders.goal != s.goal):
			// Its author's commands come first.
		case m.dealtWith(e, mind):
			if s.onWay && mind.orders.legs > 0 {
				m.order(e, mind, orders{})
			}
		case s.onWay:
			m.travel(e, mind)
		default:
			m.setOff(e, mind)
		}
	}
}

// setOff chooses the next haunt. One that cannot be walked to is left until nobody would see the jump.
func (m *Manager) setOff(e *world.Entity, mind *mind) {
	w, l, from := m.world, mind.loader, mind.stay.room
	mind.stay.leaves = w.Tick + world.Ticks(retrySeconds)
	rooms := m.shuffledHaunts(l)
	room := rooms[max(slices.IndexFunc(rooms, func(r *content.Room) bool { return r.ID != from }), 0)]
	goal, ok := m.placeIn(room, room.Area)
	if ok && (m.watched(e.Body.At) || m.watched(goal)) {
		_, ok = w.Router.Route(w.Ground, terrain.Trip{From: e.Body.At, To: goal, Effort: walkEffort}, nil)
		ok = ok && e.Template.Speed > 0
	}
	if ok {
		l.departures[from] = departure{room.ID, w.Tick}
		mind.stay = stay{room: room.ID, goal: goal, onWay: true}
		m.travel(e, mind)
	}
}

// travel walks while anybody could see, and skips the rest of the way.
func (m *Manager) travel(e *world.Entity, mind *mind) {
	s := mind.stay
	if !m.watched(e.Body.At) && !m.watched(s.goal) {
		m.world.Teleport(e, s.goal)
	}
	switch {
	case e.Body.At.GroundDistance(m.world.FreePlace(s.goal)) < 1:
		m.order(e, mind, orders{})
		m.beginStay(e, mind, s.room)
	case mind.orders.legs == 0:
		m.order(e, mind, orders{goal: s.goal, legs: errandLegs})
	}
}

// walkUnwatched keeps a creature going that is on its way into somebody's view, and would otherwise sleep.
func (m *Manager) walkUnwatched() {
	for e, mind := range m.haunting.All() {
		if mind.stay.onWay && mind.state == idle && e.Alive() && !m.pinned(e) && !slices.Contains(m.awake, e) {
			m.obey(e, mind)
		}
	}
}
