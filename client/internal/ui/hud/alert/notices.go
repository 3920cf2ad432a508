// Package alert shows what comes and goes over the world: refusals, titles, quests' banners, a death, and trouble with the server.
package alert

import (
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	refusalTime   = 2500 * time.Millisecond
	roomTitleTime = 3500 * time.Millisecond
	fadeOutTime   = 600 * time.Millisecond
)

// Notices are the words that come and go over the world. They take no clicks.
type Notices struct {
	refusal, roomTitle flash
	room               content.RoomID
	herald             herald
}

// flash is text that shows for a while from the first frame that draws it.
type flash struct {
	text  string
	since time.Time
}

func (f *flash) show(text string) { *f = flash{text: text} }

func (f *flash) opacity(now time.Time, fadeIn, lasts time.Duration) float64 {
	if f.since.IsZero() {
		f.since = now
	}
	age := now.Sub(f.since)
	return min(float64(age+1)/float64(fadeIn+1), float64(lasts-age)/float64(fadeOutTime))
}

// DrawNews puts a quest's news in banner, and the name of a room that the player has entered in title.
func (n *Notices) DrawNews(c kit.Canvas, banner, title gmath.Rect, v *gameview.View) {
	if room := v.Map.RoomAt(terrain.PointAt(v.You.Pos)); room != nil && room.ID != n.room {
		n.room = room.ID
		n.roomTitle.show(room.Title)
	}

	if n.herald.draw(c, banner, v) {
		n.roomTitle.show("") // they share a place
	}
	style := kit.Style{Size: 28, Bold: true, Outlined: true, Align: kit.Centre}
	if c.Compact() {
		style.Size = 20
	}
	c.Faded(n.roomTitle.opacity(c.Now, fadeOutTime, roomTitleTime)).Label(n.roomTitle.text, title, style)
}

// Warn shows a refusal for a moment, and keeps it out of the chat.
func (n *Notices) Warn(text string) { n.refusal.show(text) }

// DrawAlerts shows what is wrong with the connection or the server, and the last
// refusal. It is drawn after the windows, so that none can hide them.
func (n *Notices) DrawAlerts(c kit.Canvas, v *gameview.View) {
	bottom := 0.0
	switch {
	case v.Session.Phase == replica.Reconnecting:
		bottom = drawBanner(c, "Reconnecting…", reconnectionText(v.Session))
	case v.Stalled:
		bottom = drawBanner(c, "Waiting for the server…", "It has stopped answering. You cannot move, act or chat until it is back.")
	case v.SaveDelayed:
		bottom = drawBanner(c, "Saving is delayed", "The server cannot save just now and keeps trying. Purchases, new pets and mail appear once it can.")
	}
	n.drawRefusal(c, max(c.Size().Y*0.29, bottom+16))
}

func (n *Notices) drawRefusal(c kit.Canvas, top float64) {
	refusal, style := &n.refusal, kit.Style{Size: 16, Bold: true, Align: kit.Centre, Color: kit.Danger}
	if refusal.text == "" {
		return
	}
	c = c.Faded(refusal.opacity(c.Now, 0, refusalTime))
	width := min(c.Size().X-56, 520, c.Measure(refusal.text, style)+2)
	r := kit.Box((c.Size().X-width)/2, top, width, c.ParagraphHeight(refusal.text, width, style))
	c.Fill(kit.Inset(r, -8), 10, kit.Alpha(kit.Night, 0.9))
	c.Paragraph(refusal.text, r.Min, width, style)
}

// drawBanner draws a notice across the top of the screen, and returns where it ends.
func drawBanner(c kit.Canvas, title, detail string) (bottom float64) {
	const top, margin, titleHeight = 104, 14, 22
	width, style := min(c.Size().X-32, 440), kit.Style{Align: kit.Centre}
	inner := width - 2*margin
	r := kit.Box((c.Size().X-width)/2, top, width, 20+titleHeight+c.ParagraphHeight(detail, inner, style))
	c.Plate(r)
	c.Outline(r, 10, 1.5, kit.Gold)
	col := kit.NewColumn(kit.Pad(r, margin, 9), 0)
	c.Label(title, col.Next(titleHeight), kit.Style{Size: kit.HeadingSize, Bold: true, Color: kit.Gold, Align: kit.Centre})
	c.Text(col, detail, style)
	return r.Max.Y
}
