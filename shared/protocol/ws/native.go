//go:build !js

package ws

import (
	"context"
	"net/http"
	"time"

	"nhooyr.io/websocket"

	"github.com/wildbond/wildbond/shared/protocol"
)

// Accept upgrades a request, or answers it with the reason why not. A browser
// must come from the server's own host or from one matching originPatterns.
func Accept(w http.ResponseWriter, r *http.Request, originPatterns []string) (*Conn, error) {
	out := &outlet{ResponseWriter: w}
	socket, err := websocket.Accept(out, r, &websocket.AcceptOptions{OriginPatterns: originPatterns})
	if err != nil {
		return nil, err
	}
	out.ResponseWriter = nil // it holds the request and its buffers
	conn := newConn(socket, protocol.MaxClientFrame)
	conn.outlet, conn.inlet.buffer = out, out.reader
	if out.fresh {
		out.reader.Reset(acceptedStream{out.socket}) // the library has put readers of its own in between
		if conn.inlet.tap.open(out.socket, out.eager) {
			out.reader.Reset(conn.inlet.tap)
		}
	}
	return conn, nil
}

// Taker is offered a frame by a Poll, with its time. It must not wait, keep the frame, or close the connection.
type Taker func(frame []byte, now time.Time) (taken bool)

// ReadRest is Read with no time limit, but while it waits Poll may give short
// frames to take. A frame that take leaves is returned here, so the order is kept.
func (c *Conn) ReadRest(buf []byte, take Taker) ([]byte, error) {
	c.inlet.mu.Lock()
	if in := &c.inlet; in.tap.raw != nil && in.failed == nil && in.buffer.Buffered() == 0 {
		in.tap.await(take)
	}
	c.inlet.mu.Unlock()
	return c.Read(context.Background(), buf)
}

// Poll takes what has come for a ReadRest, and never waits. As long as polls keep
// finding frames, short ones wait for the next, or for 120 ms at most. It does
// nothing after Dial, under TLS that is not from NewTLSListener, or on other systems than Linux.
func (c *Conn) Poll(now time.Time) { c.inlet.tap.poll(now) }

// Offer sends a frame if it can without waiting. If not it reports false, and
// the frame is for Write: always so on Windows, after Dial, and under TLS
// that is not from NewTLSListener.
func (c *Conn) Offer(frame []byte) (taken bool) { return c.outlet != nil && c.outlet.offer(frame) }

// Ping waits for the peer's pong, which only a concurrent Read can receive.
func (c *Conn) Ping(ctx context.Context) error {
	// The library closes a connection whose ping waits 5 s behind another frame.
	if c.outlet != nil {
		c.outlet.awaitIdle()
	}
	c.inlet.tap.countPing(1)
	defer c.inlet.tap.countPing(-1)
	return c.socket.Ping(ctx)
}

// Abort drops the connection at once.
func (c *Conn) Abort() { _ = c.socket.CloseNow() }
