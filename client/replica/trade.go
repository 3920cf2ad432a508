package replica

import (
	"strings"
	"time"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// trade is the player's open trade.
type trade struct {
	game.Trade
	// unlocks is the end of its lock, counted from when the news of that came. After
	// a stalled connection this is later than the server's, which has run unseen.
	unlocks time.Time
}

// apply takes in a Trade that came with the frame of a tick.
func (t *trade) apply(m *game.Trade, tick uint32, now time.Time) {
	t.Trade = *m
	if end := now.Add(time.Duration(int64(m.Unlocks)-int64(tick)) * motion.Tick); end.After(t.unlocks) {
		t.unlocks = end
	}
}

func (t *trade) shown(tick float64, now time.Time) game.Trade {
	shown := t.Trade
	if t.With != "" && now.Before(t.unlocks) {
		shown.Unlocks = max(shown.Unlocks, uint32(tick)+uint32(t.unlocks.Sub(now)/motion.Tick))
	}
	return shown
}

// pinned turns a typed acceptance into one that names the offer on the screen.
// However long it takes to arrive, it then accepts no other.
func (t *trade) pinned(m protocol.Message) protocol.Message {
	if line, ok := m.(*protocol.Say); ok && t.With != "" && strings.EqualFold(strings.Join(strings.Fields(line.Text), " "), "/trade accept") {
		return &game.AcceptTrade{Revision: t.Revision}
	}
	return m
}
