package replica

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	firstRetry    = 250 * time.Millisecond
	longestRetry  = 4 * time.Second
	pingInterval  = 2 * time.Second
	logoutTimeout = 5 * time.Second
	// restartTakes is how long a planned restart explains why the server cannot be reached.
	restartTakes = 2 * time.Minute
	// outboxFrames bounds the frames that wait for a stalled socket.
	outboxFrames = 256
)

// run keeps a connection up until a failure that trying again cannot mend.
func (c *Client) run(ctx context.Context, credentials Credentials) {
	defer close(c.done)
	var backBy time.Time
	for wait := firstRetry; ; wait = min(2*wait, longestRetry) {
		attempt, interrupt := context.WithCancel(ctx)
		c.mu.Lock()
		c.interrupt = interrupt
		c.mu.Unlock()
		failure := c.play(attempt, credentials)

		c.mu.Lock()
		if c.session.Phase == Playing {
			wait = firstRetry
		}
		retry := failure.passing() && c.session.Phase != Connecting && ctx.Err() == nil
		c.outbox, c.session.Queue = nil, protocol.Queued{}
		c.layouts.abandon()
		c.abandonPasswordChanges()
		c.leaving.end(failure.Cause)
		c.world.disconnect()
		problem := failure.Text
		switch {
		case *failure == Failure{protocol.CauseShutdown, protocol.RestartText}:
			backBy = time.Now().Add(restartTakes)
		case failure.Cause != CauseUnreachable:
			backBy = time.Time{}
		case retry && time.Now().Before(backBy):
			problem = protocol.RestartText
		}
		c.session.Cause, c.session.Problem, c.session.Phase = failure.Cause, problem, Ended
		if retry {
			c.session.Phase = Reconnecting
		}
		credentials = Credentials{Token: c.session.Token}
		c.mu.Unlock()
		if !retry {
			interrupt()
			return
		}

		// The jitter spreads the return of a restarted server's players.
		select {
		case <-time.After(wait + rand.N(wait/2)):
		case <-attempt.Done():
			wait = firstRetry / 2
		}
		interrupt()
	}
}

// Wake says that the device is back from sleep or the background, or has a network again. A client that is
// reconnecting tries at once, and one that plays gives up a connection that stays silent for a second.
// A walk that was begun before is not taken up again.
func (c *Client) Wake() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.world.pilot.errand = nil
	switch c.session.Phase {
	case Playing:
		c.doubtedUntil, c.preparing = c.now().Add(doubtedFor), false
	case Reconnecting:
		c.reconnect()
	case Connecting, Ended:
	}
}

// reconnect needs the lock.
func (c *Client) reconnect() {
	if c.doubtedUntil = (time.Time{}); c.interrupt != nil {
		c.interrupt()
	}
}

// play runs one connection and returns why it ended.
func (c *Client) play(ctx context.Context, credentials Credentials) *Failure {
	l, failure := dial(ctx, c.server)
	if failure != nil {
		return failure
	}
	defer l.conn.Abort()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	outbox := make(chan []byte, outboxFrames)
	outbox <- protocol.Encode(credentials.message())
	go l.writeAll(ctx, outbox)
	c.mu.Lock()
	c.outbox = outbox
	c.mu.Unlock()

	if failure := c.loadCatalog(ctx, l.greeting.Content); failure != nil {
		return failure
	}
	for {
		messages, failure := l.read(ctx)
		if failure != nil {
			return failure
		}
		if failure := c.takeFrame(ctx, messages, credentials); failure != nil {
			return failure
		}
	}
}

// takeFrame applies a frame even if it ends the connection.
func (c *Client) takeFrame(ctx context.Context, messages []protocol.Message, credentials Credentials) (failure *Failure) {
	c.setPreparing(true)
	defer c.setPreparing(false)
	for i := 0; i < len(messages) && failure == nil; i++ {
		failure = c.prepare(ctx, messages[i], credentials)
	}
	c.Receive(messages, c.loaded.catalog, c.loaded.area)
	return failure
}

func (c *Client) setPreparing(preparing bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.preparing = preparing
}

func (l *link) writeAll(ctx context.Context, outbox <-chan []byte) {
	for {
		select {
		case <-ctx.Done():
			return
		case frame := <-outbox:
			if l.conn.Write(ctx, frame) != nil {
				return // the reader reports it
			}
		}
	}
}

// prepare deals with what is about the session or needs a download, so that the
// frame can then be applied whole without blocking.
func (c *Client) prepare(ctx context.Context, m protocol.Message, credentials Credentials) *Failure {
	switch m := m.(type) {
	case *protocol.Queued:
		c.mu.Lock()
		defer c.mu.Unlock()
		c.session.Queue = *m
		return nil
	case *protocol.Welcome:
		return c.welcome(m, credentials)
	case *protocol.PasswordChanged:
		c.passwordChanged(m)
		return nil
	case *protocol.DataPart:
		c.takeDataPart(m)
		return nil
	case *protocol.AccountKept:
		c.accountKept(m)
		return nil
	case *protocol.Content:
		if failure := c.loadCatalog(ctx, m.Hash); failure != nil {
			return failure
		}
		return c.loadMap(ctx, c.loaded.mapID)
	case *protocol.Enter:
		return c.loadMap(ctx, m.Map)
	default:
		return failureIn(m)
	}
}

func (c *Client) welcome(m *protocol.Welcome, credentials Credentials) *Failure {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.session.Name, c.session.Role, c.session.Token = m.Name, m.Role, m.Token
	c.session.Queue = protocol.Queued{}
	if !m.NeedsCharacter {
		return nil
	}
	if credentials.Class == "" {
		return &Failure{CauseNeedsCharacter, m.Name + " has no character yet. Choose a class."}
	}
	c.post(&protocol.CreateCharacter{Class: credentials.Class, Appearance: credentials.Appearance})
	return nil
}

// downloads is what the reading goroutine has fetched.
type downloads struct {
	catalogHash, mapHash content.Hash
	catalog              *content.Public
	mapID                content.MapID
	area                 *content.Map
}

func (c *Client) loadCatalog(ctx context.Context, hash content.Hash) *Failure {
	if hash == c.loaded.catalogHash {
		return nil
	}
	catalog, err := fetchJSON[content.Public](ctx, c.server, hash)
	if err != nil {
		return &Failure{CauseLost, fmt.Sprintf("The game's content could not be loaded (%s).", rootCause(err))}
	}
	c.loaded.catalogHash, c.loaded.catalog = hash, catalog
	return nil
}

func (c *Client) loadMap(ctx context.Context, id content.MapID) *Failure {
	hash := mapHash(c.loaded.catalog, id)
	if hash == "" || hash == c.loaded.mapHash {
		return nil // a map that has left the content is about to be left
	}
	area, err := fetchMap(ctx, c.server, c.loaded.catalog, id)
	if err != nil {
		return &Failure{CauseLost, fmt.Sprintf("The map could not be loaded (%s).", rootCause(err))}
	}
	c.loaded.mapHash, c.loaded.mapID, c.loaded.area = hash, id, area
	return nil
}
