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

// captioned draws a caption on the left of a row, and returns the rest.
func captioned(c kit.Canvas, caption string, r gmath.Rect, width float64) gmath.Rect {
	row := kit.NewRow(r, 0)
	c.Label(caption, row.Next(width), small)
	return row.Rest()
}

func button(c kit.Canvas, name, label string, r gmath.Rect, enabled bool) bool {
	if !enabled {
		return c.Button(name, label, r, kit.Disabled)
	}
	return c.Button(name, label, r, kit.Ordinary)
}

func iconButton(c kit.Canvas, name, icon, tip string, r gmath.Rect, enabled bool) bool {
	if icon = "icons/" + icon + ".svg"; enabled {
		return c.IconButton(name, icon, tip, r)
	}
	c.ButtonFace(name, r, kit.Disabled)
	c.Icon(icon, kit.Inset(r, r.Height()*0.2), kit.Alpha(kit.White, 0.3))
	return false
}

// withKey adds its key to a tip, for a player who has a keyboard in hand.
func withKey(c kit.Canvas, tip, key string) string { return tip + c.ByDevice(" ["+key+"]", "", "") }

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

// percentSlider shows a share, and returns the one that it is being dragged or stepped to.
func (v *View) percentSlider(c kit.Canvas, name string, r gmath.Rect, value, least, most float64) (to float64) {
	const readout = 40
	knob, row := 14.0, kit.NewRow(r, 0)
	if c.Input.Fingers {
		knob = 24
	}
	c.Label(fmt.Sprintf("%.0f%%", value*100), row.Last(readout), kit.Style{Size: kit.SmallSize, Bold: true, Align: kit.Right})
	track := kit.Middle(row.Rest(), row.Rest().Width()-knob, 5)
	filled := kit.NewRow(track, 0).Next(track.Width() * (value - least) / (most - least))
	response, tint := c.Clickable(name, row.Rest()), kit.Paper
	if response.Hovered || response.Held {
		tint = kit.White
	}
	c.Fill(track, 2.5, kit.Night)
	c.Fill(filled, 2.5, kit.Teal)
	c.Fill(around(gmath.Vec{X: filled.Max.X, Y: r.Center().Y}, knob), knob/2, tint)
	// A finger may yet turn out to be scrolling the page.
	if response.Held && !c.Navigating() && (v.gesture.decided || c.Input.Left.Released) {
		v.editor.Draft.Hold()
		return stepped(least+gmath.Clamp((c.Cursor().X-track.Min.X)/track.Width(), 0, 1)*(most-least), 0)
	}
	if response.Focused {
		if steps := c.TakeKey("ArrowRight") - c.TakeKey("ArrowLeft"); steps != 0 {
			return stepped(value, steps)
		}
	}
	return value
}

// stepped rounds a share to 5%, and adds some such steps.
func stepped(share float64, steps int) float64 { return (math.Round(share*20) + float64(steps)) / 20 }
