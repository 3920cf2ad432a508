package window

import (
	"slices"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	talkTab = "talk"
	// choiceIndent leaves room for a choice's number. The rest are paddings and gaps.
	choiceIndent, choicePadding, choiceGap, textPadding = 32, 6, 4, 10
)

// talk is the state of the conversation's tab.
type talk struct {
	text, choices kit.Scroll
	// keys is how many number keys answer now, and struck the one that has been pressed, or 0.
	keys, struck int
}

func (t *talk) hears(chord keymap.Chord) bool {
	digit, isDigit := strings.CutPrefix(string(chord.Key), "Digit")
	n, _ := strconv.Atoi(digit)
	if !isDigit || chord != (keymap.Chord{Key: chord.Key}) || n < 1 || n > t.keys {
		return false
	}
	t.struck = n
	return true
}

// drawTalk puts the text above the choices. When both cannot fit, each scrolls by itself.
func (d *dialog) drawTalk(c kit.Canvas, size gmath.Vec, v *desk.View) {
	t, page := &d.talk, v.Dialog.Page
	col := kit.NewColumn(besideScrollbar(c, gmath.Rect{Max: size}), 2*choiceGap)
	chosen := t.struck
	choices := func(c kit.Canvas, col *kit.Column) {
		for i, choice := range page.Choices {
			// Another turn makes other buttons, so a double click answers once.
			if drawChoice(c.About(string(page.Turn)).Named("choice"), col, strconv.Itoa(i+1), choice.Text) {
				chosen = i + 1
			}
		}
	}
	textHeight := c.ParagraphHeight(page.Text.Text, col.Width()-2*textPadding, kit.Style{}) + 2*textPadding
	well := col.Next(min(textHeight, max(size.Y*0.42, size.Y-c.HeightOf(col.Width(), choiceGap, choices)-2*choiceGap)))
	desk.DrawWell(c, well)
	c.Page("text", kit.Inset(well, textPadding), 0, &t.text, func(c kit.Canvas, col *kit.Column) { c.Text(col, page.Text.Text, kit.Style{}) })
	c.Page("choice", col.Rest(), choiceGap, &t.choices, choices)

	awaited := slices.ContainsFunc(v.Unanswered, func(m protocol.Message) bool { _, ok := m.(*game.Answer); return ok })
	if chosen > 0 && !awaited {
		v.Do.Send(&game.Answer{Turn: page.Turn, Choice: int32(chosen)})
	}
	// In a fight the number keys stay the action bar's.
	if t.struck = 0; !v.Status.InCombat {
		t.keys = len(page.Choices)
	}
}

// drawChoice reports whether the player gave this answer.
func drawChoice(c kit.Canvas, col *kit.Column, number, text string) bool {
	height := c.ParagraphHeight(text, col.Width()-choiceIndent-choicePadding, kit.Style{})
	r := col.Next(c.Target(height + 2*choicePadding))
	clicked := c.ButtonFace(number, r, kit.Ordinary).Clicked
	row := kit.NewRow(kit.Middle(r, r.Width(), height), 0)
	row.Last(choicePadding)
	c.Label(number, kit.NewColumn(row.Next(choiceIndent), 0).Next(kit.Style{}.LineHeight()), kit.Style{Bold: true, Color: kit.Gold, Align: kit.Centre})
	c.Text(kit.NewColumn(row.Rest(), 0), text, kit.Style{})
	return clicked
}
