//go:build !js

package ws

import (
	"bufio"
	"encoding/binary"
	"math"
	"net"
	"net/http"
	"sync"
)

// The first bytes of whole WebSocket frames.
const (
	binaryFrame = 0x82
	closeFrame  = 0x88
)

// outlet is the writing side of an accepted connection. It frames the server's
// data itself, because the library switches goroutines twice for each frame and
// cannot write without waiting. The library writes only control frames, each in one call.
type outlet struct {
	http.ResponseWriter
	socket net.Conn
	eager  eagerWriter

	// mu is held from a frame's first byte to its last.
	mu     sync.Mutex
	wire   []byte
	closed bool
}

func (o *outlet) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	socket, buffers, err := http.NewResponseController(o.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	o.socket = socket
	o.eager.attach(socket)
	const longestControlFrame = 2 + 125
	return socket, bufio.NewReadWriter(buffers.Reader, bufio.NewWriterSize(writerFunc(o.control), longestControlFrame)), buffers.Flush()
}

// control passes nothing on after a close frame. The library would echo the
// peer's answer to one, which browsers log as a failed connection.
func (o *outlet) control(frame []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closed {
		return len(frame), nil
	}
	o.closed = frame[0] == closeFrame
	return o.socket.Write(frame)
}

func (o *outlet) send(payload []byte) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closed {
		return net.ErrClosed
	}
	_, err := o.socket.Write(o.frame(payload))
	return err
}

func (o *outlet) offer(payload []byte) (taken bool) {
	if !o.eager.attached() || !o.mu.TryLock() {
		return false
	}
	if o.closed {
		o.mu.Unlock()
		return false
	}
	wire := o.frame(payload)
	n := o.eager.write(wire)
	if n == 0 || n == len(wire) {
		o.mu.Unlock()
		return n > 0
	}
	go func() {
		defer o.mu.Unlock()
		_, _ = o.socket.Write(wire[n:]) // the next send meets the same fault
	}()
	return true
}

// frame needs mu, and its result lasts as long as that is held.
func (o *outlet) frame(payload []byte) []byte {
	wire := append(o.wire[:0], binaryFrame)
	switch n := len(payload); {
	case n < 126:
		wire = append(wire, byte(n))
	case n <= math.MaxUint16:
		wire = binary.BigEndian.AppendUint16(append(wire, 126), uint16(n))
	default:
		wire = binary.BigEndian.AppendUint64(append(wire, 127), uint64(n))
	}
	o.wire = append(wire, payload...)
	return o.wire
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }
