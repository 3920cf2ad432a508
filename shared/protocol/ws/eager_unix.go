//go:build unix

package ws

import (
	"net"
	"syscall"
)

// eagerWriter writes what a socket takes without waiting. It serves one goroutine at a time.
type eagerWriter struct {
	socket syscall.RawConn
	// attempt and its argument and result are kept here so that a write allocates nothing.
	attempt func(fd uintptr) (done bool)
	bytes   []byte
	written int
}

// attach leaves out a socket under TLS, whose records cannot be written in part.
func (w *eagerWriter) attach(socket net.Conn) {
	if tcp, ok := socket.(*net.TCPConn); ok {
		w.socket, _ = tcp.SyscallConn() // nil on an error, which leaves it unattached
	}
	w.attempt = func(fd uintptr) bool {
		w.written, _ = syscall.Write(int(fd), w.bytes)
		return true
	}
}

func (w *eagerWriter) attached() bool { return w.socket != nil }

// write returns how many bytes went. A fault counts as none, and shows in an ordinary write.
func (w *eagerWriter) write(p []byte) int {
	w.bytes, w.written = p, 0
	_ = w.socket.Write(w.attempt)
	w.bytes = nil
	return max(w.written, 0)
}
