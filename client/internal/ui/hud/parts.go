package hud

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	padding    = 10
	effectSide = 20
	// lowHealth is the share of health under which a friend's bar turns red.
	lowHealth = 0.3
)

// unitFrame divides a panel into a portrait on the left and three rows.
type unitFrame struct {
	portrait gmath.Rect
	rows     [3]gmath.Rect
}

// frameIn makes the portrait as large as leaves the rows, with their margins, the width that they need.
func frameIn(size gmath.Vec, rowsWidth float64) (f unitFrame) {
	side := max(0, min(size.Y-18, size.X/3, size.X-rowsWidth))
	f.portrait = kit.Box(padding, (size.Y-side)/2, side, side)
	left, pitch := f.portrait.Max.X+padding, (size.Y-14)/3
	for i := range f.rows {
		f.rows[i] = kit.Box(left, 9+float64(i)*pitch, size.X-left-12, pitch-4)
	}
	return f
}

// addRow closes up the rows, and returns a fourth.
func (f *unitFrame) addRow(size gmath.Vec) gmath.Rect {
	unit, left, width := size.Y/76, f.rows[0].Min.X, f.rows[0].Width()
	row := func(top, height float64) gmath.Rect { return kit.Box(left, top*unit, width, height*unit) }
	f.rows = [...]gmath.Rect{row(5, 17), row(23, 14), row(38, 15)}
	return row(54, 16)
}

// Portrait draws a head in a ring, with a mark if it shimmers.
func Portrait(c kit.Canvas, look art.Look, r gmath.Rect, ring color.NRGBA) {
	c.Fill(r, r.Height(), kit.Plum)
	c.Picture(c.Art.Portrait(look, c.Pixels(r.Height()-3)), r, kit.White)
	c.Outline(r, r.Height(), 2, ring)
	if look.Shimmers() {
		side := r.Height()/4 + 6
		DrawShimmerMark(c, kit.Box(r.Min.X-3, r.Min.Y-2, side, side))
	}
}

// atLeast returns a canvas whose origin is box's corner, and box's size on it,
// which is no less than least. What is drawn there shrinks to match.
func atLeast(c kit.Canvas, box gmath.Rect, least gmath.Vec) (kit.Canvas, gmath.Vec) {
	scale := min(1, box.Width()/least.X, box.Height()/least.Y)
	return c.At(box.Min, scale), box.Size().Divf(scale)
}

// DrawFitted draws a line that may be long. It is cut short only if smaller type does not fit either.
func DrawFitted(c kit.Canvas, line string, r gmath.Rect, style kit.Style) {
	const smallest, step = 9.5, 0.5
	style.Size = cmp.Or(style.Size, kit.BodySize)
	for style.Size > smallest && c.Measure(line, style) > r.Width() {
		style.Size -= step
	}
	c.Label(line, r, style)
}

// drawTitle draws a name, fitted to leave room for a note on its right.
func drawTitle(c kit.Canvas, r gmath.Rect, name string, style kit.Style, note string, noteColor color.NRGBA) {
	r.Max.X -= 6 + c.Label(note, r, kit.Style{Size: kit.SmallSize, Bold: true, Color: noteColor, Align: kit.Right})
	style.Bold = true
	DrawFitted(c, name, r, style)
}

func drawGauge(c kit.Canvas, r gmath.Rect, value, most int, tint color.NRGBA) {
	c.Bar(r, share(value, most), tint, fmt.Sprintf("%d / %d", value, most))
}

// DrawHealth draws a friend's health bar, with its numbers.
func DrawHealth(c kit.Canvas, r gmath.Rect, hp, maxHP int) {
	drawGauge(c, r, hp, maxHP, healthTint(hp, maxHP))
}

func healthTint(hp, maxHP int) color.NRGBA {
	if share(hp, maxHP) < lowHealth {
		return kit.Wound
	}
	return kit.Health
}

// DrawEffects lays a creature's effects along the foot of its portrait.
func DrawEffects(c kit.Canvas, portrait gmath.Rect, effects []protocol.Effect, v *View) {
	pitch := min(effectSide+1, (portrait.Width()+8-effectSide)/float64(max(1, len(effects)-1)))
	for i, effect := range effects {
		ability := v.Catalog.Ability(effect.Ability)
		if ability == nil {
			continue
		}
		r := kit.Box(portrait.Min.X-4+float64(i)*pitch, portrait.Max.Y+5-effectSide, effectSide, effectSide)
		c.Picture(c.Art.Icon(ability.Icon, c.Pixels(effectSide)), r, kit.White)
		c.Tooltip(c.Region(fmt.Sprint("effect", i), r), effectTip(ability, effect, v))
	}
}

func effectTip(ability *content.Ability, effect protocol.Effect, v *View) string {
	return fmt.Sprintf("%s: %.0f s left", ability.Name, math.Ceil(max(0, float64(effect.Ends)-v.Tick)*motion.Tick.Seconds()))
}

func share(value, most int) float64 { return float64(value) / float64(max(1, most)) }

// progress returns the XP gained within a level and the XP that the level
// takes. At the top level both are 0.
func progress(levels formula.Levels, level, xp int) (gained, needed int) {
	needed = levels.XP(level+1) - levels.XP(level)
	return gmath.Clamp(xp-levels.XP(level), 0, needed), needed
}

// XPBar draws the way through a level, with its numbers.
func XPBar(c kit.Canvas, r gmath.Rect, levels formula.Levels, level, xp int) {
	caption := "Highest level"
	if gained, needed := progress(levels, level, xp); needed > 0 {
		caption = fmt.Sprintf("%d / %d XP", gained, needed)
	}
	c.Bar(r, XPShare(levels, level, xp), kit.XP, caption)
}

// Countdown returns seconds as a clock shows them.
func Countdown(seconds int32) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

// XPShare returns how much of a level has been gained, from 0 to 1.
func XPShare(levels formula.Levels, level, xp int) float64 {
	if gained, needed := progress(levels, level, xp); needed > 0 {
		return share(gained, needed)
	}
	return 1
}

func nameOf(e replica.Entity, v *View) string {
	return cmp.Or(e.Name, v.Catalog.Entities[e.Entity].Name, "Loot")
}

// Percent returns a share as a percentage, with a decimal only if it needs one.
func Percent(share float64) string {
	return strconv.FormatFloat(math.Round(share*1000)/10, 'f', -1, 64) + "%"
}

// Capitalised returns an id such as a stance as a word for the player.
func Capitalised[T ~string](word T) string {
	_, first := utf8.DecodeRuneInString(string(word))
	return strings.ToUpper(string(word[:first])) + string(word[first:])
}
