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
	once := &singleClose{ResponseWriter: w}
	socket, err := websocket.Accept(once, r, &websocket.AcceptOptions{OriginPatterns: originPatterns})
	if err != nil {
		return nil, err
	}
	conn := newConn(socket, protocol.MaxClientFrame)
	conn.beforeClose = func() { once.closing.Store(true) }
	return conn, nil
}

// Ping waits for the peer's pong, which only a concurrent Read can receive.
func (c *Conn) Ping(ctx context.Context) error { return c.socket.Ping(ctx) }

// Abort drops the connection at once.
func (c *Conn) Abort() { _ = c.socket.CloseNow() }
