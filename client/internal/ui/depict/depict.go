// Package depict shows a creature in the same way in widgets and windows: its portrait, bars, element and quirks.
package depict

import (
	"fmt"
	"image/color"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/formula"
)

// lowHealth is the share of health under which a friend's bar turns red.
const lowHealth = 0.3

// Portrait draws a head in a ring, with a mark if it shimmers.
func Portrait(c kit.Canvas, look art.Look, r gmath.Rect, ring color.NRGBA) {
	c.Fill(r, r.Height(), kit.Plum)
	c.Picture(c.Art.Portrait(look, c.Pixels(r.Height()-3)), r, kit.White)
	c.Outline(r, r.Height(), 2, ring)
	if look.Shimmers() {
		side := r.Height()/4 + 6
		ShimmerMark(c, kit.Box(r.Min.X-3, r.Min.Y-2, side, side))
	}
}

// Share returns how full a bar is. A most of 0 counts as 1.
func Share(value, most int) float64 { return float64(value) / float64(max(1, most)) }

// Gauge draws a bar with its numbers.
func Gauge(c kit.Canvas, r gmath.Rect, value, most int, tint color.NRGBA) {
	c.Bar(r, Share(value, most), tint, fmt.Sprintf("%d / %d", value, most))
}

// Health draws a friend's health bar, with its numbers.
func Health(c kit.Canvas, r gmath.Rect, hp, maxHP int) {
	Gauge(c, r, hp, maxHP, HealthTint(hp, maxHP))
}

// HealthTint returns the colour of a friend's health bar.
func HealthTint(hp, maxHP int) color.NRGBA {
	if Share(hp, maxHP) < lowHealth {
		return kit.Wound
	}
	return kit.Health
}

// XPProgress returns the XP gained within a level and the XP that the level
// takes. At the top level both are 0.
func XPProgress(levels formula.Levels, level, xp int) (gained, needed int) {
	needed = levels.XP(level+1) - levels.XP(level)
	return gmath.Clamp(xp-levels.XP(level), 0, needed), needed
}

// XPBar draws the way through a level, with its numbers.
func XPBar(c kit.Canvas, r gmath.Rect, levels formula.Levels, level, xp int) {
	caption := "Highest level"
	if gained, needed := XPProgress(levels, level, xp); needed > 0 {
		caption = fmt.Sprintf("%d / %d XP", gained, needed)
	}
	c.Bar(r, XPShare(levels, level, xp), kit.XP, caption)
}

// XPShare returns how much of a level has been gained, from 0 to 1.
func XPShare(levels formula.Levels, level, xp int) float64 {
	if gained, needed := XPProgress(levels, level, xp); needed > 0 {
		return Share(gained, needed)
	}
	return 1
}
