package settings

import (
	"strings"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// Outcome is how a request about the account has ended, in a sentence.
type Outcome struct {
	Text   string
	Failed bool
}

const whatGoes = "Your character, pets, items, gold, mail, friends, layouts and records will be gone for good, and anybody may take your name. " +
	"Parcels that you have not opened go back to their senders. The host's backups keep a copy until they are replaced."

// accountPage downloads the player's data, and on a page of its own deletes their account.
type accountPage struct {
	password, name kit.Field
	deleting       bool
	// pending is nil unless the server's answer is awaited.
	pending <-chan Outcome
	outcome Outcome
}

func (p *accountPage) draw(c kit.Canvas, col *kit.Column, device Device, player string) {
	p.password.Masked, p.password.Limit, p.name.Limit = true, 1024, 64
	select {
	case p.outcome = <-p.pending:
		if p.pending = nil; p.outcome.Failed {
			p.password.SelectAll()
			c.Focus("password")
		} else {
			p.password.SetText("")
		}
	default:
	}
	if p.deleting {
		desk.DrawGroup(c, col, func(c kit.Canvas, col *kit.Column) { p.drawDeletion(c, col, device, player) })
	} else {
		desk.DrawGroup(c, col, func(c kit.Canvas, col *kit.Column) { p.drawDownload(c, col, device) })
		desk.DrawGroup(c, col, p.drawLeaving)
	}
}

func (p *accountPage) drawDownload(c kit.Canvas, col *kit.Column, device Device) {
	idle := p.pending == nil
	c.Text(col, "Your data", kit.Style{Bold: true})
	c.Text(col, "One file with all that this server holds about you: your account, your character as it was last saved, your letters, friends and history.",
		kit.Style{Color: kit.Muted})
	entered := labelledField(c, col, "password", "Password", &p.password)
	label := "Download my data"
	if !idle {
		label = "Fetching…"
	}
	p.drawOutcome(c, col)
	if c.Button("download", label, col.Next(c.Target(32)), desk.Enabled(idle, kit.Main)) || entered && idle {
		p.ask(c, device.DownloadData)
	}
}

func (p *accountPage) drawLeaving(c kit.Canvas, col *kit.Column) {
	c.Text(col, "Leaving for good", kit.Style{Bold: true})
	c.Text(col, "Delete your account and all that it has. You will be asked to confirm.", kit.Style{Color: kit.Muted})
	if c.Button("leave", "Delete my account…", col.Next(c.Target(32)), desk.Enabled(p.pending == nil, kit.Ordinary)) {
		*p = accountPage{deleting: true}
		c.Focus("name")
	}
}

// drawDeletion takes no Enter for its button, so that nobody deletes by habit.
func (p *accountPage) drawDeletion(c kit.Canvas, col *kit.Column, device Device, player string) {
	idle := p.pending == nil
	c.Text(col, "Delete your account? This cannot be undone.", kit.Style{Bold: true, Color: kit.Danger})
	c.Text(col, whatGoes, kit.Style{})
	labelledField(c, col, "name", "Type your name", &p.name)
	labelledField(c, col, "password", "Password", &p.password)
	p.drawOutcome(c, col)
	buttons := col.Row(c.Target(34), 10).Even(2)
	if c.Button("keep", "Keep my account", buttons[0], desk.Enabled(idle, kit.Main)) {
		*p = accountPage{}
	}
	label := "Delete for good"
	if !idle {
		label = "Deleting…"
	}
	switch {
	case !c.Button("delete", label, buttons[1], desk.Enabled(idle, kit.Grave)):
	case player == "" || !strings.EqualFold(strings.TrimSpace(p.name.Text()), player):
		p.outcome = Outcome{"To confirm, type your name: " + player, true}
		c.Focus("name")
	default:
		p.ask(c, device.DeleteAccount)
	}
}

func (p *accountPage) ask(c kit.Canvas, request func(password string) <-chan Outcome) {
	if p.password.Text() == "" {
		p.outcome = Outcome{"Type your password.", true}
		c.Focus("password")
		return
	}
	p.pending, p.outcome = request(p.password.Text()), Outcome{}
}

func (p *accountPage) drawOutcome(c kit.Canvas, col *kit.Column) {
	style := kit.Style{Color: kit.Leaf}
	if p.outcome.Failed {
		style.Color = kit.Danger
	}
	c.Text(col, p.outcome.Text, style)
}
