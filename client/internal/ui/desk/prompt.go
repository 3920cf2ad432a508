package desk

import (
	"strings"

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
func (d *Desk) Ask(p Prompt) { d.prompt, d.promptScroll = &p, kit.Scroll{} }

// Asking reports whether a prompt or a card waits for its answer.
func (d *Desk) Asking() bool { return d.prompt != nil || d.card != nil }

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
		c.HoldFocus() // for this frame still, so that the window takes it back
		return
	}
	first, emphasis := "yes", kit.Main
	if p.Grave {
		first, emphasis = "no", kit.Grave
	}
	if p.Field != nil {
		first = "field"
	}
	if !c.HasFocus("yes") && !c.HasFocus("no") && !c.HasFocus("field") {
		c.Focus(first)
	}
	c.Modal()
	var yes, no bool
	c.Dialog(360, 12, &d.promptScroll, func(c kit.Canvas, col *kit.Column) {
		c.Text(col, p.Title, kit.Style{Size: 17, Bold: true, Align: kit.Centre})
		c.Text(col, p.Text, kit.Style{Align: kit.Centre})
		ready, entered := true, false
		if p.Field != nil {
			entered = c.TextField("field", col.Next(c.Target(28)), p.Field)
			ready = strings.TrimSpace(p.Field.Text()) != "" && !v.Offline()
		}
		buttons := col.Row(c.Target(32), 12).Even(2)
		yes = c.Button("yes", p.Verb, buttons[0], Enabled(ready, emphasis)) || entered && ready
		no = c.Button("no", "Cancel", buttons[1], kit.Ordinary)
	})
	if yes || no {
		dismiss()
	}
	if yes {
		p.Confirm()
	}
}
