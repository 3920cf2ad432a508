package hud

import (
	"cmp"
	"fmt"
	"image/color"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	padding    = 10
	effectSide = 20
)

// unitFrame divides a panel into a portrait on the left and three rows.
type unitFrame struct {
	portrait gmath.Rect
	rows     [3]gmath.Rect
}

// frameIn makes the portrait as large as leaves the rows, with their margins, the width that they need.
func frameIn(size gmath.Vec, rowsWidth float64) (f unitFrame) {
	side := max(0, min(size.Y-18, size.X/3, size.X-rowsWidth))
	row := kit.NewRow(kit.Margins(gmath.Rect{Max: size}, padding, 9, 12, 9), padding)
	f.portrait = kit.Middle(row.Next(side), side, side)
	const gap = 4
	col := kit.NewColumn(row.Rest(), gap)
	for i := range f.rows {
		f.rows[i] = col.Next((size.Y-14)/3 - gap)
	}
	return f
}

// addRow closes up the rows, and returns a fourth.
func (f *unitFrame) addRow(size gmath.Vec) gmath.Rect {
	unit, first := size.Y/76, f.rows[0]
	first.Min.Y = 5 * unit
	col := kit.NewColumn(first, unit)
	f.rows = [...]gmath.Rect{col.Next(17 * unit), col.Next(14 * unit), col.Next(15 * unit)}
	return col.Next(16 * unit)
}

// atLeast returns a canvas whose origin is box's corner, and box's size on it,
// which is no less than least. What is drawn there shrinks to match.
func atLeast(c kit.Canvas, box gmath.Rect, least gmath.Vec) (kit.Canvas, gmath.Vec) {
	scale := min(1, box.Width()/least.X, box.Height()/least.Y)
	return c.At(box.Min, scale), box.Size().Divf(scale)
}

// drawTitle draws a name, fitted to leave room for a note on its right.
func drawTitle(c kit.Canvas, r gmath.Rect, name string, style kit.Style, note string, noteColor color.NRGBA) {
	r.Max.X -= 6 + c.Label(note, r, kit.Style{Size: kit.SmallSize, Bold: true, Color: noteColor, Align: kit.Right})
	style.Bold = true
	c.FittedLabel(name, r, style)
}

// DrawEffects lays a creature's effects along the foot of its portrait.
func DrawEffects(c kit.Canvas, portrait gmath.Rect, effects []protocol.Effect, v *gameview.View) {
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

func effectTip(ability *content.Ability, effect protocol.Effect, v *gameview.View) string {
	return fmt.Sprintf("%s: %.0f s left", ability.Name, math.Ceil(max(0, float64(effect.Ends)-v.Tick)*motion.Tick.Seconds()))
}

func nameOf(e replica.Entity, v *gameview.View) string {
	return cmp.Or(e.Name, v.Catalog.Entities[e.Entity].Name, "Loot")
}
