package depict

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
	"github.com/wildbond/wildbond/shared/protocol"
)

// ChipHeight is the usual height of a row of quirks.
const ChipHeight = 20

const chipGap = 4.0

// ElementOf returns the element of a template, or nil.
func ElementOf(entity content.EntityID, catalog *content.Public) *content.Element {
	return catalog.Elements[catalog.Entities[entity].Element]
}

// ElementBadge draws an element's picture in a square, or nothing for nil. It does not take the mouse.
func ElementBadge(c kit.Canvas, r gmath.Rect, element *content.Element) {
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

// ShimmerMark draws the sign of a shimmering creature in a square. It does not take the mouse.
func ShimmerMark(c kit.Canvas, r gmath.Rect) { c.Icon("icons/shimmer.svg", r, kit.White) }

// QuirkName returns the name of a quirk, or its id if it has left the content.
func QuirkName(id content.QuirkID, catalog *content.Public) string {
	if q := catalog.Quirks[id]; q != nil {
		return q.Name
	}
	return string(id)
}

// QuirkNames lists quirks, with commas between.
func QuirkNames(quirks game.Quirks, catalog *content.Public) string {
	var names []string
	for _, id := range quirks.IDs() {
		names = append(names, QuirkName(id, catalog))
	}
	return strings.Join(names, ", ")
}

// QuirkEffects words what a quirk does, a line for each effect.
func QuirkEffects(id content.QuirkID, catalog *content.Public) (lines []kit.TipLine) {
	q := catalog.Quirks[id]
	if q == nil {
		return []kit.TipLine{{Text: "It does nothing in this world now.", Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}}}
	}
	for _, line := range q.Lines(catalog.Items) {
		style := kit.Style{Size: kit.SmallSize, Color: kit.Leaf}
		if line.Drawback {
			style.Color = kit.Danger
		}
		lines = append(lines, kit.TipLine{Text: line.Text, Style: style})
	}
	return lines
}

// QuirkTip is the tooltip of a quirk.
func QuirkTip(id content.QuirkID, catalog *content.Public) []kit.TipLine {
	lines := []kit.TipLine{{Text: QuirkName(id, catalog), Style: kit.Style{Bold: true, Color: kit.Lilac}}}
	if q := catalog.Quirks[id]; q != nil {
		lines = append(lines, kit.TipLine{Text: q.Description, Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}})
	}
	return append(lines, QuirkEffects(id, catalog)...)
}

// NatureTip says in a tooltip that a creature shimmers, and what each of its quirks does.
func NatureTip(quirks game.Quirks, shimmering bool, catalog *content.Public) (lines []kit.TipLine) {
	if shimmering {
		lines = append(lines, kit.TipLine{Text: "Shimmering: a rare colour", Style: kit.Style{Bold: true, Color: kit.Rose}})
	}
	for _, id := range quirks.IDs() {
		lines = append(lines, kit.TipLine{Text: QuirkName(id, catalog), Style: kit.Style{Bold: true, Color: kit.Lilac}})
		lines = append(lines, QuirkEffects(id, catalog)...)
	}
	return lines
}

// PetTip is NatureTip after a pet's element.
func PetTip(pet protocol.Pet, catalog *content.Public) (lines []kit.TipLine) {
	if element := catalog.Elements[pet.Element]; element != nil {
		lines = append(lines, kit.TipLine{Text: "Element: " + element.Name})
	}
	return append(lines, NatureTip(pet.Quirks, pet.Shimmering, catalog)...)
}

// QuirkRowPitch is the height that QuirkRows takes for each quirk.
const QuirkRowPitch = ChipHeight + 2

// QuirkRows draws each quirk's chip with its effects beside it, downwards from a corner.
func QuirkRows(c kit.Canvas, at gmath.Vec, width float64, quirks game.Quirks, catalog *content.Public) {
	for i, id := range quirks.IDs() {
		c, row := c.Named(fmt.Sprint("quirks.", i)), kit.Box(at.X, at.Y+float64(i)*QuirkRowPitch, width, ChipHeight)
		c.StyledTooltip(c.Region("row", row), func() []kit.TipLine { return QuirkTip(id, catalog) })
		row.Min.X += Quirks(c, row, game.Quirks(id), catalog) + 2
		var effects []string
		for _, line := range QuirkEffects(id, catalog) {
			effects = append(effects, line.Text)
		}
		drawEffects(c, strings.Join(effects, ", "), row)
	}
}

// drawEffects breaks a text that is too long for its row into two small lines, of about one length.
func drawEffects(c kit.Canvas, text string, row gmath.Rect) {
	small := kit.Style{Size: 10.5}
	middle := len(text) / 2
	space := strings.LastIndex(text[:middle], " ")
	if after := strings.Index(text[middle:], " "); after >= 0 && after < middle-space {
		space = middle + after
	}
	if space < 0 || c.Measure(text, small) <= row.Width() {
		c.FittedLabel(text, row, kit.Style{Size: kit.SmallSize})
		return
	}
	const pitch = QuirkRowPitch / 2
	small.Size = 10
	col := kit.NewColumn(kit.Middle(row, row.Width(), 2*pitch), 0)
	for _, line := range []string{text[:space], text[space+1:]} {
		c.FittedLabel(line, col.Next(pitch), small)
	}
}

var chipStyle = kit.Style{Size: 11.5, Bold: true, Color: kit.Lilac, Align: kit.Centre}

// QuirksWidth is what chips take if they are not squeezed.
func QuirksWidth(c kit.Canvas, quirks game.Quirks, catalog *content.Public) float64 {
	const margin = 6
	width := -chipGap
	for _, id := range quirks.IDs() {
		width += c.Measure(QuirkName(id, catalog), chipStyle) + 2*margin + chipGap
	}
	return width
}

// Quirks draws chips from the left of a row, and returns the width that they took.
// Each takes the mouse for its tooltip, as "quirk0" and so on. Too many are squeezed.
func Quirks(c kit.Canvas, row gmath.Rect, quirks game.Quirks, catalog *content.Public) float64 {
	chips, squeeze := kit.NewRow(row, chipGap), min(1, (row.Width()+chipGap)/max(QuirksWidth(c, quirks, catalog)+chipGap, 1))
	for i, id := range quirks.IDs() {
		chip, c := chips.Next((QuirksWidth(c, game.Quirks(id), catalog)+chipGap)*squeeze-chipGap), c
		if catalog.Quirks[id] == nil {
			c = c.Faded(0.5)
		}
		c.Fill(chip, chip.Height()/2, kit.Alpha(kit.Violet, 0.4))
		c.FittedLabel(QuirkName(id, catalog), kit.Pad(chip, 3, 0), chipStyle)
		c.StyledTooltip(c.Region(fmt.Sprint("quirk", i), chip), func() []kit.TipLine { return QuirkTip(id, catalog) })
	}
	return chips.Rest().Min.X - row.Min.X
}
