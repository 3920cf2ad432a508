package hud

import (
	"fmt"
	"image/color"
	"strings"
	"unicode/utf8"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// ChipHeight is the usual height of a row of quirks.
const ChipHeight = 20

// ElementOf returns the element of a template, or nil.
func ElementOf(entity content.EntityID, v *View) *content.Element {
	return v.Catalog.Elements[v.Catalog.Entities[entity].Element]
}

// DrawElementBadge draws an element's picture in a square, or nothing for nil. It does not take the mouse.
func DrawElementBadge(c kit.Canvas, r gmath.Rect, element *content.Element) {
	switch {
	case element == nil:
	case element.Icon != "":
		c.Picture(c.Art.Icon(element.Icon, c.Pixels(r.Height())), r, kit.White)
	default:
		c.Fill(r, r.Height(), color.NRGBA(picture.ColorOf(element.Color, color.RGBA(kit.Edge))))
		initial, _ := utf8.DecodeRuneInString(element.Name)
		c.Label(string(initial), r, kit.Style{Size: r.Height() * 0.65, Bold: true, Align: kit.Centre})
	}
}

// DrawShimmerMark draws the sign of a shimmering creature in a square. It does not take the mouse.
func DrawShimmerMark(c kit.Canvas, r gmath.Rect) { c.Icon("icons/shimmer.svg", r, kit.White) }

// QuirkName returns the name of a quirk, or its id if it has left the content.
func QuirkName(id content.QuirkID, v *View) string {
	if q := v.Catalog.Quirks[id]; q != nil {
		return q.Name
	}
	return string(id)
}

// QuirkNames lists quirks, with commas between.
func QuirkNames(quirks game.Quirks, v *View) string {
	var names []string
	for _, id := range quirks.IDs() {
		names = append(names, QuirkName(id, v))
	}
	return strings.Join(names, ", ")
}

// QuirkEffects words what a quirk does, a line for each effect.
func QuirkEffects(id content.QuirkID, v *View) (lines []kit.TipLine) {
	q := v.Catalog.Quirks[id]
	if q == nil {
		return []kit.TipLine{{Text: "It does nothing in this world now.", Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}}}
	}
	for _, line := range q.Lines(v.Catalog.Items) {
		style := kit.Style{Size: kit.SmallSize, Color: kit.Leaf}
		if line.Drawback {
			style.Color = kit.Danger
		}
		lines = append(lines, kit.TipLine{Text: line.Text, Style: style})
	}
	return lines
}

// QuirkTip is the tooltip of a quirk.
func QuirkTip(id content.QuirkID, v *View) []kit.TipLine {
	lines := []kit.TipLine{{Text: QuirkName(id, v), Style: kit.Style{Bold: true, Color: kit.Lilac}}}
	if q := v.Catalog.Quirks[id]; q != nil {
		lines = append(lines, kit.TipLine{Text: q.Description, Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}})
	}
	return append(lines, QuirkEffects(id, v)...)
}

// DrawQuirks draws chips from the left of a row, and returns the width that they took.
// Each takes the mouse for its tooltip, as "quirk0" and so on. Too many are squeezed.
func DrawQuirks(c kit.Canvas, row gmath.Rect, quirks game.Quirks, v *View) float64 {
	const gap, margin = 4, 7
	ids, style := quirks.IDs(), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Lilac, Align: kit.Centre}
	widthOf := func(id content.QuirkID) float64 { return c.Measure(QuirkName(id, v), style) + 2*margin + gap }
	wanted := 0.0
	for _, id := range ids {
		wanted += widthOf(id)
	}
	x, squeeze := row.Min.X, min(1, (row.Width()+gap)/max(wanted, 1))
	for i, id := range ids {
		chip, c := kit.Box(x, row.Min.Y, widthOf(id)*squeeze-gap, row.Height()), c
		if v.Catalog.Quirks[id] == nil {
			c = c.Faded(0.5)
		}
		c.Fill(chip, chip.Height()/2, kit.Alpha(kit.Violet, 0.4))
		DrawFitted(c, QuirkName(id, v), kit.Box(chip.Min.X+3, chip.Min.Y, chip.Width()-6, chip.Height()), style)
		c.StyledTooltip(c.Region(fmt.Sprint("quirk", i), chip), func() []kit.TipLine { return QuirkTip(id, v) })
		x = chip.Max.X + gap
	}
	return x - row.Min.X
}
