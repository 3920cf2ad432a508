package replica

import (
	"slices"

	"github.com/wildbond/wildbond/shared/protocol"
)

// maxLost bounds the lost intents that wait for TakeNews.
const maxLost = 100

// LostIntent is a submitted intent that the server will never answer.
type LostIntent struct {
	Intent protocol.Message
	// Sent is set if it had left before the connection was lost, and so may have been carried out.
	Sent bool
}

// submitted is the intents that the server has yet to answer, oldest first.
type submitted struct {
	intents []protocol.Message
	// syncs holds the number of the Sync that followed each.
	syncs []uint32
}

// Submit is Send for an intent whose fate the player must learn. It is in
// Snapshot.Unanswered until its effects have come, and in News.Lost if they never
// will. Nothing is kept for later: by then it may not be what the player wants.
func (c *Client) Submit(intent protocol.Message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.session.Phase != Playing || c.world.silence.stalled() || len(c.outbox) == cap(c.outbox) {
		c.world.lose(LostIntent{Intent: intent})
		return
	}
	c.lastSync++
	c.post(c.world.trade.pinned(intent), &protocol.Sync{N: c.lastSync})
	s := &c.world.submitted
	s.intents, s.syncs = append(s.intents, intent), append(s.syncs, c.lastSync)
}

// settle forgets the intents that came before a Sync.
func (s *submitted) settle(synced uint32) {
	answered, _ := slices.BinarySearch(s.syncs, synced+1)
	s.intents, s.syncs = s.intents[answered:], s.syncs[answered:]
}

func (w *world) lose(l LostIntent) { w.news.Lost = appendBounded(w.news.Lost, l, maxLost) }

// disconnect gives up all that the server has yet to answer or take back.
func (w *world) disconnect() {
	for _, intent := range w.submitted.intents {
		w.lose(LostIntent{Intent: intent, Sent: true})
	}
	w.submitted, w.saveDelayed = submitted{}, false
}
