package view

import (
	"math"

	"github.com/wildbond/wildbond/internal/packed"
	"github.com/wildbond/wildbond/shared/terrain"
)

// trail is how far behind an entity, to the west, east, north and south, it has
// been since its last beat, in units. A client may last have had it at any of those places.
type trail [4]uint8

// lost marks a trail that is too long to count, or that has left its level.
const lost = math.MaxUint8

func (t *trail) extend(step terrain.Point) {
	for i, way := range [...]int32{step.X, -step.X, step.Y, -step.Y} {
		if t[i] == lost || step.Z != 0 {
			way = lost
		}
		t[i] = uint8(min(max(int32(t[i])+way, 0), lost))
	}
}

// short reports whether a sample is enough to find the entity from anywhere on it.
func (t *trail) short() bool { return max(t[0], t[1], t[2], t[3]) <= packed.SampleReach }

// beat publishes what a slowed entity has done since its last one.
func (s *Stage) beat(slot int32, a *actor) {
	a.report = a.owed
	if a.owed&moved != 0 && a.trail.short() {
		a.report &^= moved
		s.samples[slot] = packed.SampleOf(a.at, a.facing)
		s.sampled.add(slot)
	}
	if a.report != 0 {
		s.reported.add(slot)
	}
	a.owed, a.trail, a.told = 0, trail{}, a.tick
}

// followPacked adds this tick's news of the entities that the client knows.
func (p *Pass) followPacked() {
	s := p.stage
	for i, live := range p.live {
		for slot := range slotsIn(i, live&s.changed[i]) {
			p.pack(slot, s.actors[slot].now)
		}
	}
	if !p.crowded {
		return
	}
	samples, last := p.changes.Samples, int32(0)
	for i, known := range p.known {
		slowed := known &^ p.live[i]
		for slot := range slotsIn(i, slowed&s.sampled[i]) {
			samples, last = s.samples[slot].AppendTo(samples, slot-last), slot
		}
		for slot := range slotsIn(i, slowed&s.reported[i]) {
			p.pack(slot, s.actors[slot].report)
		}
	}
	p.changes.Samples = samples
}

func (p *Pass) pack(slot int32, n news) {
	if n&restated != 0 {
		p.frame.AddFrame(&p.stage.details[slot].vitals)
		n &^= hurt
	}
	p.addChange(slot, n.fields())
}

// describePacked adds all that a client needs to follow an entity from this tick on.
func (p *Pass) describePacked(slot int32, live, introduce bool) {
	a, fields := &p.stage.actors[slot], packed.Place
	if live {
		fields |= packed.Course
	}
	if introduce {
		fields |= packed.Identity
	}
	if !p.known.has(slot) && a.foe == 0 && a.traits&isDetailed == 0 {
		fields |= packed.Health | packed.MaxHealth
	} else {
		p.addVitals(slot, introduce)
	}
	p.addChange(slot, fields)
}

func (p *Pass) addChange(slot int32, fields packed.Fields) {
	if slot == p.self {
		fields &^= packed.Place | packed.Course // a player's own movement is in Moved
	}
	if fields != 0 {
		a := &p.stage.actors[slot]
		change := packed.Change{Slot: slot, Fields: fields, ID: a.id, At: a.at, Step: a.step, Facing: a.facing, HP: a.hp, MaxHP: a.maxHP}
		p.changes.Data = change.AppendTo(p.changes.Data)
	}
}
