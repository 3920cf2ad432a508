package layoutui

import (
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const (
	toolbarWidth, sheetWidth = 272, 330
	// sheetShare is how much of an upright screen's height the sheet takes.
	sheetShare = 0.54
	// A nudge button repeats after nudgeDelay.
	nudgeDelay, nudgeInterval = 400 * time.Millisecond, 30 * time.Millisecond
)

// usesSheet reports whether the panel is a floating toolbar that opens into a sheet.
func usesSheet(c kit.Canvas) bool { return c.Input.Fingers || c.Compact() }

func (v *View) sheetIsOpen(c kit.Canvas) bool { return usesSheet(c) && v.panel.sheet }

// splitForSheet gives the sheet the bottom of an upright screen, or the right of a wide one.
// The stage shrinks into the rest, so the sheet covers no widget.
func splitForSheet(screen gmath.Vec) (sheet, rest gmath.Rect) {
	whole := kit.Inset(gmath.Rect{Max: screen}, 4)
	if screen.Y > screen.X {
		col := kit.NewColumn(whole, 0)
		sheet = col.Last(screen.Y * sheetShare)
		return sheet, col.Rest()
	}
	row := kit.NewRow(whole, 0)
	sheet = row.Last(sheetWidth)
	return sheet, row.Rest()
}

func (v *View) drawToolbar(s stage, bounds gmath.Rect, inCombat bool) {
	const spacing = 4
	text, style := v.status(inCombat, v.advice(s.Canvas))
	style.Align = kit.Centre
	nudging := v.selected != "" && s.Input.Fingers && !v.keyed
	// The text is the grip.
	grip := s.ParagraphHeight(text, toolbarWidth-2*gap, style)
	size := gmath.Vec{X: toolbarWidth, Y: 2*gap + kit.TouchTarget + spacing + max(grip, 2*style.LineHeight())}
	if nudging {
		size.Y += kit.TouchTarget + spacing
	}
	c := v.float(s, bounds, size, 1, size.Y)
	col := kit.NewColumn(kit.Inset(gmath.Rect{Max: size}, gap), spacing)
	tools := col.Row(kit.TouchTarget, spacing)
	if nudging {
		v.drawNudges(c, col.Row(kit.TouchTarget, spacing))
	}
	c.Text(kit.NewColumn(kit.Middle(col.Rest(), col.Width(), grip), 0), text, style)
	v.drawTools(c, tools)
}

func (v *View) advice(c kit.Canvas) string {
	switch {
	case !c.Input.Fingers || v.keyed:
		return v.caption()
	case v.selected == "":
		return v.caption() + "\nDrag a widget, or tap it for more."
	default:
		return title(v.selected) + "\nDrag a dot to resize, or pinch to scale."
	}
}

// caption says what is being edited.
func (v *View) caption() string {
	text := "Editing “" + v.editor.Draft.Layout().Name + "”"
	if v.editor.Draft.Upright() {
		text += ", upright"
	}
	return text
}

func (v *View) drawSheet(c kit.Canvas, hints []hint, inCombat bool) {
	frame, _ := splitForSheet(c.Size())
	c.Panel("panel", frame)
	col := kit.NewColumn(kit.Pad(frame, padding, gap), gap)
	tools := col.Row(kit.TouchTarget, gap)
	text, style := v.status(inCombat, v.caption())
	if len(hints) > 0 {
		text += "\n" + inWords(hints)
	}
	status := col.Last(min(c.ParagraphHeight(text, col.Width(), style)+2, col.Rest().Height()/2))
	v.drawPages(c, col)
	v.drawStatus(c, status, text, style)
	v.drawTools(c, tools)
}

// drawTools is the row that the toolbar and the sheet share.
func (v *View) drawTools(c kit.Canvas, row *kit.Row) {
	name, icon, tip := "unfold", "settings", "Widgets, layouts, sharing and snapping"
	if v.panel.sheet {
		name, icon, tip = "fold", "unfold", "Put the sheet away"
	}
	if iconButton(c, name, icon, tip, row.Next(kit.TouchTarget), true) {
		v.fold(c, v.panel.sheet)
	}
	v.drawHistory(c, row)
	closer := row.Last(kit.TouchTarget)
	v.drawSave(c, row.Rest())
	v.drawClose(c, closer)
}

var nudges = []struct {
	name, icon string
	way        gmath.Vec
}{{"left", "leftward", gmath.Vec{X: -1}}, {"up", "upward", gmath.Vec{Y: -1}}, {"down", "downward", gmath.Vec{Y: 1}}, {"right", "onward", gmath.Vec{X: 1}}}

// drawNudges has a button for each arrow key, and one that says whether they move or resize.
func (v *View) drawNudges(c kit.Canvas, row *kit.Row) {
	for _, n := range nudges {
		r := row.Next(kit.TouchTarget)
		response := c.ButtonFace("nudge."+n.name, r, kit.Ordinary)
		c.Icon("icons/"+n.icon+".svg", kit.Inset(r, 13), kit.White)
		if response.Clicked {
			v.nudge(n.way)
		}
		if response.Held && c.Input.Left.Down && c.Now.Sub(v.gesture.began) >= nudgeDelay && c.Now.Sub(v.gesture.repeated) >= nudgeInterval {
			v.gesture.repeated = c.Now
			v.editor.Draft.Hold()
			v.nudge(n.way)
		}
	}
	label := "Move"
	if v.sizing {
		label = "Size"
	}
	if choice(c, "nudge.mode", label, row.Rest(), true) {
		v.sizing = !v.sizing
	}
}
