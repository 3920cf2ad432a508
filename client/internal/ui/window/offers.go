package window

import (
	"fmt"
	"image/color"
	"iter"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	offerPitch  = 52
	offerHeight = offerPitch - 4
	// offerText is where a row's text begins, after its picture.
	offerText   = 54
	priceWidth  = 86
	termsHeight = 24
)

// offerRow is a row of a list of things to pay or be paid for. Its picture is
// on the left; its controls are laid from the right, and its text takes the rest.
type offerRow struct {
	kit.Canvas
	// right is where the controls so far begin.
	right float64
}

// offerRows yields n rows that scroll, under a line of terms unless that is blank. Row 2 names its controls "list.2.".
func (d *dialog) offerRows(c kit.Canvas, size gmath.Vec, terms string, n int) iter.Seq2[int, *offerRow] {
	area, width := gmath.Rect{Max: size}, size.X-kit.ScrollbarWidth
	if terms != "" {
		c.Label(terms, kit.Box(2, 0, width, termsHeight-6), kit.Style{Size: 12.5, Color: kit.Muted})
		area.Min.Y = termsHeight
	}
	list := c.ScrollArea("list", area, float64(n)*offerPitch, &d.scroll)
	return func(yield func(int, *offerRow) bool) {
		for i := range n {
			row := &offerRow{list.Named(strconv.Itoa(i)).At(gmath.Vec{Y: float64(i) * offerPitch}, 1), width - 8}
			desk.DrawWell(row.Canvas, kit.Box(0, 0, width, offerHeight))
			if !yield(i, row) {
				return
			}
		}
	}
}

func (*offerRow) picture() gmath.Rect { return kit.Box(4, 4, 40, 40) }

// next returns the place of a control, to the left of the last.
func (r *offerRow) next(width float64) gmath.Rect {
	r.right -= width + 4
	return kit.Box(r.right+4, 10, width, offerHeight-20)
}

// price shows gold to pay, and under it what the player lacks.
func (r *offerRow) price(gold int64, v *desk.View) {
	box, style := r.next(priceWidth).Add(gmath.Vec{X: -4}), kit.Style{Bold: true, Color: kit.Gold, Align: kit.Right}
	if short := gold - v.Status.Gold; short > 0 {
		style.Color = kit.Danger
		r.Label(fmt.Sprint(short, " short"), box.Add(gmath.Vec{Y: 9}), kit.Style{Size: 11, Color: kit.Danger, Align: kit.Right})
		box = box.Add(gmath.Vec{Y: -7})
	}
	r.Label(fmt.Sprint(gold, " gold"), box, style)
}

// describe fills what the controls have left with a title and a note, which has a tooltip if it is cut short.
func (r *offerRow) describe(title string, titleColor color.NRGBA, note string, noteColor color.NRGBA) {
	line, style := kit.Box(offerText, 5, r.right-offerText-2, 19), kit.Style{Size: kit.SmallSize, Color: noteColor}
	if note == "" {
		line = line.Add(gmath.Vec{Y: 9})
	}
	r.Label(title, line, kit.Style{Bold: true, Color: titleColor})
	line = line.Add(gmath.Vec{Y: 19})
	r.Label(note, line, style)
	if r.Measure(note, style) > line.Width() {
		r.Tooltip(r.Region("note", line), note)
	}
}

// item fills the picture and the text with a stack.
func (r *offerRow) item(s protocol.Stack, note string, v *desk.View) {
	desk.ItemSlot(r.Canvas, "item", r.picture(), s, "", v)
	noteColor := kit.Muted
	if s.Gear.Level > v.You.Level {
		note, noteColor = fmt.Sprint("Needs level ", s.Gear.Level), kit.Danger
	}
	r.describe(desk.ItemName(s, v), desk.QualityColor(desk.QualityOf(s, v)), note, noteColor)
}
