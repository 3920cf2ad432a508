package desk

import (
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// Prompt is a question that must be answered before anything else is clicked.
// Its buttons are "confirm.yes" and "confirm.no".
type Prompt struct {
	Title, Text string
	// Verb labels the button that runs Confirm.
	Verb    string
	Confirm func()
	// Grave is for what cannot be undone: Enter then cancels.
	Grave bool
	// Field, if set, is "confirm.field". It must be filled in, and the game connected, to confirm.
	Field *kit.Field
	// Stands, if set, is asked in each frame, and the prompt closes once it says no.
	Stands func(v *View) bool
}

// Ask shows a prompt, in place of any other.
func (d *Desk) Ask(p Prompt) { d.prompt = &p }

// Asking reports whether a prompt waits for its answer.
func (d *Desk) Asking() bool { return d.prompt != nil }

func (d *Desk) drawPrompt(c kit.Canvas, v *View) {
	p := d.prompt
	if p == nil {
		return
	}
	dismiss := func() {
		d.prompt = nil
		c.Blur()
	}
	if p.Stands != nil && !p.Stands(v) || c.Struck("Escape") {
		dismiss()
		return
	}
	first, emphasis := "yes", kit.Main
	if p.Grave {
		first, emphasis = "no", kit.Grave
	}
	fieldRoom, ready := 0.0, true
	if p.Field != nil {
		first, fieldRoom = "field", 40
	}
	if !c.HasFocus("yes") && !c.HasFocus("no") && !c.HasFocus("field") {
		c.Focus(first)
	}
	const width, side, buttonHeight = 360, 20, 32
	const inner = width - 2*side
	style := kit.Style{Align: kit.Centre}
	size := gmath.Vec{X: width, Y: 52 + c.ParagraphHeight(p.Text, inner, style) + 16 + fieldRoom + buttonHeight + side}
	c.Modal()
	c = c.At(c.Size().Sub(size).Mulf(0.5), 1)
	c.Plate(gmath.Rect{Max: size})
	c.Label(p.Title, kit.Box(side, 16, inner, 26), kit.Style{Size: 17, Bold: true, Align: kit.Centre})
	c.Paragraph(p.Text, gmath.Vec{X: side, Y: 52}, inner, style)
	button := kit.Box(side, size.Y-side-buttonHeight, inner/2-6, buttonHeight)
	entered := false
	if p.Field != nil {
		entered = c.TextField("field", kit.Box(side, button.Min.Y-fieldRoom-2, inner, 28), p.Field)
		ready = strings.TrimSpace(p.Field.Text()) != "" && !v.Offline()
	}
	if c.Button("yes", p.Verb, button, Enabled(ready, emphasis)) || entered && ready {
		dismiss()
		p.Confirm()
	}
	if c.Button("no", "Cancel", button.Add(gmath.Vec{X: inner/2 + 6}), kit.Ordinary) {
		dismiss()
	}
}
