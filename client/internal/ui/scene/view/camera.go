// Package view is the geometry of the world view: the camera, name plates and
// what lies under the cursor. It needs no display.
package view

import (
	"math"

	"github.com/quasilyte/gmath"
)

const (
	// logicalBlock is a block's side in logical pixels, on an ordinary window.
	logicalBlock = 56
	// phoneBlock is that on a screen whose shorter side is under phoneSide, so that it shows about ten across.
	phoneBlock, phoneSide = 38, 450
	// Reach is the most blocks that the view spans, so its edge is never further
	// from the player even when the camera is held at the map's border.
	Reach = 30
	// eyeHeight is how far above the feet the camera looks, in blocks.
	eyeHeight = 0.5
	// headroom is how far above their feet a flier's wings and name reach, in blocks.
	headroom = 3
)

// Lift returns how many blocks up the screen an altitude puts a sprite. It levels
// off, so that a flier's shadow stays in view.
func Lift(altitude float64) float64 { return 4.6 * (1 - math.Exp(-altitude/6.5)) }

// Looming returns how much larger than life a flier is drawn, being nearer the eye.
func Looming(altitude float64) float64 { return 1 + 0.09*Lift(altitude) }

// ShadowScale returns the size of a flier's shadow, as a share of their own on the ground.
func ShadowScale(altitude float64) float64 { return 1 / (1 + 0.08*Lift(altitude)) }

// Haze returns the opacity of the air between the ground and a player at an altitude.
// It begins at the treetops.
func Haze(altitude float64) float64 { return 0.04 * gmath.Clamp(altitude-4, 0, 8) }

// Camera maps blocks to device pixels.
type Camera struct {
	// Block is a block's side in pixels, and a whole number.
	Block float64
	// Size is the screen's.
	Size gmath.Vec
	// Corner is the screen's top left in whole pixels from the map's.
	Corner gmath.Vec
	exact  gmath.Vec
}

// Follow centres a screen on someone at a place and altitude, held inside a map
// that many blocks large. It goes past the top edge only to keep a flier in view. A zero area
// does not hold it, which suits a screen whose rim is full of buttons that would hide the player.
func Follow(screen gmath.Vec, scale float64, area, place gmath.Vec, altitude float64) Camera {
	side := float64(logicalBlock)
	if min(screen.X, screen.Y) < phoneSide*scale {
		side = phoneBlock
	}
	// Zooming in steps spares rebuilding the art for each pixel of a resize.
	block := max(math.Round(side*scale), 4*math.Ceil(max(screen.X, screen.Y)/Reach/4), 8)
	lift := Lift(altitude)
	top := gmath.Clamp(place.Y-lift-headroom, -lift, 0)
	hold := func(centre, span, from, to float64) float64 {
		switch free := centre*block - math.Round(span/2); {
		case area.IsZero():
			return free
		case (to-from)*block < span:
			return math.Round(((from+to)*block - span) / 2)
		default:
			return gmath.Clamp(free, from*block, to*block-span)
		}
	}
	exact := gmath.Vec{X: hold(place.X, screen.X, 0, area.X), Y: hold(place.Y-lift-eyeHeight, screen.Y, top, area.Y)}
	return Camera{Block: block, Size: screen, Corner: round(exact), exact: exact}
}

// Fixed returns the pixel of something that keeps still on the ground.
func (c Camera) Fixed(place gmath.Vec) gmath.Vec { return round(place.Mulf(c.Block)).Sub(c.Corner) }

// Exact is Fixed without its rounding, for the corners of a smooth shape.
func (c Camera) Exact(place gmath.Vec) gmath.Vec { return place.Mulf(c.Block).Sub(c.Corner) }

// Moving returns the pixel of something on the move. It rounds only once, so
// whatever keeps pace with the player keeps its pixel.
func (c Camera) Moving(place gmath.Vec) gmath.Vec {
	const offTies = 1.0 / 1024 // a steady offset of half a pixel must not flicker
	return round(place.Mulf(c.Block).Sub(c.exact).Add(gmath.Vec{X: offTies, Y: offTies}))
}

// GroundAt returns the place under a pixel, in blocks.
func (c Camera) GroundAt(pixel gmath.Vec) gmath.Vec {
	if c.Block == 0 {
		return gmath.Vec{}
	}
	return pixel.Add(c.Corner).Divf(c.Block)
}

// Visible returns what is on screen and a margin around it, in blocks.
func (c Camera) Visible(margin float64) gmath.Rect {
	return Grow(gmath.Rect{Min: c.GroundAt(gmath.Vec{}), Max: c.GroundAt(c.Size)}, margin)
}

// Grow returns r with a margin on every side.
func Grow(r gmath.Rect, margin float64) gmath.Rect {
	by := gmath.Vec{X: margin, Y: margin}
	return gmath.Rect{Min: r.Min.Sub(by), Max: r.Max.Add(by)}
}

func round(v gmath.Vec) gmath.Vec {
	return gmath.Vec{X: math.Floor(v.X + 0.5), Y: math.Floor(v.Y + 0.5)}
}
