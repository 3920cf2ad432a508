// Package light works out how the hour and the lamps colour the world. It needs no display.
package light

import (
	"image/color"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// twilight is the length of dusk and of dawn, in the game's milliseconds.
const twilight = 2 * content.HourMillis

// Tint multiplies red, green and blue.
type Tint struct{ R, G, B float32 }

// Day changes nothing.
var Day = Tint{1, 1, 1}

// Towards returns the tint a share of the way to another.
func (t Tint) Towards(to Tint, share float32) Tint {
	return Tint{t.R + (to.R-t.R)*share, t.G + (to.G-t.G)*share, t.B + (to.B-t.B)*share}
}

// Of returns the tint of what stands right by a lamp of some colour.
func Of(c color.RGBA) Tint {
	const gain = 1.2 / 255
	return Tint{gain * float32(c.R), gain * float32(c.G), gain * float32(c.B)}.Towards(Day, 0.15)
}

// Darkness goes from 0 by day, through dusk, to 1 at night, and back through dawn.
func Darkness(c game.Clock) float64 {
	if c.Indoors || c.NightStarts == c.NightEnds {
		return 0
	}
	const minute = content.HourMillis / 60
	span := func(from, to int64) int64 { return (to - from + content.DayMillis) % content.DayMillis }
	now, starts, ends := int64(c.Millis), int64(c.NightStarts)*minute, int64(c.NightEnds)*minute
	if span(starts, now) < span(starts, ends) {
		return 1
	}
	return max(0, 1-float64(min(span(now, starts), span(ends, now)))/twilight)
}

// skies are at even steps of darkness: day, gold, sunset, afterglow and night.
var skies = [...]Tint{Day, {1.05, 0.95, 0.8}, {1.02, 0.8, 0.68}, {0.68, 0.57, 0.76}, {0.33, 0.42, 0.74}}

// Sky returns the tint of what no lamp reaches.
func Sky(darkness float64) Tint {
	step := darkness * float64(len(skies)-1)
	i := min(int(step), len(skies)-2)
	return skies[i].Towards(skies[i+1], float32(step)-float32(i))
}

// Lamps returns how much lamps count against the sky, from 0 to 1.
func Lamps(darkness float64) float32 {
	t := float32(max(0, darkness-0.15) / 0.85)
	return t * t * (3 - 2*t)
}
