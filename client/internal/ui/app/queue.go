package app

import (
	"fmt"

	"github.com/wildbond/wildbond/client/internal/ui/hud/alert"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// drawQueue stands in for the form while the log-in waits for its turn.
func (l *logIn) drawQueue(c kit.Canvas) {
	l.drawStage(c, cardWidth, card(func(c kit.Canvas, col *kit.Column) {
		c.Label("Your place in the queue", col.Next(22), kit.Style{Size: 18, Bold: true, Align: kit.Centre})
		c.Label(fmt.Sprint(l.queue.Place), col.Next(48), kit.Style{Size: 46, Bold: true, Color: kit.Gold, Align: kit.Centre})
		c.Text(col, alert.RoughWait(l.queue), kit.Style{Bold: true, Color: kit.Teal, Align: kit.Centre})
		c.Text(col, "Many are logging in. Keep this window open.", kit.Style{Color: kit.Muted, Align: kit.Centre})
		if c.Button("leaveQueue", "Leave the queue"+c.ByDevice(" (Esc)", "", " (B)"), col.Next(c.Target(42)), kit.Ordinary) {
			l.cancel()
		}
	}))
}
