//go:build !js

package ws

import (
	"context"
	"net/http"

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
	if out.fresh {
		out.reader.Reset(acceptedStream{out.socket}) // the library has put readers of its own in between
	}
	conn := newConn(socket, protocol.MaxClientFrame)
	conn.outlet, conn.inlet.buffer = out, out.reader
	return conn, nil
}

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
	return c.socket.Ping(ctx)
}

// Abort drops the connection at once.
func (c *Conn) Abort() { _ = c.socket.CloseNow() }
