//go:build !js

package ws

import (
	"cmp"
	"crypto/tls"
	"errors"
	"net"
	"sync"
	"syscall"
)

// maxSpill is more than any one frame, which is all that waits but for TLS's own records.
const maxSpill = 2 * maxServerFrame

var errSpill = errors.New("too much waits to be written")

// eagerConn is a socket whose Write, once it is armed, never waits: what the
// kernel does not take is kept, and sent by a goroutine. It goes under TLS,
// which cannot take up a record that was written in part.
type eagerConn struct {
	*net.TCPConn
	// ahead and hurried are an unsealer's, and need no mu.
	ahead   []byte
	hurried bool

	mu sync.Mutex
	// raw is nil until it is armed.
	raw syscall.RawConn
	// spill waits to be sent. drained is nil unless the goroutine runs, which closes it at its end.
	spill   []byte
	drained chan struct{}
	failed  error
	// attempt and its argument and result are kept here so that a write allocates nothing.
	attempt func(fd uintptr)
	bytes   []byte
	written int
}

// NewTLSListener is tls.NewListener for a server of WebSockets, which can then Offer frames.
func NewTLSListener(inner net.Listener, config *tls.Config) net.Listener {
	return tls.NewListener(eagerListener{inner}, config)
}

type eagerListener struct{ net.Listener }

func (l eagerListener) Accept() (net.Conn, error) {
	socket, err := l.Listener.Accept()
	if tcp, ok := socket.(*net.TCPConn); ok {
		return &eagerConn{TCPConn: tcp}, err
	}
	return socket, err
}

// armed returns what to write to in place of socket, and the eagerConn in it if there can be one.
func armed(socket net.Conn) (net.Conn, *eagerConn) {
	var c *eagerConn
	switch s := socket.(type) {
	case *net.TCPConn:
		c = &eagerConn{TCPConn: s}
		socket = c
	case *tls.Conn:
		c, _ = s.NetConn().(*eagerConn)
	}
	if c == nil || !canWriteNow {
		return socket, nil
	}
	raw, err := c.SyscallConn()
	if err != nil {
		return socket, nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.raw, c.attempt = raw, func(fd uintptr) { c.written = writeNow(fd, c.bytes) }
	return socket, c
}

func (c *eagerConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	if c.raw == nil {
		c.mu.Unlock()
		return c.TCPConn.Write(p)
	}
	defer c.mu.Unlock()
	if len(c.spill) > maxSpill {
		c.failed = errSpill
	}
	if c.failed != nil {
		return 0, c.failed
	}
	c.written = 0
	if c.drained == nil && len(p) > 0 {
		c.bytes = p
		_ = c.raw.Control(c.attempt) // if it fails nothing is written, and drain meets the same fault
		c.bytes = nil
	}
	if c.spill = append(c.spill, p[c.written:]...); len(c.spill) > 0 && c.drained == nil {
		c.drained = make(chan struct{})
		go c.drain()
	}
	return len(p), nil
}

func (c *eagerConn) drain() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.spill) > 0 && c.failed == nil {
		batch := c.spill
		c.spill = nil
		c.mu.Unlock()
		_, err := c.TCPConn.Write(batch)
		c.mu.Lock()
		c.failed = cmp.Or(c.failed, err)
	}
	close(c.drained)
	c.spill, c.drained = nil, nil
}

// idle reports whether the kernel has taken all that was written. It is false for nil.
func (c *eagerConn) idle() bool {
	if c == nil {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.drained == nil && c.failed == nil
}

// flush waits until the kernel has taken all that was written. For nil it does nothing.
func (c *eagerConn) flush() error {
	if c == nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if drained := c.drained; drained != nil {
		c.mu.Unlock()
		<-drained
		c.mu.Lock()
	}
	return c.failed
}
