package settings

import (
	"strings"

	"github.com/quasilyte/gmath"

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

func (p *accountPage) draw(c kit.Canvas, size gmath.Vec, device Device, player string) {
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
		p.drawDeletion(c, size, device, player)
	} else {
		p.drawChoices(c, size, device)
	}
}

func (p *accountPage) drawChoices(c kit.Canvas, size gmath.Vec, device Device) {
	const split, button = 222, 180
	inner, idle := size.X-2*desk.Margin, p.pending == nil
	desk.DrawWell(c, kit.Box(0, 0, size.X, split))
	c.Label("Your data", kit.Box(desk.Margin, 10, inner, 22), kit.Style{Bold: true})
	c.Paragraph("One file with all that this server holds about you: your account, your character as it was last saved, your letters, friends and history.",
		gmath.Vec{X: desk.Margin, Y: 36}, inner, kit.Style{Color: kit.Muted})
	entered := labelledField(c, "password", "Password", kit.Box(desk.Margin, 98, inner-button-10, 54), &p.password)
	label := "Download my data"
	if !idle {
		label = "Fetching…"
	}
	if c.Button("download", label, kit.Box(size.X-desk.Margin-button, 120, button, 32), desk.Enabled(idle, kit.Main)) || entered && idle {
		p.ask(c, device.DownloadData)
	}
	p.drawOutcome(c, 162, inner)

	desk.DrawWell(c, kit.Box(0, split+10, size.X, size.Y-split-10))
	c.Label("Leaving for good", kit.Box(desk.Margin, split+20, inner, 22), kit.Style{Bold: true})
	c.Paragraph("Delete your account and all that it has. You will be asked to confirm.", gmath.Vec{X: desk.Margin, Y: split + 46}, inner-button-10, kit.Style{Color: kit.Muted})
	if c.Button("leave", "Delete my account…", kit.Box(size.X-desk.Margin-button, split+50, button, 32), desk.Enabled(idle, kit.Ordinary)) {
		*p = accountPage{deleting: true}
		c.Focus("name")
	}
}

// drawDeletion takes no Enter for its button, so that nobody deletes by habit.
func (p *accountPage) drawDeletion(c kit.Canvas, size gmath.Vec, device Device, player string) {
	inner, idle := size.X-2*desk.Margin, p.pending == nil
	half := (inner - 10) / 2
	desk.DrawWell(c, gmath.Rect{Max: size})
	c.Label("Delete your account? This cannot be undone.", kit.Box(desk.Margin, 10, inner, 22), kit.Style{Bold: true, Color: kit.Danger})
	c.Paragraph(whatGoes, gmath.Vec{X: desk.Margin, Y: 38}, inner, kit.Style{})
	labelledField(c, "name", "Type your name", kit.Box(desk.Margin, 156, half, 54), &p.name)
	labelledField(c, "password", "Password", kit.Box(desk.Margin+half+10, 156, half, 54), &p.password)
	for _, step := range [][2]string{{"name", "password"}, {"password", "name"}} {
		if c.HasFocus(step[0]) && c.Struck("Tab") {
			c.Focus(step[1])
			c.UseUpStrokes()
		}
	}
	p.drawOutcome(c, 220, inner)
	if c.Button("keep", "Keep my account", kit.Box(desk.Margin, size.Y-48, half, 34), desk.Enabled(idle, kit.Main)) {
		*p = accountPage{}
	}
	label := "Delete for good"
	if !idle {
		label = "Deleting…"
	}
	switch {
	case !c.Button("delete", label, kit.Box(desk.Margin+half+10, size.Y-48, half, 34), desk.Enabled(idle, kit.Grave)):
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

func (p *accountPage) drawOutcome(c kit.Canvas, top, width float64) {
	style := kit.Style{Color: kit.Leaf}
	if p.outcome.Failed {
		style.Color = kit.Danger
	}
	c.Paragraph(p.outcome.Text, gmath.Vec{X: desk.Margin, Y: top}, width, style)
}

// labelledField reports whether Enter was pressed in it.
func labelledField(c kit.Canvas, name, label string, r gmath.Rect, field *kit.Field) bool {
	c.Label(label, kit.Box(r.Min.X, r.Min.Y, r.Width(), 20), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted})
	r.Min.Y += 22
	return c.TextField(name, r, field)
}
