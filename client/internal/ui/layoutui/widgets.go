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

func (v *View) drawWidgets(c kit.Canvas, r gmath.Rect) {
	// A compact panel and a sheet have room for only the list or the properties.
	either, col := v.panel.compact || usesSheet(c), kit.NewColumn(r, gap)
	switch {
	case !either:
		v.drawWidgetList(c, col.Next(7*listPitch), false)
	case v.selected == "":
		v.drawWidgetList(c, r, true)
		return
	}
	c.Page("page", col.Rest(), gap, &v.panel.page, func(c kit.Canvas, col *kit.Column) {
		if v.selected == "" {
			col.Skip(14)
			c.Text(col, "Pick a widget on the screen or in this list to move, resize, scale, fade or hide it.", kit.Style{Color: kit.Muted, Align: kit.Centre})
			col.Skip(10)
			v.drawResetAll(c, col.Row(26, gap).Even(3)[1])
			return
		}
		id, top := v.selected, col.Row(c.Target(22), gap).Split(2.1, 1, 1)
		if either {
			v.drawWidgetRow(c.Named("list"), top[0], id)
			if c.Button("showList", "List", top[1], kit.Ordinary) {
				defer func() { v.selected = "" }()
			}
			v.drawReset(c, top[2])
		} else {
			c.Label(title(id), top[0], kit.Style{Bold: true, Color: kit.Gold})
			v.drawReset(c, top[1])
			v.drawResetAll(c, top[2])
		}
		v.drawProperties(c, col)
	})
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

// drawWidgetList has two columns. Where it is alone on the page, it ends with Reset all.
func (v *View) drawWidgetList(c kit.Canvas, r gmath.Rect, alone bool) {
	// Rows close up a little before the list scrolls.
	const closest = 17
	count, spacing := len(v.widgets), 2.0
	if alone {
		count++
	}
	if usesSheet(c) {
		count, spacing = count+1, 4
	}
	height := c.Target(gmath.Clamp(math.Floor(r.Height()/math.Ceil(float64(count)/2)), closest, listPitch) - 2)
	c.Named("list").Page("page", r, spacing, &v.panel.list, func(list kit.Canvas, col *kit.Column) {
		var cells []gmath.Rect
		for len(cells) < count {
			cells = append(cells, col.Row(height, gap).Even(2)...)
		}
		for i, id := range v.editor.Draft.Listed() {
			v.drawWidgetRow(list, cells[i], id)
		}
		if alone {
			v.drawResetAll(list, cells[len(v.widgets)])
		}
		if usesSheet(c) {
			v.drawDiscard(list, cells[len(v.widgets)+1])
		}
	})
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
	if v.editor.Draft.Placement(id).Hidden {
		style.Color, icon, tip = kit.Alpha(kit.Muted, 0.7), "icons/hidden.svg", "Show"
	}
	c.Fill(row, 6, fill)
	if style.Bold = id == v.selected; style.Bold {
		c.Outline(row, 6, 1.5, kit.Gold)
	}
	parts := kit.NewRow(row, 0)
	eye := parts.Last(c.Target(24))
	parts.Next(8)
	c.Label(title(id), parts.Rest(), style)
	toggle, tint := c.Clickable(string(id)+".eye", eye), kit.Alpha(kit.White, 0.55)
	if toggle.Hovered {
		tint = kit.White
	}
	c.Icon(icon, around(eye.Center(), min(20, eye.Width()*0.6)), tint)
	if c.Tooltip(toggle, tip); toggle.Clicked {
		v.toggleHidden(id)
	}
}

func (v *View) drawProperties(c kit.Canvas, col *kit.Column) {
	p := v.editor.Draft.Placement(v.selected)
	if !c.Input.Fingers {
		block := col.Row(52, 10)
		v.drawAnchors(c, block.Next(116), p)
		v.drawNumbers(c, kit.NewColumn(block.Rest(), gap), p)
		v.drawLooks(c, col, p)
		return
	}
	v.drawNudges(c, col.Row(kit.TouchTarget, gap))
	v.drawLooks(c, col, p)
	v.drawAnchors(c, col.Next(3*kit.TouchTarget+4), p)
	v.drawNumbers(c, col, p)
}

// drawLooks has the scale, the opacity and when the widget shows.
func (v *View) drawLooks(c kit.Canvas, col *kit.Column, p hudlayout.Placement) {
	const captionWidth = 52
	draft := v.editor.Draft
	scale := v.percentSlider(c, "scale", captioned(c, "Scale", col.Next(c.Target(18)), captionWidth), p.Scale, hudlayout.MinScale, hudlayout.MaxScale)
	opacity := v.percentSlider(c, "opacity", captioned(c, "Opacity", col.Next(c.Target(18)), captionWidth), p.Opacity, hudlayout.MinOpacity, 1)
	if scale != p.Scale || opacity != p.Opacity {
		draft.Set(v.selected, func(p *hudlayout.Placement) { p.Scale, p.Opacity = scale, opacity })
	}
	cells := kit.NewRow(captioned(c, "Show", col.Next(c.Target(22)), captionWidth), gap).Split(5, 6, 7)
	for i, when := range []hudlayout.When{hudlayout.Always, hudlayout.InCombat, hudlayout.WithTarget} {
		if choice(c, "show."+string(when), title(hudlayout.WidgetID(when)), cells[i], p.Show == when && !p.Hidden) {
			draft.Set(v.selected, func(p *hudlayout.Placement) { p.Show, p.Hidden = when, false })
		}
	}
}

func (v *View) drawAnchors(c kit.Canvas, r gmath.Rect, p hudlayout.Placement) {
	row := kit.NewRow(r, gap)
	side := kit.NewColumn(row.Next(46), 0)
	c.Label("Anchor", side.Next(c.Target(23)), small)
	if choice(c, "anchor.auto", "Auto", side.Last(c.Target(23)), !p.KeepAnchor) {
		v.editor.Draft.Set(v.selected, func(p *hudlayout.Placement) { p.KeepAnchor = !p.KeepAnchor })
	}
	boxes := kit.NewColumn(row.Rest(), 0).Grid(9, row.Rest().Width()/3.5, c.Target(16), 2)
	for i, anchor := range hudlayout.Anchors() {
		box := boxes[i]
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
func (v *View) drawNumbers(c kit.Canvas, col *kit.Column, p hudlayout.Placement) {
	boxes := col.Grid(4, col.Width()/2.5, c.Target(23), gap)
	for i, name := range []string{"x", "y", "width", "height"} {
		field, had := &v.numbers[i], c.HasFocus(name)
		if field.Limit = 8; !had {
			field.SetText(strconv.FormatFloat(*lengthsOf(&p)[i], 'f', -1, 64))
		}
		before := field.Text()
		if c.TextField(name, captioned(c, strings.ToUpper(name[:1]), boxes[i], 15), field) {
			c.Blur()
		}
		if number, err := strconv.ParseFloat(strings.TrimSpace(field.Text()), 64); err == nil && field.Text() != before {
			v.editor.Draft.Hold()
			v.editor.Draft.Set(v.selected, func(p *hudlayout.Placement) { *lengthsOf(p)[i] = number })
		}
	}
}
