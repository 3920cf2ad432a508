package layoutui

import (
	"math"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

const listPitch = 22

func (v *View) drawWidgets(c kit.Canvas, col column) {
	if v.panel.compact {
		v.drawListOrProperties(c, col)
		return
	}
	v.drawWidgetList(c, col.row(7*listPitch))
	if v.selected == "" {
		col.row(8)
		col.paragraph(c, "Pick a widget on the screen or in this list to move, resize, scale, fade or hide it.", kit.Style{Color: kit.Muted, Align: kit.Centre})
		col.row(4)
		v.drawResetAll(c, cell(col.row(26), 1, 3))
		return
	}
	top := col.row(22)
	c.Label(title(v.selected), cell(top, 0, 2), kit.Style{Bold: true, Color: kit.Gold})
	v.drawReset(c, cell(top, 2, 4))
	v.drawResetAll(c, cell(top, 3, 4))
	v.drawProperties(c, col)
}

// drawListOrProperties is the page of a compact panel, which has room for only one of them.
func (v *View) drawListOrProperties(c kit.Canvas, col column) {
	if v.selected == "" {
		v.drawWidgetList(c, col.Rect)
		return
	}
	top := col.row(22)
	v.drawWidgetRow(c.Named("list"), cell(top, 0, 2), v.selected)
	v.drawReset(c, cell(top, 3, 4))
	if v.drawProperties(c, col); c.Button("showList", "List", cell(top, 2, 4), kit.Ordinary) {
		v.selected = ""
	}
}

func (v *View) drawReset(c kit.Canvas, r gmath.Rect) {
	if c.Button("reset", "Reset", r, kit.Ordinary) {
		v.editor.Draft.Reset(v.selected)
	}
}

func (v *View) drawResetAll(c kit.Canvas, r gmath.Rect) {
	if c.Button("resetAll", "Reset all", r, kit.Ordinary) {
		v.editor.Draft.ResetAll()
	}
}

// drawWidgetList has two columns. In a compact panel it ends with Reset all.
func (v *View) drawWidgetList(c kit.Canvas, r gmath.Rect) {
	cells := len(v.widgets)
	if v.panel.compact {
		cells++
	}
	// Rows close up a little before the list scrolls.
	const closest = 17
	rows := math.Ceil(float64(cells) / 2)
	pitch := gmath.Clamp(math.Floor(r.Height()/rows), closest, listPitch)
	height, width := rows*pitch, r.Width()
	if height > r.Height() {
		width -= kit.ScrollbarWidth
	}
	list := c.ScrollArea("list", r, height, &v.panel.widgets)
	for i := range cells {
		if row := cell(kit.Box(0, float64(i/2)*pitch, width, pitch-2), i%2, 2); i < len(v.widgets) {
			v.drawWidgetRow(list, row, v.widgets[i])
		} else {
			v.drawResetAll(list, row)
		}
	}
}

func (v *View) drawWidgetRow(c kit.Canvas, row gmath.Rect, id hudlayout.WidgetID) {
	response := c.Clickable(string(id), row)
	if response.Clicked {
		v.selected = id
	}
	fill, style, icon, tip := kit.Alpha(kit.Night, 0.6), kit.Style{Size: kit.SmallSize}, "icons/shown.svg", "Hide"
	if response.Hovered {
		fill, v.pointedAt = kit.Plum, id
	}
	if v.editor.Draft.Layout().Widgets[id].Hidden {
		style.Color, icon, tip = kit.Alpha(kit.Muted, 0.7), "icons/hidden.svg", "Show"
	}
	c.Fill(row, 6, fill)
	if style.Bold = id == v.selected; style.Bold {
		c.Outline(row, 6, 1.5, kit.Gold)
	}
	eye := kit.Box(row.Max.X-24, row.Min.Y, 24, row.Height())
	c.Label(title(id), kit.Box(row.Min.X+8, row.Min.Y, row.Width()-32, row.Height()), style)
	toggle, tint := c.Clickable(string(id)+".eye", eye), kit.Alpha(kit.White, 0.55)
	if toggle.Hovered {
		tint = kit.White
	}
	c.Icon(icon, around(eye.Center(), 14), tint)
	if c.Tooltip(toggle, tip); toggle.Clicked {
		v.toggleHidden(id)
	}
}

func (v *View) drawProperties(c kit.Canvas, col column) {
	const captionWidth = 52
	draft, id := v.editor.Draft, v.selected
	p := draft.Layout().Widgets[id]
	block := col.row(52)
	v.drawAnchors(c, kit.Box(block.Min.X, block.Min.Y, 116, block.Height()), p)
	block.Min.X += 126
	v.drawNumbers(c, block, p)

	if to, held := percentSlider(c, "scale", captioned(c, "Scale", col.row(18), captionWidth), p.Scale, hudlayout.MinScale, hudlayout.MaxScale); held {
		draft.Hold()
		draft.Set(id, func(p *hudlayout.Placement) { p.Scale = to })
	}
	if to, held := percentSlider(c, "opacity", captioned(c, "Opacity", col.row(18), captionWidth), p.Opacity, hudlayout.MinOpacity, 1); held {
		draft.Hold()
		draft.Set(id, func(p *hudlayout.Placement) { p.Opacity = to })
	}
	row := captioned(c, "Show", col.row(22), captionWidth)
	for i, when := range []hudlayout.When{hudlayout.Always, hudlayout.InCombat, hudlayout.WithTarget} {
		if choice(c, "show."+string(when), title(hudlayout.WidgetID(when)), cell(row, i, 3), p.Show == when && !p.Hidden) {
			draft.Set(id, func(p *hudlayout.Placement) { p.Show, p.Hidden = when, false })
		}
	}
}

func (v *View) drawAnchors(c kit.Canvas, r gmath.Rect, p hudlayout.Placement) {
	const side = 16
	c.Label("Anchor", kit.Box(r.Min.X, r.Min.Y, 52, 23), small)
	auto := kit.Box(r.Min.X, r.Max.Y-23, 46, 23)
	if choice(c, "anchor.auto", "Auto", auto, !p.KeepAnchor) {
		v.editor.Draft.Set(v.selected, func(p *hudlayout.Placement) { p.KeepAnchor = !p.KeepAnchor })
	}
	for i, anchor := range hudlayout.Anchors() {
		box := kit.Box(r.Min.X+52+float64(i%3)*(side+6), r.Min.Y+float64(i/3)*(side+2), side+4, side)
		response, fill := c.Clickable("anchor."+string(anchor), box), kit.Night
		if response.Hovered {
			fill = kit.Plum
		}
		c.Fill(box, 4, fill)
		if anchor == p.Anchor {
			c.Fill(around(box.Center(), 10), 5, kit.Gold)
		} else {
			c.Fill(around(box.Center(), 4), 2, kit.Edge)
		}
		c.Tooltip(response, "Hold it to the "+strings.ToLower(title(hudlayout.WidgetID(anchor)))+" of the screen. With Auto, dragging picks the anchor.")
		if response.Clicked {
			v.editor.Draft.Anchor(v.selected, anchor)
		}
	}
}

func lengthsOf(p *hudlayout.Placement) [4]*float64 {
	return [4]*float64{&p.X, &p.Y, &p.Width, &p.Height}
}

// drawNumbers applies a number as it is typed. One visit to a field is one step to undo.
func (v *View) drawNumbers(c kit.Canvas, r gmath.Rect, p hudlayout.Placement) {
	for i, name := range []string{"x", "y", "width", "height"} {
		field, had := &v.numbers[i], c.HasFocus(name)
		if field.Limit = 8; !had {
			field.SetText(strconv.FormatFloat(*lengthsOf(&p)[i], 'f', -1, 64))
		}
		before := field.Text()
		box := cell(kit.Box(r.Min.X, r.Min.Y+float64(i/2)*29, r.Width(), 23), i%2, 2)
		if c.TextField(name, captioned(c, strings.ToUpper(name[:1]), box, 15), field) {
			c.Blur()
		}
		if number, err := strconv.ParseFloat(strings.TrimSpace(field.Text()), 64); err == nil && field.Text() != before {
			v.editor.Draft.Hold()
			v.editor.Draft.Set(v.selected, func(p *hudlayout.Placement) { *lengthsOf(p)[i] = number })
		}
	}
}
