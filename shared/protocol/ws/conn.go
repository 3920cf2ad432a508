//go:build !js

package ws

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"nhooyr.io/websocket"
)

// Conn is a connection. One goroutine may read while others write. A context
// that ends during a call closes the connection.
type Conn struct {
	socket *websocket.Conn
	limit  int
	// A connection that was dialled has no outlet, and an inlet with no buffer.
	outlet *outlet
	inlet  inlet
}

func newConn(socket *websocket.Conn, limit int) *Conn {
	// Read enforces the limit, because the library would close without a word.
	socket.SetReadLimit(-1)
	return &Conn{socket: socket, limit: limit, inlet: inlet{tap: new(tap)}}
}

// Dial connects to a ws:// or wss:// URL.
func Dial(ctx context.Context, url string) (*Conn, error) {
	options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: dialTransport{}}}
	socket, _, err := websocket.Dial(ctx, url, options) //nolint:bodyclose // the library closes the body
	if err != nil {
		return nil, err
	}
	return newConn(socket, maxServerFrame), nil
}

// Read returns the next frame, reusing buf. A connection that is cut, even
// inside a frame, gives io.EOF. After an error it returns that again.
func (c *Conn) Read(ctx context.Context, buf []byte) ([]byte, error) {
	c.inlet.mu.Lock()
	defer c.inlet.mu.Unlock()
	var frame []byte
	taken := false
	if c.inlet.failed == nil && ctx.Done() == nil {
		frame, taken, c.inlet.failed = c.inlet.readShort(buf[:0])
	}
	if c.inlet.failed == nil && !taken {
		frame, c.inlet.failed = c.readAny(ctx, buf)
	}
	if errors.Is(c.inlet.failed, io.ErrUnexpectedEOF) {
		c.inlet.failed = io.EOF
	}
	return frame, c.inlet.failed
}

func (c *Conn) readAny(ctx context.Context, buf []byte) ([]byte, error) {
	kind, reader, err := c.socket.Reader(ctx)
	if err != nil {
		return nil, err
	}
	if kind != websocket.MessageBinary {
		return nil, errText
	}
	buf = buf[:0]
	for {
		if len(buf) == cap(buf) {
			buf = append(buf, 0)[:len(buf)]
		}
		n, err := reader.Read(buf[len(buf):cap(buf)])
		buf = buf[:len(buf)+n]
		switch {
		case len(buf) > c.limit:
			return nil, tooLong(c.limit)
		case err == io.EOF:
			return buf, nil
		case err != nil:
			return nil, err
		}
	}
}

// Write sends one frame.
func (c *Conn) Write(ctx context.Context, frame []byte) error {
	if c.outlet == nil {
		return c.socket.Write(ctx, websocket.MessageBinary, frame)
	}
	if ctx.Done() != nil {
		defer context.AfterFunc(ctx, c.Abort)()
	}
	return c.outlet.send(frame)
}

// Close ends the connection politely, once the last Write has returned. It can
// block for 10 s on a silent peer.
func (c *Conn) Close() {
	if c.outlet != nil {
		// The library reads the peer's answer, so a Read under way must end first. The answer ends it.
		defer time.AfterFunc(5*time.Second, c.Abort).Stop()
		_, _ = c.outlet.control(normalClose)
		c.inlet.mu.Lock()
		defer c.inlet.mu.Unlock()
	}
	_ = c.socket.Close(websocket.StatusNormalClosure, "")
}
