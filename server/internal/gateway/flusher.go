package gateway

import "sync"

// flusher sends many links' frames from one goroutine, which costs less than
// waking each link's own. It never waits for a socket, and runs only while it
// has work. The zero flusher is ready.
type flusher struct {
	mu             sync.Mutex
	waiting, spare []*link
	running        bool
}

// call has the flusher come by for a link's frames.
func (c *flusher) call(l *link) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiting = append(c.waiting, l)
	if !c.running {
		c.running = true
		go c.run()
	}
}

func (c *flusher) run() {
	for round := c.nextRound(); len(round) > 0; round = c.nextRound() {
		for _, l := range round {
			l.offer()
		}
		clear(round)
	}
}

// nextRound returns a list that is valid until the next call. An empty one ends the run.
func (c *flusher) nextRound() []*link {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiting, c.spare = c.spare[:0], c.waiting
	c.running = len(c.spare) > 0
	return c.spare
}
