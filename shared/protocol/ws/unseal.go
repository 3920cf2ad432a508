//go:build !js

package ws

import (
	"crypto/tls"
	"errors"
	"os"
)

// unsealer reads a TLS connection without waiting. Nor can TLS's own answers hold it up, as an eagerConn takes them.
type unsealer struct {
	conn  *tls.Conn
	under *eagerConn
	// memory bounds the work that a client can cause in one read.
	memory [2 * longestShortFrame]byte
}

// readNow reads what has come. dry is false if a Read may find more, or the connection's end.
func (u *unsealer) readNow(fd uintptr, p []byte) (n int, dry bool) {
	if len(u.under.ahead) > 0 {
		return 0, false
	}
	got, open := readNow(fd, u.memory[:])
	u.under.ahead, u.under.hurried = u.memory[:got], true
	var err error
	for err == nil && n < len(p) {
		var more int
		more, err = u.conn.Read(p[n:])
		n += more
	}
	u.under.hurried = false
	// Bytes that gave nothing are part of a record, whose rest the reader waits for.
	return n, open && errors.Is(err, os.ErrDeadlineExceeded) && got < len(u.memory) && (got == 0 || n > 0)
}

// Read gives TLS what an unsealer has read first. While that is at work it times out instead of waiting, which TLS survives.
func (c *eagerConn) Read(p []byte) (int, error) {
	switch {
	case len(c.ahead) > 0:
		n := copy(p, c.ahead)
		c.ahead = c.ahead[n:]
		return n, nil
	case c.hurried:
		return 0, os.ErrDeadlineExceeded
	}
	return c.TCPConn.Read(p)
}
