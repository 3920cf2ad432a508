package settings

import (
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

func (p *passwordPage) draw(c kit.Canvas, col *kit.Column, device Device) {
	p.takeAnswer(c)
	desk.DrawGroup(c, col, func(c kit.Canvas, col *kit.Column) {
		entered := false
		for _, row := range []struct {
			name, label string
			field       *kit.Field
		}{{"old", "Old password", &p.old}, {"new", "New password", &p.wanted}, {"repeat", "New password again", &p.repeated}} {
			row.field.Masked, row.field.Limit = true, 1024
			entered = labelledField(c, col, row.name, row.label, row.field) || entered
		}
		text, style := p.outcome, kit.Style{Color: kit.Danger, Align: kit.Centre}
		if p.changed {
			style.Color = kit.Leaf
		} else if text == "" {
			text, style.Color = "Your other devices will have to log in again.", kit.Muted
		}
		c.Text(col, text, style)
		label := "Change password"
		if p.pending != nil {
			label = "Changing…"
		}
		if c.Button("submit", label, col.Next(c.Target(34)), desk.Enabled(p.pending == nil, kit.Main)) || entered && p.pending == nil {
			p.submit(c, device)
		}
	})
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
