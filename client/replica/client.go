// Package replica is a Wildbond client without graphics: the connection, a copy
// of the world, prediction of the player's own movement and interpolation of
// everything else.
//
// The socket is read in the background, so a client that is not being advanced
// (a hidden browser tab) stands still, stays connected and stays up to date.
package replica

import (
	"context"
	"sync"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Client is one player's session. It is safe for concurrent use, and only Close
// and Logout block.
type Client struct {
	server Address
	now    func() time.Time
	cancel context.CancelFunc
	done   chan struct{}
	loaded downloads // belongs to the reading goroutine

	mu       sync.Mutex
	session  Session
	outbox   chan<- []byte
	world    world
	lastSync uint32
	layouts  layoutState
	// passwordChanges wait for their answers, oldest first.
	passwordChanges []chan<- error
	leaving         leaving
	// interrupt ends the connection or the attempt at one, and the wait after it. It is nil for a Detached client.
	interrupt context.CancelFunc
	// doubtedUntil is when the doubt about the connection that Wake has raised is over.
	doubtedUntil time.Time
	// preparing is set while a frame that came since the last Wake waits for a download. That silence is not the server's.
	preparing bool
}

// Connect starts logging in. Watch Session for the result. Once the player has
// been in the world, a lost connection is made again by itself.
func Connect(server Address, credentials Credentials) *Client {
	ctx, cancel := context.WithCancel(context.Background())
	c := &Client{server: server, now: time.Now, cancel: cancel, done: make(chan struct{})}
	go c.run(ctx, credentials)
	return c
}

// Detached returns a client with no socket and no goroutine, as for simulated
// time. The caller logs the player in, takes the client's frames from outbox,
// and passes the server's to Receive. A frame that finds outbox full is dropped.
func Detached(outbox chan<- []byte, now func() time.Time) *Client {
	c := &Client{now: now, outbox: outbox, cancel: func() {}, done: make(chan struct{})}
	close(c.done)
	return c
}

// Receive takes in the messages of one frame, with the content and the map that
// they are about. A client from Connect calls it by itself.
func (c *Client) Receive(messages []protocol.Message, catalog *content.Public, area *content.Map) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.layouts.apply(messages)
	c.world.setContent(catalog, area)
	if c.world.apply(messages, c.now()) && c.world.area != nil {
		c.session.Phase, c.session.Cause, c.session.Problem = Playing, "", ""
	}
}

// Close ends the session.
func (c *Client) Close() {
	c.cancel()
	<-c.done
}

// Session returns the state of the connection.
func (c *Client) Session() Session {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.session
}

// Send sends an intent. It is dropped unless the session is Playing.
func (c *Client) Send(m protocol.Message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.session.Phase == Playing {
		c.post(c.world.trade.pinned(m))
	}
}

// Sync returns a number that Snapshot.Synced reaches once everything sent so
// far has been answered.
func (c *Client) Sync() uint32 {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastSync++
	c.post(&protocol.Sync{N: c.lastSync})
	return c.lastSync
}

// post needs the lock. A full outbox means a dead socket, which the reader finds.
func (c *Client) post(messages ...protocol.Message) {
	select {
	case c.outbox <- protocol.Encode(messages...):
	default:
	}
}

// Advance runs the movement ticks that are due. Call it at least once a tick.
func (c *Client) Advance(now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.session.Phase != Playing {
		return
	}
	if messages := c.world.advance(now); len(messages) > 0 {
		c.post(messages...)
	}
	if now.Before(c.doubtedUntil) && !c.preparing && c.world.silence.length >= deadAfter {
		c.reconnect()
	}
}

// Steer sets the movement keys that are held: a direction, which may be zero,
// and −1, 0 or 1 for altitude. Holding one cancels the errand that it rivals.
func (c *Client) Steer(direction gmath.Vec, climb int) {
	c.steer(func(p *pilot) { p.steer(direction, climb) })
}

// WalkTo walks or flies to a place, in blocks, or as near as there is a way.
func (c *Client) WalkTo(place gmath.Vec) {
	c.steer(func(p *pilot) { p.begin(errand{goal: terrain.PointAt(place)}) })
}

// Approach goes to within reach blocks of an entity, landing if need be, and
// then sends an intent.
func (c *Client) Approach(target protocol.ID, reach float64, then protocol.Message) {
	c.steer(func(p *pilot) { p.begin(errand{target: target, reach: reach, then: then}) })
}

// Halt cancels a walk or an approach.
func (c *Client) Halt() { c.steer(func(p *pilot) { p.errand = nil }) }

// FlyTo climbs or sinks to an altitude in blocks. 0 lands, on the nearest free
// ground if there is an obstacle below.
func (c *Client) FlyTo(altitude float64) {
	c.steer(func(p *pilot) { p.flyTo(terrain.Units(altitude)) })
}

// ToggleFlight takes off to above the trees, or lands.
func (c *Client) ToggleFlight() {
	c.steer(func(p *pilot) { p.toggleFlight(c.world.self.body.At.Z) })
}

func (c *Client) steer(change func(*pilot)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change(&c.world.pilot)
}

// Snapshot fills s, reusing its memory, with the world as it should be drawn at
// now: the player and their pet predicted, everything else interpolated.
func (c *Client) Snapshot(now time.Time, s *Snapshot) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s.Session = c.session
	c.world.snapshot(now, s)
}

// Latest is Snapshot with no smoothing: everything is where it was last heard of.
func (c *Client) Latest(s *Snapshot) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s.Session = c.session
	c.world.latest(c.now(), s)
}

// TakeNews returns what has been said and done since the last call. Old
// happenings, and lines beyond a few hundred, are forgotten.
func (c *Client) TakeNews() News {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.world.takeNews(c.now())
}
