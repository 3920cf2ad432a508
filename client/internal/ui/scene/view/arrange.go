package view

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/protocol"
)

// Plates places name plates so that none covers another. The zero value is ready.
type Plates struct{ placed []gmath.Rect }

// Clear forgets every plate.
func (p *Plates) Clear() { p.placed = p.placed[:0] }

// Place finds room for a plate near where it wants to be, a little to one side
// or else above, and returns how far it moved. In a crowd there may be no room.
func (p *Plates) Place(want gmath.Rect, maxRise float64) (shift gmath.Vec, ok bool) {
	other, taken := p.blocker(want)
	if taken {
		shift.X = other.Max.X - want.Min.X
		if left := other.Min.X - want.Max.X; -left < shift.X {
			shift.X = left
		}
		shift.X += math.Copysign(0.01, shift.X)
		if _, taken = p.blocker(want.Add(shift)); taken || math.Abs(shift.X) > want.Width()/4 {
			shift, taken = gmath.Vec{}, true
		}
	}
	for taken {
		if shift.Y = other.Min.Y - want.Max.Y - 0.01; -shift.Y > maxRise {
			return gmath.Vec{}, false
		}
		other, taken = p.blocker(want.Add(shift))
	}
	p.placed = append(p.placed, want.Add(shift))
	return shift, true
}

func (p *Plates) blocker(r gmath.Rect) (gmath.Rect, bool) {
	for _, other := range p.placed {
		if other.Intersects(r) {
			return other, true
		}
	}
	return gmath.Rect{}, false
}

// Hotspot is where an entity was drawn.
type Hotspot struct {
	ID     protocol.ID
	Kind   protocol.EntityKind
	Bounds gmath.Rect
}

// Pick returns the entity at a pixel, or 0. Mobs and loot come before players
// and pets, who are always in the way in a fight; then the nearest centre wins.
func Pick(spots []Hotspot, pixel gmath.Vec) protocol.ID {
	var found protocol.ID
	best := math.Inf(1)
	for _, spot := range spots {
		if !spot.Bounds.Contains(pixel) {
			continue
		}
		cost := spot.Bounds.Min.Add(spot.Bounds.Max).Mulf(0.5).DistanceTo(pixel)
		if spot.Kind == protocol.KindPlayer || spot.Kind == protocol.KindPet {
			cost += 1e6
		}
		if cost < best {
			found, best = spot.ID, cost
		}
	}
	return found
}
