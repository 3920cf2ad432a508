package settings

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

type passwordPage struct {
	old, wanted, repeated kit.Field
	// pending is nil unless the server's answer is awaited.
	pending <-chan error
	outcome string
	changed bool
}

func (p *passwordPage) draw(c kit.Canvas, size gmath.Vec, device Device) {
	const width, pitch = 320, 62
	p.takeAnswer(c)
	desk.DrawWell(c, gmath.Rect{Max: size})
	left, entered := (size.X-width)/2, false
	for i, row := range []struct {
		name, label string
		field       *kit.Field
	}{{"old", "Old password", &p.old}, {"new", "New password", &p.wanted}, {"repeat", "New password again", &p.repeated}} {
		top := 16 + float64(i)*pitch
		row.field.Masked, row.field.Limit = true, 1024
		c.Label(row.label, kit.Box(left, top, width, 20), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted})
		entered = c.TextField(row.name, kit.Box(left, top+22, width, 32), row.field) || entered
		if c.HasFocus(row.name) && c.Struck("Tab") {
			step := 1
			if c.Input.Strokes[len(c.Input.Strokes)-1].Shift {
				step = 2
			}
			c.Focus([]string{"old", "new", "repeat"}[(i+step)%3])
			c.UseUpStrokes()
		}
	}
	label := "Change password"
	if p.pending != nil {
		label = "Changing…"
	}
	if c.Button("submit", label, kit.Box(left, 24+3*pitch, width, 34), desk.Enabled(p.pending == nil, kit.Main)) || entered && p.pending == nil {
		p.submit(c, device)
	}
	text, style := p.outcome, kit.Style{Color: kit.Danger, Align: kit.Centre}
	if p.changed {
		style.Color = kit.Leaf
	} else if text == "" {
		text, style.Color = "Your other devices will have to log in again.", kit.Muted
	}
	c.Paragraph(text, gmath.Vec{X: 2 * desk.Margin, Y: 74 + 3*pitch}, size.X-4*desk.Margin, style)
}

func (p *passwordPage) submit(c kit.Canvas, device Device) {
	p.outcome, p.changed = "", false
	switch {
	case p.old.Text() == "":
		p.outcome = "Type your old password."
		c.Focus("old")
	case p.wanted.Text() == "":
		p.outcome = "Type a new password."
		c.Focus("new")
	case p.wanted.Text() != p.repeated.Text():
		p.outcome = "The two new passwords differ."
		p.repeated.SelectAll()
		c.Focus("repeat")
	default:
		p.pending = device.ChangePassword(p.old.Text(), p.wanted.Text())
	}
}

func (p *passwordPage) takeAnswer(c kit.Canvas) {
	select {
	case err := <-p.pending:
		if err == nil {
			*p = passwordPage{outcome: "Your password is changed. Your other devices must log in again.", changed: true}
			return
		}
		p.pending, p.outcome = nil, err.Error()
		p.old.SelectAll()
		c.Focus("old")
	default:
	}
}
