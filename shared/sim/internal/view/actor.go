package view

import (
	"slices"

	"github.com/wildbond/wildbond/internal/packed"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// longestStep is the move in one tick, in blocks, above which it is a teleport.
const longestStep = 3

// actor is an entity as it was last published. It fills one cache line, which
// is all that is read of an entity on most ticks.
type actor struct {
	at, step  terrain.Point
	id        game.ID
	hp, maxHP int32
	foe       game.ID
	// tick is when it was last published, told when it last had news for anybody,
	// and restyled is the entity's Restyled.
	tick, told, restyled world.Tick
	// history has a bit for each of the last 16 ticks on which it changed.
	history uint16
	facing  motion.Heading
	trail   trail
	// now is its news on this tick, owed its news since its last beat, and report
	// what this tick's beat has to tell besides a sample.
	now, owed, report news
	traits            traits
}

// news is what has changed about an entity. The first three are the packed fields that tell it.
type news uint8

const (
	moved  = news(packed.Place)
	turned = news(packed.Course)
	hurt   = news(packed.Health)
	// restated is any other change in its vitals, which takes a Vitals message.
	restated news = 1 << 7
)

func (n news) fields() packed.Fields { return packed.Fields(n &^ restated) }

type traits uint8

const (
	isMob traits = 1 << iota
	isInvisible
	// isPrivate is set for what is only for one player.
	isPrivate
	// isDetailed is set while it has effects, a tamer or a claimant.
	isDetailed
)

// detail is the part of a published entity that is seldom read.
type detail struct {
	entity   *world.Entity
	tamer    game.ID
	claimant string
	effects  []protocol.Effect
	// These are encoded on the ticks when somebody needs them.
	course, vitals, plainVitals protocol.Frame
	glide                       glide
}

// jumped reports whether the entity is not where its course would have put it.
func (a *actor) jumped() bool { return a.now&moved != 0 }

// publish brings an entity's published state up to this tick.
func (s *Stage) publish(e *world.Entity) {
	slot, now := e.Slot(), s.world.Tick
	a := &s.actors[slot]
	watched := a.tick == now-1
	if a.id != e.ID {
		*a, s.details[slot], watched = actor{id: e.ID}, &detail{entity: e}, false
		if e.IsMob() {
			a.traits |= isMob
		}
		if e.Invisible() {
			a.traits |= isInvisible
		}
		if e.OnlyFor != "" {
			a.traits |= isPrivate
		}
	} else if a.tick == now {
		return
	}
	a.tick, a.restyled, a.now, a.report, a.history = now, e.Restyled, 0, 0, a.history<<1
	a.move(e.Body, watched)
	s.updateVitals(e, a)

	if a.now != 0 {
		a.told, a.history = now, a.history|1
		s.changed.add(slot)
	}
	if a.jumped() || a.restyled >= now {
		s.sudden.add(slot)
		s.suddenList = append(s.suddenList, slot)
	}
	if a.owed != 0 && (now+world.Tick(slot))%packed.SampleTicks == 0 {
		s.beat(slot, a)
	}
	isRestated := (a.now|a.report)&restated != 0
	if isRestated {
		s.vitals = s.vitalsOf(slot, true)
		s.encode(&s.details[slot].vitals, &s.vitals)
	}
	if s.anyPlain && (s.publishPlain(slot, a) || isRestated) {
		s.vitals = s.vitalsOf(slot, false)
		s.encode(&s.details[slot].plainVitals, &s.vitals)
	}
}

func (a *actor) move(body motion.Body, watched bool) {
	step := body.At.Sub(a.at)
	still := step == terrain.Point{}
	switch {
	case !watched || !still && step.Distance(terrain.Point{}) > longestStep:
		a.now, step = moved|turned, terrain.Point{}
	case step != a.step || body.Facing != a.facing:
		a.now = turned
	}
	if !a.jumped() && (!still || body.Facing != a.facing) {
		a.owed |= moved
		a.trail.extend(step)
	}
	a.at, a.step, a.facing = body.At, step, body.Facing
}

func (s *Stage) updateVitals(e *world.Entity, a *actor) {
	if hp := int32(e.HP); hp != a.hp {
		a.hp, a.now = hp, a.now|hurt
	}
	foe, tamer := s.combat.Foe(e), s.combat.Tamer(e)
	if maxHP := int32(e.Stats.Health); maxHP != a.maxHP || world.IDOf(foe) != a.foe {
		a.maxHP, a.foe, a.now = maxHP, world.IDOf(foe), a.now|restated
	}
	if tamer != nil || len(e.Effects) > 0 || a.traits&isMob != 0 && s.combat.Claimant(e) != nil || a.traits&isDetailed != 0 {
		s.updateDetail(e, a, world.IDOf(tamer))
	}
	a.owed |= a.now & (hurt | restated)
	s.pinFor(foe, e)
	s.pinFor(tamer, e)
}

func (s *Stage) updateDetail(e *world.Entity, a *actor, tamer game.ID) {
	d, claimant := s.details[e.Slot()], ""
	if holder := s.combat.Claimant(e); holder != nil {
		claimant = holder.Name
	}
	if d.tamer == tamer && d.claimant == claimant &&
		slices.EqualFunc(d.effects, e.Effects, func(sent protocol.Effect, is world.Effect) bool { return sent == s.effect(is) }) {
		return
	}
	d.tamer, d.claimant, d.effects = tamer, claimant, d.effects[:0]
	for _, effect := range e.Effects {
		d.effects = append(d.effects, s.effect(effect))
	}
	a.now, a.traits = a.now|restated, a.traits&^isDetailed
	if tamer != 0 || claimant != "" || len(d.effects) > 0 {
		a.traits |= isDetailed
	}
}

func (s *Stage) effect(e world.Effect) protocol.Effect {
	return protocol.Effect{Ability: e.Ability, Type: e.Type, Ends: uint32(s.world.Tick + e.Left)}
}

// vitalsOf leaves the claimant out for a plain client, which is sent vitals at every blow and cannot read it.
func (s *Stage) vitalsOf(slot int32, packed bool) protocol.Vitals {
	a, d := &s.actors[slot], s.details[slot]
	vitals := protocol.Vitals{ID: a.id, HP: a.hp, MaxHP: a.maxHP, Foe: a.foe, Tamer: d.tamer, Effects: d.effects}
	if packed {
		vitals.Claimant = d.claimant
	}
	return vitals
}
