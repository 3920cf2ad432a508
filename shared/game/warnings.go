package game

import (
	"math"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Warnings is every mark on the ground in a player's view, oldest first.
type Warnings struct{ Marks []Warning }

// Warning is ground that a mob's ability is about to strike, or has just struck.
type Warning struct {
	Source  ID
	Ability content.AbilityID
	Area    Area
	// Whoever is inside on the tick Ends is hit. The blow lands a moment later, so
	// that a step which is still on its way counts, and Struck is then that tick.
	Starts, Ends, Struck uint32
}

// Area is a shape on the ground. Its measures are in position units.
type Area struct {
	Shape content.WarningShape
	// At is the centre of a circle or a ring, and where a cone or a line starts along Heading.
	At      terrain.Point
	Heading motion.Heading
	// Radius is how far it reaches. InnerRadius is a ring's, Width a line's and Degrees a cone's.
	Radius, InnerRadius, Width int32
	Degrees                    uint16
}

// Covers reports whether a place is inside, whatever its altitude.
func (a Area) Covers(p terrain.Point) bool {
	const slack = 1e-9
	offset, way := p.Sub(a.At).Vec(), a.Heading.Vec()
	distance, radius := a.At.GroundDistance(p), terrain.Blocks(a.Radius)
	ahead, aside := offset.X*way.X+offset.Y*way.Y, math.Abs(offset.X*way.Y-offset.Y*way.X)
	switch a.Shape {
	case content.WarnLine:
		return ahead >= -slack && ahead <= radius && aside <= terrain.Blocks(a.Width)/2
	case content.WarnCone:
		return distance <= radius && ahead+slack >= distance*math.Cos(float64(a.Degrees)*math.Pi/360)
	default:
		return distance <= radius && distance >= terrain.Blocks(a.InnerRadius)
	}
}

func (*Warnings) IsMessage() {}
