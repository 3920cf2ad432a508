package view

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Elbow returns how far east to draw a creature so that it and another can both
// be seen. apart is its place less the other's, and room the distance that they
// need. It keeps to the side of its last shift, before, until it is well across.
func Elbow(apart gmath.Vec, room, before float64) float64 {
	// One behind the other, they need less room as the nearer head clears the farther feet.
	need := room * gmath.Clamp(3.2-2*math.Abs(apart.Y)/room, 0, 1)
	if math.Abs(apart.X) >= need {
		return 0
	}
	return math.Copysign(need, apart.X+gmath.Clamp(before, -0.3, 0.3)) - apart.X
}

// Hotspot is where an entity was drawn.
type Hotspot struct {
	ID     protocol.ID
	Kind   protocol.EntityKind
	Bounds gmath.Rect
}

// Pick returns the entity at a pixel, or 0. Mobs and loot come before things, and those before players
// and pets, who are always in the way in a fight; then the nearest centre wins.
func Pick(spots []Hotspot, pixel gmath.Vec) protocol.ID {
	var found protocol.ID
	best := math.Inf(1)
	for _, spot := range spots {
		if !spot.Bounds.Contains(pixel) {
			continue
		}
		cost := spot.Bounds.Min.Add(spot.Bounds.Max).Mulf(0.5).DistanceTo(pixel)
		switch spot.Kind {
		case protocol.KindPlayer, protocol.KindPet:
			cost += 1e6
		case game.KindThing:
			cost += 1e5
		}
		if cost < best {
			found, best = spot.ID, cost
		}
	}
	return found
}

// PickNear is Pick for a finger. A tap that misses, or hits only the player or a pet, goes to whoever else is nearest within reach.
func PickNear(spots []Hotspot, pixel gmath.Vec, reach float64, you protocol.ID) protocol.ID {
	hit := Pick(spots, pixel)
	found := hit
	for _, spot := range spots {
		if spot.ID == you || spot.Kind == protocol.KindPet {
			continue
		}
		if spot.ID == hit {
			return hit
		}
		nearest := gmath.Vec{X: gmath.Clamp(pixel.X, spot.Bounds.Min.X, spot.Bounds.Max.X), Y: gmath.Clamp(pixel.Y, spot.Bounds.Min.Y, spot.Bounds.Max.Y)}
		if distance := nearest.DistanceTo(pixel); distance < reach {
			found, reach = spot.ID, distance
		}
	}
	return found
}
