package layoutui

import (
	"fmt"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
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

func (v *View) drawPanel(s stage, inCombat bool) {
	c, p := s.Canvas, &v.panel
	v.placePanel(s)
	frame, scale := gmath.Rect{Max: p.size()}, panelScale(c.Size())
	v.pointedAt = ""
	mouse := c.Cursor()
	if c = c.At(p.at, scale); v.editor.Draft.Dragging() {
		c = c.Faded(0.1)
	}
	c.Fill(frame, 10, kit.Slate)
	c.Panel("panel", frame)
	header := c.Region("header", kit.Box(0, 0, frame.Width(), headerHeight))
	if header.Hovered {
		c.SetCursor(moveCursor)
	}
	if header.Held && c.Input.Left.Pressed {
		p.grip = mouse.Sub(p.at)
	} else if header.Held {
		p.at, p.moved = mouse.Sub(p.grip), true
	}
	if !p.folded {
		v.drawBody(c, inCombat)
	}
	v.drawHeader(c)
}

func (v *View) drawHeader(c kit.Canvas) {
	const side = 24
	width := v.panel.size().X
	c.Icon("icons/layout.svg", kit.Box(padding+2, 11, 18, 18), kit.Teal)
	name := kit.Box(padding+28, 8, width-2*padding-28-2*(side+gap), side)
	if v.editor.Dirty() {
		name.Max.X -= gap + c.Label("unsaved", name, kit.Style{Size: kit.SmallSize, Color: kit.Gold, Align: kit.Right})
	}
	c.Label(v.editor.Draft.Layout().Name, name, kit.Style{Size: kit.HeadingSize, Bold: true})

	r := kit.Box(width-padding-2*side-gap, 8, side, side)
	fold, tip := "fold", "Fold the panel out of the way"
	if v.panel.folded {
		fold, tip = "unfold", "Unfold the panel"
	}
	if iconButton(c, fold, tip, r, true) {
		v.panel.folded = !v.panel.folded
	}
	if iconButton(c, "close", "Close the editor [Esc]", r.Add(gmath.Vec{X: side + gap}), true) {
		v.leaveDraft(v.editor.Close)
	}
}

func (v *View) drawBody(c kit.Canvas, inCombat bool) {
	col := column{kit.Box(padding, headerHeight, panelWidth-2*padding, v.panel.size().Y-headerHeight-padding)}
	tabs, labels := col.row(tabsHeight), []string{"Widgets", "Layouts", "Share", "Canvas"}
	for i, label := range labels {
		if choice(c, "tab."+strings.ToLower(label), label, cell(tabs, i, len(labels)), v.panel.tab == tab(i)) {
			v.panel.tab = tab(i)
		}
	}
	page := column{col.row(v.panel.pageHeight())}
	switch v.panel.tab {
	case widgetsTab:
		v.drawWidgets(c, page)
	case layoutsTab:
		v.drawLayouts(c, page)
	case sharingTab:
		v.drawSharing(c, page)
	case canvasTab:
		v.drawCanvas(c, page)
	}
	v.drawStatus(c, col.row(statusHeight), inCombat)
	v.drawFooter(c, col.row(footerHeight))
}

func (v *View) drawStatus(c kit.Canvas, r gmath.Rect, inCombat bool) {
	text, style, overlaps := v.notice.Text, small, v.editor.Draft.Overlaps()
	if v.editor.Draft.Dragging() {
		v.notice = editor.Notice{}
	}
	switch {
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
		text = "Drag to move, with Shift not to snap. Arrow keys nudge, and Tab picks the next widget."
	}
	// A long message grows upwards over the page, so that all of it can be read.
	if height := min(c.ParagraphHeight(text, r.Width(), style), 160); height > r.Height() {
		r.Min.Y = r.Max.Y - height
		c.Fill(kit.Inset(r, -gap/2), 0, kit.Slate)
	}
	if c.Region("status", r).Clicked {
		v.notice = editor.Notice{}
	}
	c.Fill(kit.Box(r.Min.X, r.Min.Y-3, r.Width(), 1), 0, kit.Alpha(kit.Edge, 0.7))
	c.Clipped(r).Paragraph(text, r.Min.Add(gmath.Vec{Y: 2}), r.Width(), style)
}

func (v *View) drawFooter(c kit.Canvas, r gmath.Rect) {
	draft, side := v.editor.Draft, r.Height()
	if iconButton(c, "undo", "Undo [Ctrl+Z]", kit.Box(r.Min.X, r.Min.Y, side, side), draft.CanUndo()) {
		draft.Undo()
		v.notice = editor.Notice{}
	}
	if iconButton(c, "redo", "Redo [Ctrl+Y]", kit.Box(r.Min.X+side+gap, r.Min.Y, side, side), draft.CanRedo()) {
		draft.Redo()
		v.notice = editor.Notice{}
	}
	r.Min.X += 2*side + 4*gap
	changed := v.editor.Dirty() && !v.editor.Busy()
	if button(c, "discard", "Discard", cell(r, 0, 2), changed) {
		v.confirm("Discard your changes?", fmt.Sprintf("You go back to %q as it was last saved.", v.editor.InUse().Name), "Discard", v.editor.Discard)
	}
	emphasis := kit.Disabled
	if changed {
		emphasis = kit.Main
	}
	if c.Button("save", "Save", cell(r, 1, 2), emphasis) {
		v.save(nil)
	}
}
