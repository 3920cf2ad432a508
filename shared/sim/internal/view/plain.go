package view

import (
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// glideTicks is how far a glide is behind the truth. With the client's own lag, it is under a second.
	glideTicks = 17
	// joinTicks is how long after a glide's course begins a live entity may be
	// moved onto it. The entity has gone on for that long, and must drift back.
	joinTicks = 5
	// fidget is how far, in blocks, an entity that has not come to rest may be from a glide that stands still.
	fidget = 0.5
)

// glide is how a slowed entity is shown to a client that knows only plain
// messages: it walks in straight lines to where it was a little while ago.
type glide struct {
	// tick is when it was last advanced, and course is as of then.
	tick   world.Tick
	course protocol.Course
	// due is when the course ends, or 0 at rest. lastMove and facing are the entity's.
	due, lastMove world.Tick
	facing        motion.Heading
	owesVitals    bool
	// turns and reports are set if this tick has a Course, in frame, or a Vitals.
	turns, reports bool
	frame          protocol.Frame
}

// publishPlain encodes an entity's plain courses, and reports whether its Vitals are needed too.
func (s *Stage) publishPlain(slot int32, a *actor) bool {
	d := s.details[slot]
	if a.now&turned != 0 {
		s.course = a.course()
		s.encode(&d.course, &s.course)
	}
	g, phase := &d.glide, world.Tick(slot)%glideTicks
	if g.turns = g.advance(a, phase); g.turns {
		s.encode(&g.frame, &g.course)
	}
	g.owesVitals = g.owesVitals || a.now&(hurt|restated) != 0
	g.reports = g.owesVitals && a.tick%glideTicks == phase
	if g.turns || g.reports {
		g.owesVitals, a.told = g.owesVitals && !g.reports, a.tick
		s.glided.add(slot)
	}
	return g.reports || a.now&hurt != 0
}

func (a *actor) course() protocol.Course {
	return protocol.Course{ID: a.id, At: a.at, Facing: a.facing, Step: a.step}
}

// advance reports whether the glide takes a new course on this tick.
func (g *glide) advance(a *actor, phase world.Tick) bool {
	now, atRest := a.tick, protocol.Course{ID: a.id, At: a.at, Facing: a.facing}
	if watched := g.tick == now-1; !watched || a.jumped() {
		g.tick, g.course, g.due, g.facing = now, atRest, 0, a.facing
		return false
	}
	g.tick, g.course.At = now, g.course.At.Add(g.course.Step)
	if a.step != (terrain.Point{}) || a.facing != g.facing {
		g.lastMove, g.facing = now, a.facing
		if g.due == 0 {
			g.due = now + phase // so that those who set off together are not told of together
		}
	}
	if now != g.due {
		return false
	}
	// It arrives glideTicks after the entity did.
	switch g.due = g.lastMove + glideTicks; {
	case g.due <= now:
		g.course, g.due = atRest, 0
	case a.at.Distance(g.course.At) > fidget:
		g.course.Facing, g.course.Step = a.facing, stepFor(a.at.Sub(g.course.At), g.due-now)
	case g.still():
		return false
	default:
		g.course.Step = terrain.Point{}
	}
	return true
}

func (g *glide) still() bool { return g.course.Step == terrain.Point{} }

func stepFor(way terrain.Point, ticks world.Tick) terrain.Point {
	n := int32(ticks)
	return terrain.Point{X: way.X / n, Y: way.Y / n, Z: way.Z / n}
}

// joinable reports whether a live entity can be moved onto the glide without a jump.
func (g *glide) joinable(a *actor) bool {
	if g.still() {
		return a.at.Distance(g.course.At) <= fidget
	}
	return g.due-a.tick > glideTicks-joinTicks
}

// followPlain adds this tick's news of the entities that the client knows.
func (p *Pass) followPlain() {
	s := p.stage
	for i, live := range p.live {
		for slot := range slotsIn(i, live&s.changed[i]) {
			// A player's own movement is in Moved.
			n, d := s.actors[slot].now, s.details[slot]
			p.share(n&turned != 0 && slot != p.self, &d.course)
			p.share(n&(hurt|restated) != 0, &d.plainVitals)
		}
		for slot := range slotsIn(i, p.known[i]&^live&s.glided[i]) {
			d := s.details[slot]
			p.share(d.glide.turns, &d.glide.frame)
			p.share(d.glide.reports, &d.plainVitals)
		}
	}
}

func (p *Pass) share(needed bool, shared *protocol.Frame) {
	if needed {
		p.frame.AddFrame(shared)
	}
}

// describePlain adds all that a client needs to follow an entity from this tick on.
func (p *Pass) describePlain(slot int32, live, introduce bool) {
	a, g := &p.stage.actors[slot], &p.stage.details[slot].glide
	p.course = a.course()
	if !live {
		p.course = g.course
		if p.live.has(slot) && !g.still() {
			// It makes for the end of the glide's course from where it is.
			p.course.At, p.course.Step = a.at, g.course.Step.Add(stepFor(g.course.At.Sub(a.at), g.due-a.tick))
		}
	}
	if slot != p.self {
		p.frame.Add(&p.course)
	}
	p.addVitals(slot, introduce)
}
