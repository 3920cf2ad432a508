package layoutui

import (
	"fmt"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const (
	panelWidth, headerHeight, padding      = 304, 40, 10
	tabsHeight, statusHeight, footerHeight = 24, 34, 28
)

type tab int

const (
	widgetsTab tab = iota
	layoutsTab
	sharingTab
	canvasTab
)

var tabNames = []string{"Widgets", "Layouts", "Share", "Canvas"}

func (t tab) control() string { return "tab." + strings.ToLower(tabNames[t]) }

func (v *View) drawPanel(s stage, hints []hint, inCombat bool) {
	c, p := s.Canvas, &v.panel
	if v.pointedAt = ""; p.focused {
		c.HoldFocus()
	}
	if v.editor.Draft.Dragging() {
		v.notice = editor.Notice{}
	}
	bounds := kit.Pad(gmath.Rect{Max: c.Size()}, 0, hintsHeight(c, hints))
	switch {
	case v.sheetIsOpen(c):
		v.drawSheet(c, hints, inCombat)
	case usesSheet(c):
		v.drawToolbar(s, bounds, inCombat)
	default:
		p.compact = panelWidth*(chromeHeight+fullPage) > mostCovered*c.Size().X*c.Size().Y
		c = v.float(s, bounds, p.size(), panelScale(c.Size()), headerHeight)
		col := kit.NewColumn(kit.Pad(gmath.Rect{Max: p.size()}, padding, 0), 0)
		header := col.Next(headerHeight)
		if col.Last(padding); !p.folded {
			v.drawBody(c, kit.NewColumn(col.Rest(), gap), inCombat)
		}
		v.drawHeader(c, kit.Pad(header, 0, 8))
	}
}

// float draws a panel that keeps out of the way and can be dragged by its top, and returns the canvas to fill it on.
func (v *View) float(s stage, bounds gmath.Rect, size gmath.Vec, scale, gripHeight float64) kit.Canvas {
	p, frame := &v.panel, gmath.Rect{Max: size}
	v.placePanel(s, bounds, size.Mulf(scale))
	c := s.At(p.at, scale)
	if v.editor.Draft.Dragging() {
		c = c.Faded(0.1)
	}
	c.Panel("panel", frame)
	header := c.Region("header", kit.NewColumn(frame, 0).Next(gripHeight))
	if header.Hovered {
		c.SetCursor(moveCursor)
	}
	if header.Held && c.Input.Left.Pressed {
		p.grip = s.Cursor().Sub(p.at)
	} else if header.Held && v.gesture.decided {
		p.at, p.moved = s.Cursor().Sub(p.grip), true
	}
	return c
}

func (v *View) fold(c kit.Canvas, folded bool) {
	if usesSheet(c) {
		v.panel.sheet = !folded
	} else {
		v.panel.folded = folded
	}
	if folded {
		v.panel.focused = false
		c.Navigate(false)
	}
}

func (v *View) drawHeader(c kit.Canvas, r gmath.Rect) {
	row := kit.NewRow(r, gap)
	closer, folder := row.Last(r.Height()), row.Last(r.Height())
	c.Icon("icons/layout.svg", kit.Middle(row.Next(22), 18, 18), kit.Teal)
	if v.editor.Dirty() {
		row.Last(c.Label("unsaved", row.Rest(), kit.Style{Size: kit.SmallSize, Color: kit.Gold, Align: kit.Right}))
	}
	c.Label(v.editor.Draft.Layout().Name, row.Rest(), kit.Style{Size: kit.HeadingSize, Bold: true})
	fold, tip := "fold", "Fold the panel out of the way"
	if v.panel.folded {
		fold, tip = "unfold", "Unfold the panel"
	}
	if iconButton(c, fold, fold, tip, folder, true) {
		v.fold(c, !v.panel.folded)
	}
	v.drawClose(c, closer)
}

func (v *View) drawClose(c kit.Canvas, r gmath.Rect) {
	if iconButton(c, "close", "close", withKey(c, "Close the editor", "Esc"), r, true) {
		v.leaveDraft(v.editor.Close)
	}
}

func (v *View) drawBody(c kit.Canvas, col *kit.Column, inCombat bool) {
	footer := kit.NewRow(col.Last(footerHeight), gap)
	text, style := v.status(inCombat, "Drag to move, with Shift not to snap. Arrow keys nudge, and Tab picks the next widget.")
	if c.Input.Device == input.Gamepad {
		text, style = v.status(inCombat, "The line at the screen's edge says what each button does.")
	}
	// A long message takes room from the page, so that all of it can be read.
	status := col.Last(gmath.Clamp(c.ParagraphHeight(text, col.Width(), style)+2, statusHeight, col.Rest().Height()-100))
	v.drawPages(c, col)
	v.drawStatus(c, status, text, style)
	v.drawHistory(c, footer)
	footer.Next(gap)
	cells := footer.Even(2)
	v.drawDiscard(c, cells[0])
	v.drawSave(c, cells[1])
}

// drawPages fills a column with the tabs and the page of the chosen one.
func (v *View) drawPages(c kit.Canvas, col *kit.Column) {
	p := &v.panel
	for i, cell := range col.Row(c.Target(tabsHeight), gap).Even(len(tabNames)) {
		if choice(c, tab(i).control(), tabNames[i], cell, p.tab == tab(i)) {
			p.tab = tab(i)
		}
	}
	if showing := (contents{p.tab, v.selected}); showing != p.showing {
		p.showing, p.page, p.revealed, p.drawn = showing, kit.Scroll{}, "", ""
	}
	switch p.tab {
	case widgetsTab:
		v.drawWidgets(c, col.Rest())
	case layoutsTab:
		v.drawLayouts(c, col.Rest())
	case sharingTab:
		c.Page("page", col.Rest(), gap, &p.page, v.drawSharing)
	case canvasTab:
		c.Page("page", col.Rest(), gap, &p.page, v.drawCanvas)
	}
}

// footnote is a paragraph that a compact panel leaves out.
func (v *View) footnote(c kit.Canvas, col *kit.Column, text string) {
	if usesSheet(c) || !v.panel.compact {
		c.Text(col, text, small)
	}
}

// status returns what there is to say, which is advice if there is nothing else.
func (v *View) status(inCombat bool, advice string) (string, kit.Style) {
	text, style := v.notice.Text, small
	switch overlaps := v.editor.Draft.Overlaps(); {
	case v.editor.Busy():
		text = "Waiting for the server…"
	case v.notice.Failed:
		style.Color = kit.Danger
	case inCombat:
		text, style.Color = "You are in a fight! The game goes on while you edit.", kit.Danger
	case text != "":
		style.Color = kit.Teal
	case len(overlaps) > 0:
		text, style.Color = fmt.Sprintf("%s overlaps %s.", title(overlaps[0].A), title(overlaps[0].B)), kit.Gold
	default:
		text = advice
	}
	return text, style
}

func (v *View) drawStatus(c kit.Canvas, r gmath.Rect, text string, style kit.Style) {
	if c.Region("status", r).Clicked {
		v.notice = editor.Notice{}
	}
	c.Fill(kit.NewColumn(r, 0).Next(1).Add(gmath.Vec{Y: -3}), 0, kit.Alpha(kit.Edge, 0.7))
	c.Clipped(r).Paragraph(text, r.Min.Add(gmath.Vec{Y: 2}), r.Width(), style)
}

// drawHistory takes two square buttons from a row.
func (v *View) drawHistory(c kit.Canvas, row *kit.Row) {
	draft, side := v.editor.Draft, row.Rest().Height()
	if iconButton(c, "undo", "undo", withKey(c, "Undo", "Ctrl+Z"), row.Next(side), draft.CanUndo()) {
		v.travel(draft.Undo)
	}
	if iconButton(c, "redo", "redo", withKey(c, "Redo", "Ctrl+Y"), row.Next(side), draft.CanRedo()) {
		v.travel(draft.Redo)
	}
}

func (v *View) canSave() bool { return v.editor.Dirty() && !v.editor.Busy() }

func (v *View) drawDiscard(c kit.Canvas, r gmath.Rect) {
	if button(c, "discard", "Discard", r, v.canSave()) {
		v.confirm("Discard your changes?", fmt.Sprintf("You go back to %q as it was last saved.", v.editor.InUse().Name), "Discard", v.editor.Discard)
	}
}

func (v *View) drawSave(c kit.Canvas, r gmath.Rect) {
	emphasis := kit.Disabled
	if v.canSave() {
		emphasis = kit.Main
	}
	if c.Button("save", "Save", r, emphasis) {
		v.save(nil)
	}
}
