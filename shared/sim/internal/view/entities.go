package view

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// What walks into or out of view is noticed at a review, which comes this often.
const reviewTicks = 10

// addEntities adds what has changed around a player since their last frame,
// which need not have been on the last tick.
func (p *Pass) addEntities() {
	s := p.stage
	fit(len(s.actors), &p.known, &p.live, &p.seen, &p.wanted)
	p.changes.Data, p.changes.Samples = p.changes.Data[:0], p.changes.Samples[:0]
	switch {
	case !p.inStep:
	case p.Packed:
		p.followPacked()
	default:
		p.followPlain()
	}
	if p.reviewDue() {
		p.review()
	} else {
		p.noticeSudden()
	}
	if p.Packed {
		p.frame.Add(&p.changes)
	}
}

// reviewDue does not let a client's Syncs bring on the long reviews of a crowd.
func (p *Pass) reviewDue() bool {
	return !p.inStep || p.reconsidered || p.stage.actors[p.self].jumped() ||
		p.stage.world.Due(p.player, reviewTicks) || p.Sync != nil && !p.crowded
}

// review looks at everything near, and decides what is in view and what is live.
func (p *Pass) review() {
	s := p.stage
	clear(p.seen)
	clear(p.spent[:])
	p.candidates = p.candidates[:0]
	centre, hidden := p.player.Body.At, p.hidden()
	for cell := range s.world.Cells(centre, game.ViewDistance) {
		for _, slot := range s.world.SlotsIn(cell) {
			if a := s.published(slot); a != nil && inView(centre, a.at) && (a.traits&hidden == 0 || p.owns(slot)) {
				p.consider(slot, a, a.at.Sub(centre))
			}
		}
	}
	if p.pet.Present() {
		p.seen.add(p.pet.Slot())
	}
	p.choose()

	for i, seen := range p.seen {
		if p.inStep && !p.reconsidered {
			seen &= ^p.known[i] | (p.wanted[i] ^ p.live[i]) | s.sudden[i]
		}
		for slot := range slotsIn(i, seen) {
			p.keep(slot, p.wanted.has(slot))
		}
	}
	for i, known := range p.known {
		for slot := range slotsIn(i, known&^p.seen[i]) {
			p.drop(slot, s.actors[slot].id)
		}
	}
}

// noticeSudden deals with what cannot wait for a review.
func (p *Pass) noticeSudden() {
	for _, slot := range p.stage.suddenList {
		if p.visible(slot) {
			p.keep(slot, !p.crowded || p.live.has(slot) || slices.Contains(p.pins, slot))
		} else if p.known.has(slot) {
			p.drop(slot, p.stage.actors[slot].id)
		}
	}
	for _, slot := range p.pins {
		if !p.live.has(slot) && p.visible(slot) {
			p.keep(slot, true)
		}
	}
}

// published returns the actor in a slot, or nil if it has not been published on this tick.
func (s *Stage) published(slot int32) *actor {
	if int(slot) >= len(s.actors) || s.actors[slot].tick != s.world.Tick || s.actors[slot].id == 0 {
		return nil
	}
	return &s.actors[slot]
}

// hidden returns the traits of what the player is not told of, unless they own it.
func (p *Pass) hidden() traits {
	if p.player.Role.Builds() {
		return isPrivate
	}
	return isPrivate | isInvisible
}

func (p *Pass) owns(slot int32) bool { return p.stage.details[slot].entity.OnlyFor == p.player.Name }

func (p *Pass) visible(slot int32) bool {
	a := p.stage.published(slot)
	return a != nil && (inView(p.player.Body.At, a.at) && (a.traits&p.hidden() == 0 || p.owns(slot)) || a.id == world.IDOf(p.pet))
}

func inView(centre, p terrain.Point) bool {
	const reach = game.ViewDistance * terrain.Block
	return uint32(p.X-centre.X+reach) <= 2*reach && uint32(p.Y-centre.Y+reach) <= 2*reach
}

// keep has the client know an entity, live or slowed, and adds whatever that takes.
func (p *Pass) keep(slot int32, live bool) {
	s := p.stage
	a, wasLive := &s.actors[slot], p.live.has(slot)
	if g := &s.details[slot].glide; !live && !p.Packed {
		live = g.tick != a.tick || wasLive && !g.joinable(a)
	}
	// Attitudes follow standings.
	introduce := !p.known.has(slot) || a.restyled > p.lastTick || p.reconsidered && a.traits&isMob != 0
	behind := !p.inStep && a.told > p.lastTick || !wasLive && a.jumped()
	if !introduce && !behind && live == wasLive {
		return
	}
	if introduce {
		p.appear = s.appearance(s.details[slot].entity, p.player)
		p.frame.Add(&p.appear)
		p.gone = slices.DeleteFunc(p.gone, func(id game.ID) bool { return id == a.id })
	}
	if p.Packed {
		p.describePacked(slot, live, introduce)
	} else {
		p.describePlain(slot, live, introduce)
	}
	p.known.add(slot)
	if p.live.remove(slot); live {
		p.live.add(slot)
	}
}

// addVitals adds an entity's vitals, unless the client is sure to have them.
func (p *Pass) addVitals(slot int32, introduce bool) {
	a := &p.stage.actors[slot]
	owed := a.owed&(hurt|restated) != 0
	if !p.Packed {
		owed = p.stage.details[slot].glide.owesVitals
	}
	if introduce || !p.inStep || owed && !p.live.has(slot) {
		p.vitals = p.stage.vitalsOf(slot, p.Packed)
		p.frame.Add(&p.vitals)
	}
}

func (v *Screen) drop(slot int32, id game.ID) {
	v.known.remove(slot)
	v.live.remove(slot)
	v.gone = append(v.gone, id)
}

// addVanishings keeps an entity on screen until the player has seen what became of it.
func (p *Pass) addVanishings() {
	p.gone = slices.DeleteFunc(p.gone, func(id game.ID) bool {
		if p.outbox.Mentions(id) {
			return false
		}
		p.vanish.ID = id
		p.frame.Add(&p.vanish)
		return true
	})
}

// appearance describes e to one player.
func (s *Stage) appearance(e, player *world.Entity) protocol.Appear {
	a := protocol.Appear{ID: e.ID, Kind: e.Kind, Name: e.Name, Level: uint8(e.ShownLevel), Attitude: protocol.Friendly, Shimmering: e.Nature.Shimmering}
	if e.Template != nil {
		a.Entity = e.Template.ID
		if current := s.world.Catalog.Entities[a.Entity]; current != nil && current.Name == e.Name {
			a.Name = ""
		}
	}
	switch {
	case e.IsPlayer():
		a.Class, a.Appearance = e.Class, e.Appearance
	case e.IsPet():
		a.Owner, a.OwnerName, a.Ridden = e.Owner.ID, e.Owner.Name, e.Ridden()
	case e.Thing != nil:
		a.Kind, a.Entity, a.Scenery, a.Thing = game.KindMob, e.Thing.ID.Look(), true, e.Thing.Type
	case e.IsMob():
		a.Scenery = e.Template.Scenery
		a.Elite, a.Tameable = e.Template.Elite, s.world.Tameable(e)
		a.Services, a.Invisible = s.dialogs.Services(e), e.Invisible()
		if mob.Aggressive(e, player) {
			a.Attitude = protocol.Hostile
		} else if !combat.Friendly(e) {
			a.Attitude = protocol.Neutral
		}
	}
	return a
}
