package replica

import (
	"strings"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// pinned turns a typed acceptance of a trade into one that names the offer on the
// screen. However long it takes to arrive, it then accepts no other.
func (w *world) pinned(m protocol.Message) protocol.Message {
	if line, ok := m.(*protocol.Say); ok && w.trade.With != "" && strings.EqualFold(strings.Join(strings.Fields(line.Text), " "), "/trade accept") {
		return &game.AcceptTrade{Revision: w.trade.Revision}
	}
	return m
}
