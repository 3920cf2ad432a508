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
	// eager is the socket, or what is under its TLS. It is nil if every write may wait.
	eager *eagerConn
	// reader is the one that the library was given. It is fresh if nothing had been read ahead.
	reader *bufio.Reader
	fresh  bool

	// mu keeps frames whole and in order.
	mu     sync.Mutex
	closed bool
}

func (o *outlet) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	socket, buffers, err := http.NewResponseController(o.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	o.socket, o.eager = armed(socket)
	stream := acceptedStream{socket}
	const longestControlFrame, smallBuffer = 2 + 125, 512
	if o.reader = buffers.Reader; o.reader.Buffered() == 0 {
		o.reader, o.fresh = bufio.NewReaderSize(stream, smallBuffer), true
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
	return len(frame), o.write(frame)
}

// write returns once the kernel has the bytes. It needs mu.
func (o *outlet) write(wire []byte) error {
	if _, err := o.socket.Write(wire); err != nil {
		return err
	}
	return o.eager.flush()
}

func (o *outlet) send(payload []byte) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closed {
		return net.ErrClosed
	}
	wire := framed(payload)
	defer wires.Put(wire)
	return o.write(*wire)
}

func (o *outlet) offer(payload []byte) (taken bool) {
	if !o.mu.TryLock() {
		return false
	}
	defer o.mu.Unlock()
	if o.closed || !o.eager.idle() {
		return false
	}
	wire := framed(payload)
	defer wires.Put(wire)
	_, err := o.socket.Write(*wire)
	return err == nil
}

// awaitIdle waits for a frame that is on its way.
func (o *outlet) awaitIdle() {
	o.mu.Lock()
	defer o.mu.Unlock()
	_ = o.eager.flush() // the next write meets the same fault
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
