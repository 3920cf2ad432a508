//go:build !js

package ws

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"sync/atomic"
)

// closeFrame is the first byte of a WebSocket close frame.
const closeFrame = 0x88

// singleClose keeps the library from echoing the peer's answer to its own close
// frame, which browsers log as a failed connection.
type singleClose struct {
	http.ResponseWriter
	socket io.Writer
	// closing is set once no more data follows, so that each write is one control frame.
	closing, sent atomic.Bool
}

func (s *singleClose) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	socket, buffers, err := http.NewResponseController(s.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	s.socket = socket
	return socket, bufio.NewReadWriter(buffers.Reader, bufio.NewWriter(writerFunc(s.pass))), buffers.Flush()
}

func (s *singleClose) pass(p []byte) (int, error) {
	if s.closing.Load() && len(p) > 0 && p[0] == closeFrame && s.sent.Swap(true) {
		return len(p), nil
	}
	return s.socket.Write(p)
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }
