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
	width := size.X - kit.ScrollbarWidth
	textHeight := c.ParagraphHeight(page.Text.Text, width-2*textPadding, kit.Style{}) + 2*textPadding
	heights, listHeight := make([]float64, len(page.Choices)), 0.0
	for i, choice := range page.Choices {
		heights[i] = c.ParagraphHeight(choice.Text, width-choiceIndent-choicePadding, kit.Style{}) + 2*choicePadding
		listHeight += heights[i] + choiceGap
	}
	well := kit.Box(0, 0, size.X, min(textHeight, max(size.Y*0.42, size.Y-listHeight-2*choiceGap)))
	desk.DrawWell(c, well)
	c.ScrollArea("text", well, textHeight, &t.text).Paragraph(page.Text.Text, gmath.Vec{X: textPadding, Y: textPadding}, width-2*textPadding, kit.Style{})

	// Another turn makes other buttons, so a double click answers once.
	list := c.About(string(page.Turn)).ScrollArea("choice", gmath.Rect{Min: gmath.Vec{Y: well.Max.Y + 2*choiceGap}, Max: size}, listHeight, &t.choices)
	chosen, y := t.struck, 0.0
	for i, choice := range page.Choices {
		number := strconv.Itoa(i + 1)
		if list.ButtonFace(number, kit.Box(0, y, width, heights[i]), kit.Ordinary).Clicked {
			chosen = i + 1
		}
		list.Label(number, kit.Box(0, y+choicePadding, choiceIndent, kit.Style{}.LineHeight()), kit.Style{Bold: true, Color: kit.Gold, Align: kit.Centre})
		list.Paragraph(choice.Text, gmath.Vec{X: choiceIndent, Y: y + choicePadding}, width-choiceIndent-choicePadding, kit.Style{})
		y += heights[i] + choiceGap
	}
	awaited := slices.ContainsFunc(v.Unanswered, func(m protocol.Message) bool { _, ok := m.(*game.Answer); return ok })
	if chosen > 0 && !awaited {
		v.Do.Send(&game.Answer{Turn: page.Turn, Choice: int32(chosen)})
	}
	// In a fight the number keys stay the action bar's.
	if t.struck = 0; !v.Status.InCombat {
		t.keys = len(page.Choices)
	}
}
