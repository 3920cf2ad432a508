package layoutui

import (
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const hintHeight, hintPadding, hintSpacing = 22, 5, 10

var (
	capStyle  = kit.Style{Size: 11, Bold: true, Color: kit.Night, Align: kit.Centre}
	verbStyle = kit.Style{Size: kit.SmallSize}
)

// hint says what a key or a button does.
type hint struct{ key, verb string }

// hints returns those of the device in use. The mouse and fingers need none.
func (v *View) hints(c kit.Canvas) []hint {
	onPad := c.Input.Device == input.Gamepad
	if !onPad && !v.keyed || v.hud.Chat.IsOpen(c.UI) {
		return nil
	}
	arrowsDo, switchTo := "nudge", "size"
	if v.sizing {
		arrowsDo, switchTo = "resize", "move"
	}
	switch {
	case onPad && v.dialog != nil:
		return []hint{{"A", "choose"}, {"B", "cancel"}}
	case v.dialog != nil:
		return []hint{{"Enter", "choose"}, {"Esc", "cancel"}}
	case onPad && v.panel.focused:
		return []hint{{"A", "choose"}, {"LB RB", "tabs"}, {"B", "back to the widgets"}}
	case v.panel.focused:
		return []hint{{"Arrows, Tab", "go"}, {"Enter", "choose"}, {"Esc", "back to the widgets"}}
	case onPad:
		return []hint{
			{"LB RB", "widget"}, {"Left stick", "move"}, {"Right stick", "resize"}, {"Cross", arrowsDo}, {"RT", "cross to " + switchTo}, {"LT+LB RB", "scale"},
			{"X", "hide"}, {"Y", "undo"}, {"LT+Y", "redo"}, {"A", "panel"}, {"Start", "save"}, {"B", "leave"},
		}
	default:
		return []hint{
			{"Tab", "widget"}, {"Arrows", arrowsDo}, {"Shift", "faster"}, {"R", "arrows to " + switchTo}, {"- =", "scale"},
			{"Delete", "hide"}, {"Ctrl+Z", "undo"}, {"Space", "panel"}, {"S", "save"}, {"Esc", "leave"},
		}
	}
}

func inWords(hints []hint) string {
	words := make([]string, len(hints))
	for i, h := range hints {
		words[i] = h.key + " " + h.verb
	}
	return strings.Join(words, " · ")
}

func (h hint) widths(c kit.Canvas) (key, verb float64) {
	return c.Measure(h.key, capStyle) + 10, c.Measure(h.verb, verbStyle) + 1
}

// flowHints takes a cell for each hint from a column.
func flowHints(c kit.Canvas, col *kit.Column, hints []hint) []gmath.Rect {
	widths := make([]float64, len(hints))
	for i, h := range hints {
		key, verb := h.widths(c)
		widths[i] = key + hintPadding + verb
	}
	return col.Flow(hintHeight, hintSpacing, widths...)
}

// hintsColumn is as wide as the hints are in one line, or as the screen allows.
func hintsColumn(c kit.Canvas, hints []hint, top float64) *kit.Column {
	width := 0.0
	for _, h := range hints {
		key, verb := h.widths(c)
		width += key + hintPadding + verb + hintSpacing
	}
	width = min(width, c.Size().X-4*hintPadding)
	return kit.NewColumn(kit.Box((c.Size().X-width)/2, top+hintPadding, width, 0), 0)
}

func hintsHeight(c kit.Canvas, hints []hint) float64 {
	if len(hints) == 0 {
		return 0
	}
	col := hintsColumn(c, hints, 0)
	flowHints(c, col, hints)
	return col.Used() + 2*hintPadding
}

// drawHints draws them along the bottom of the screen, or along its top if the selected widget is lower down.
func (v *View) drawHints(s stage, hints []hint) {
	if len(hints) == 0 {
		return
	}
	c, height := s.Root().Named("hints"), hintsHeight(s.Canvas, hints)
	top := c.Size().Y - height
	if spot, ok := v.editor.Draft.Spots()[v.selected]; ok && v.dialog == nil && s.rect(spot.Area).Max.Y > top && s.rect(spot.Area).Min.Y > height {
		top = 0
	}
	col := hintsColumn(c, hints, top)
	strip := kit.Inset(kit.NewColumn(col.Rest(), 0).Next(height-2*hintPadding), -hintPadding)
	c.Fill(strip, 8, kit.Alpha(kit.Night, 0.92))
	c.Region("panel", strip)
	for i, cell := range flowHints(c, col, hints) {
		key, verb := hints[i].widths(c)
		row := kit.NewRow(kit.Middle(cell, key+hintPadding+verb, hintHeight-4), hintPadding)
		keyCap := row.Next(key)
		c.Fill(keyCap, 5, kit.Paper)
		c.Label(hints[i].key, keyCap, capStyle)
		c.Label(hints[i].verb, row.Rest(), verbStyle)
	}
}
