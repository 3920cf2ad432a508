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

// normalClose is a close frame with the code 1000.
var normalClose = []byte{closeFrame, 2, 0x03, 0xe8}

// wires holds the memory for putting a frame together.
var wires = sync.Pool{New: func() any { return new([]byte) }}

// outlet is the writing side of an accepted connection. It frames the server's
// data itself, because the library switches goroutines twice for each frame and
// cannot write without waiting. The library writes only control frames, each in one call.
type outlet struct {
	http.ResponseWriter
	socket net.Conn
	eager  eagerWriter
	// reader is the one that the library was given.
	reader *bufio.Reader

	// mu is held from a frame's first byte to its last.
	mu     sync.Mutex
	closed bool
}

func (o *outlet) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	socket, buffers, err := http.NewResponseController(o.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	o.socket = socket
	o.eager.attach(socket)
	stream := acceptedStream{socket}
	const longestControlFrame, smallBuffer = 2 + 125, 512
	if o.reader = buffers.Reader; o.reader.Buffered() == 0 {
		o.reader = bufio.NewReaderSize(stream, smallBuffer)
	}
	return stream, bufio.NewReadWriter(o.reader, bufio.NewWriterSize(writerFunc(o.control), longestControlFrame)), buffers.Flush()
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
	wire := framed(payload)
	defer wires.Put(wire)
	_, err := o.socket.Write(*wire)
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
	wire := framed(payload)
	n := o.eager.write(*wire)
	if n == 0 || n == len(*wire) {
		o.mu.Unlock()
		wires.Put(wire)
		return n > 0
	}
	go func() {
		defer o.mu.Unlock()
		_, _ = o.socket.Write((*wire)[n:]) // the next send meets the same fault
	}()
	return true
}

// awaitIdle waits for a frame that is on its way.
func (o *outlet) awaitIdle() {
	o.mu.Lock()
	defer o.mu.Unlock()
}

// framed returns a payload as a binary frame, in memory from wires.
func framed(payload []byte) *[]byte {
	memory := wires.Get().(*[]byte)
	wire := (*memory)[:0]
	wire = append(wire, binaryFrame)
	switch n := len(payload); {
	case n < 126:
		wire = append(wire, byte(n))
	case n <= math.MaxUint16:
		wire = binary.BigEndian.AppendUint16(append(wire, 126), uint16(n))
	default:
		wire = binary.BigEndian.AppendUint64(append(wire, 127), uint64(n))
	}
	wire = append(wire, payload...)
	*memory = wire
	return memory
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }
