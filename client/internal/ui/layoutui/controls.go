package layoutui

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const (
	moveCursor = ebiten.CursorShapeMove
	gap        = 6
)

var (
	small   = kit.Style{Size: kit.SmallSize, Color: kit.Muted}
	heading = kit.Style{Bold: true, Color: kit.Teal}
)

func resizeCursor(h editor.Handle) ebiten.CursorShapeType {
	switch {
	case h.X == 0:
		return ebiten.CursorShapeNSResize
	case h.Y == 0:
		return ebiten.CursorShapeEWResize
	case h.X == h.Y:
		return ebiten.CursorShapeNWSEResize
	default:
		return ebiten.CursorShapeNESWResize
	}
}

// column is the room that is left, which rows are cut from the top of.
type column struct{ gmath.Rect }

func (col *column) row(height float64) gmath.Rect {
	r := kit.Box(col.Min.X, col.Min.Y, col.Width(), height)
	col.Min.Y += height + gap
	return r
}

func (col *column) paragraph(c kit.Canvas, text string, style kit.Style) {
	col.row(c.Paragraph(text, col.Min, col.Width(), style))
}

// footnote is a paragraph that is left out where there is no room for it.
func (col *column) footnote(c kit.Canvas, text string) {
	if c.ParagraphHeight(text, col.Width(), small) <= col.Height() {
		col.paragraph(c, text, small)
	}
}

// cell returns the ith of n equal parts of a row.
func cell(row gmath.Rect, i, n int) gmath.Rect {
	width := (row.Width() - float64(n-1)*gap) / float64(n)
	return kit.Box(row.Min.X+float64(i)*(width+gap), row.Min.Y, width, row.Height())
}

// captioned draws a caption on the left of a row, and returns the rest.
func captioned(c kit.Canvas, caption string, row gmath.Rect, width float64) gmath.Rect {
	c.Label(caption, kit.Box(row.Min.X, row.Min.Y, width, row.Height()), small)
	row.Min.X += width
	return row
}

func button(c kit.Canvas, name, label string, r gmath.Rect, enabled bool) bool {
	if !enabled {
		return c.Button(name, label, r, kit.Disabled)
	}
	return c.Button(name, label, r, kit.Ordinary)
}

func iconButton(c kit.Canvas, name, tip string, r gmath.Rect, enabled bool) bool {
	if enabled {
		return c.IconButton(name, "icons/"+name+".svg", tip, r)
	}
	c.ButtonFace(name, r, kit.Disabled)
	c.Icon("icons/"+name+".svg", kit.Inset(r, r.Height()*0.2), kit.Alpha(kit.White, 0.3))
	return false
}

// choice is one of several buttons, of which the chosen one is filled and bold.
func choice(c kit.Canvas, name, label string, r gmath.Rect, chosen bool) bool {
	response, style := c.Clickable(name, r), kit.Style{Size: kit.SmallSize, Align: kit.Centre, Color: kit.Muted}
	switch {
	case chosen:
		c.Fill(r, 6, kit.Plum)
		c.Outline(r, 6, 1.5, kit.Teal)
		style.Bold, style.Color = true, kit.Paper
	case response.Hovered:
		c.Fill(r, 6, kit.Plum)
	default:
		c.Fill(r, 6, kit.Alpha(kit.Night, 0.6))
	}
	c.Label(label, kit.Inset(r, 2), style)
	return response.Clicked
}

// percentSlider shows a share, and returns the one that is being dragged to, in steps of 5%.
func percentSlider(c kit.Canvas, name string, r gmath.Rect, value, least, most float64) (to float64, held bool) {
	const knob, readout = 14, 40
	c.Label(fmt.Sprintf("%.0f%%", value*100), r, kit.Style{Size: kit.SmallSize, Bold: true, Align: kit.Right})
	r.Max.X -= readout
	track := kit.Box(r.Min.X+knob/2, r.Center().Y-2.5, r.Width()-knob, 5)
	at := track.Min.X + track.Width()*(value-least)/(most-least)
	response, tint := c.Clickable(name, r), kit.Paper
	if response.Hovered || response.Held {
		tint = kit.White
	}
	c.Fill(track, 2.5, kit.Night)
	c.Fill(kit.Box(track.Min.X, track.Min.Y, at-track.Min.X, track.Height()), 2.5, kit.Teal)
	c.Fill(around(gmath.Vec{X: at, Y: r.Center().Y}, knob), knob/2, tint)
	share := gmath.Clamp((c.Cursor().X-track.Min.X)/track.Width(), 0, 1)
	return math.Round((least+share*(most-least))*20) / 20, response.Held
}
