package app

import (
	"fmt"

	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const queueHeight = 232

// drawQueue stands in for the form while the log-in waits for its turn.
func (l *logIn) drawQueue(c kit.Canvas) {
	c = centred(c, mastHeight+queueHeight+problemHeight, formHeight)
	l.drawMast(c)
	c.Panel("card", kit.Box(0, mastHeight, cardWidth, queueHeight))

	col, queue := column{mastHeight + cardMargin - 4}, l.queue
	c.Label("Your place in the queue", col.next(28, 4), kit.Style{Size: 18, Bold: true, Align: kit.Centre})
	c.Label(fmt.Sprint(queue.Place), col.next(62, 4), kit.Style{Size: 46, Bold: true, Color: kit.Gold, Align: kit.Centre})
	c.Label(hud.RoughWait(queue), col.next(24, 4), kit.Style{Bold: true, Color: kit.Teal, Align: kit.Centre})
	c.Label("Many are logging in. Keep this window open.", col.next(36, 16), kit.Style{Color: kit.Muted, Align: kit.Centre})
	if c.Button("leaveQueue", "Leave the queue (Esc)", col.next(42, 0), kit.Ordinary) {
		l.cancel()
	}
}
