package view

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// An entity costs a viewer 1, and 1 more for each change in its last 16 ticks.
// While all that is in view costs little, all of it is live. In a crowd only the
// pinned and the nearest are.
const (
	crowdedAbove, calmBelow = 600, 400
	// nearestBudget is what a viewer in a crowd spends on the nearest.
	// Plain messages are longer, so it is less for them.
	nearestBudget, plainBudget = 160, 80
	// ringWidth is the step, in units, by which nearness is told apart.
	ringWidth = terrain.Block / 4
	rings     = game.ViewDistance*terrain.Block*3/2/ringWidth + 1
)

// candidate is an entity in view.
type candidate struct {
	slot       int32
	ring, cost uint8
}

// pinOwn starts a player's pins for this tick: what stays live in any crowd.
func (s *Stage) pinOwn(player *world.Entity, v *Screen) {
	v.pet, _ = s.pets.Out(player)
	v.pins = append(v.pins[:0], player.Slot())
	for _, e := range [...]*world.Entity{v.pet, s.selection.Of(player), s.combat.Foe(player), s.combat.Foe(v.pet)} {
		if e.Present() {
			v.pins = append(v.pins, e.Slot())
		}
	}
	if player.Party != 0 {
		s.grouped = append(s.grouped, v)
	}
}

// pinParties pins the members of a party, and their pets, for each other. It follows pinOwn.
func (s *Stage) pinParties() {
	slices.SortFunc(s.grouped, func(a, b *Screen) int { return cmp.Compare(a.player.Party, b.player.Party) })
	for i, a := range s.grouped {
		for _, b := range s.grouped[i+1:] {
			if b.player.Party != a.player.Party {
				break
			}
			a.pinMember(b)
			b.pinMember(a)
		}
	}
	clear(s.grouped)
	s.grouped = s.grouped[:0]
}

func (v *Screen) pinMember(member *Screen) {
	v.pins = append(v.pins, member.player.Slot())
	if member.pet.Present() {
		v.pins = append(v.pins, member.pet.Slot())
	}
}

// pinFor pins e for the player who is, or owns, the one that it fights or is held by. other may be nil.
func (s *Stage) pinFor(other, e *world.Entity) {
	if other == nil {
		return
	}
	if v := s.screens.Get(other.Master()); v != nil {
		v.pins = append(v.pins, e.Slot())
	}
}

// consider adds an entity in view, which is way from the player, to a review.
func (p *Pass) consider(slot int32, a *actor, way terrain.Point) {
	x, y := max(way.X, -way.X), max(way.Y, -way.Y)
	distance := uint32(2*max(x, y) + min(x, y)) // about twice the true one
	if p.live.has(slot) {
		distance -= distance / 3 // so that those at the edge do not change sides each time
	}
	c := candidate{slot: slot, ring: uint8(distance / (2 * ringWidth)), cost: uint8(1 + bits.OnesCount16(a.history))}
	p.seen.add(slot)
	p.candidates = append(p.candidates, c)
	p.spent[c.ring] += int32(c.cost)
}

// choose decides whether the view is crowded, and fills wanted with what is to be live.
func (p *Pass) choose() {
	var cost int32
	for _, spent := range p.spent {
		cost += spent
	}
	if p.crowded = cost > crowdedAbove || p.crowded && cost >= calmBelow; !p.crowded {
		copy(p.wanted, p.seen)
		return
	}
	edge, left := 0, int32(nearestBudget)
	if !p.Packed {
		left = plainBudget
	}
	for ; edge < rings && p.spent[edge] <= left; edge++ {
		left -= p.spent[edge]
	}
	clear(p.wanted)
	for _, c := range p.candidates {
		if int(c.ring) < edge {
			p.wanted.add(c.slot)
		} else if int(c.ring) == edge && left > 0 {
			p.wanted.add(c.slot)
			left -= int32(c.cost)
		}
	}
	for _, slot := range p.pins {
		p.wanted.add(slot)
	}
}
