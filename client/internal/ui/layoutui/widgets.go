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
	v.drawWidgetList(c, col.row(7*listPitch))
	if v.selected == "" {
		col.row(8)
		col.paragraph(c, "Pick a widget on the screen or in this list to move, resize, scale, fade or hide it.", kit.Style{Color: kit.Muted, Align: kit.Centre})
		col.row(4)
		if c.Button("resetAll", "Reset all", cell(col.row(26), 1, 3), kit.Ordinary) {
			v.editor.Draft.ResetAll()
		}
		return
	}
	v.drawProperties(c, col)
}

func (v *View) drawWidgetList(c kit.Canvas, r gmath.Rect) {
	height, width := math.Ceil(float64(len(v.widgets))/2)*listPitch, r.Width()
	if height > r.Height() {
		width -= kit.ScrollbarWidth
	}
	list := c.ScrollArea("list", r, height, &v.panel.widgets)
	for i, id := range v.widgets {
		row := cell(kit.Box(0, float64(i/2)*listPitch, width, listPitch-2), i%2, 2)
		response := list.Clickable(string(id), row)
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
		list.Fill(row, 6, fill)
		if style.Bold = id == v.selected; style.Bold {
			list.Outline(row, 6, 1.5, kit.Gold)
		}
		eye := kit.Box(row.Max.X-24, row.Min.Y, 24, row.Height())
		list.Label(title(id), kit.Box(row.Min.X+8, row.Min.Y, row.Width()-32, row.Height()), style)
		toggle, tint := list.Clickable(string(id)+".eye", eye), kit.Alpha(kit.White, 0.55)
		if toggle.Hovered {
			tint = kit.White
		}
		list.Icon(icon, around(eye.Center(), 14), tint)
		if list.Tooltip(toggle, tip); toggle.Clicked {
			v.toggleHidden(id)
		}
	}
}

func (v *View) drawProperties(c kit.Canvas, col column) {
	const captionWidth = 52
	draft, id := v.editor.Draft, v.selected
	p := draft.Layout().Widgets[id]
	top := col.row(22)
	c.Label(title(id), cell(top, 0, 2), kit.Style{Bold: true, Color: kit.Gold})
	if c.Button("reset", "Reset", cell(top, 2, 4), kit.Ordinary) {
		draft.Reset(id)
	}
	if c.Button("resetAll", "Reset all", cell(top, 3, 4), kit.Ordinary) {
		draft.ResetAll()
	}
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
