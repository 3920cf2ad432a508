//go:build !js

package ws

import (
	"crypto/tls"
	"errors"
	"net"
	"os"
	"sync"
	"syscall"
	"time"
)

// quietTime is how long a socket stays muffled after the last Poll that found something.
const quietTime = 120 * time.Millisecond

// tap lets one goroutine read many sockets in turn, which costs far less than
// waking each one's reader for every frame. While polls keep finding frames the
// socket is muffled: the kernel wakes its reader only for more bytes than a short
// frame has, or for the connection's end. The reader's deadline undoes that, so
// nothing is left unread if the polls stop.
type tap struct {
	// stream is the socket, or the TLS over it.
	stream net.Conn
	socket *net.TCPConn
	raw    syscall.RawConn
	// listen and fill are kept here so that a read allocates nothing.
	listen func(fd uintptr) (done bool)
	fill   func(fd uintptr)

	// mu guards all that follows, but the reader needs none outside await.
	mu sync.Mutex
	// take is set while the reader waits between frames.
	take Taker
	// lively is set while frames keep coming.
	lively, muffled bool
	// pings counts those that wait for their pong, which would hold up the frames behind it.
	pings int
	// held has been read from the socket, and comes before what is still in it.
	held []byte
	// more is set if the last fill left something that may not wake the reader.
	more    bool
	payload [longestPayload]byte
	memory  [2 * longestShortFrame]byte
}

// open reports false for a socket that cannot be polled. Polls then find nothing.
func (t *tap) open(stream net.Conn, under *eagerConn) bool {
	if under == nil || !canPoll {
		return false
	}
	t.stream, t.socket, t.raw = stream, under.TCPConn, under.raw
	read := readNow
	if sealed, ok := stream.(*tls.Conn); ok {
		read = (&unsealer{conn: sealed, under: under}).readNow
	}
	t.fill = func(fd uintptr) {
		n, dry := read(fd, t.memory[:])
		t.held, t.more = t.memory[:n], !dry
	}
	t.listen = func(fd uintptr) bool {
		t.mu.Lock()
		defer t.mu.Unlock()
		if len(t.held) == 0 {
			t.fill(fd)
		}
		return len(t.held) > 0 || t.more
	}
	return true
}

func (t *tap) Read(p []byte) (int, error) {
	if len(t.held) == 0 {
		return readUntilCut(t.stream, p)
	}
	n := copy(p, t.held)
	t.held = t.held[n:]
	return n, nil
}

// await lets polls give frames to take, until there is something for Read.
func (t *tap) await(take Taker) {
	t.listenFor(take, true)
	for errors.Is(t.raw.Read(t.listen), os.ErrDeadlineExceeded) {
		t.listenFor(take, false)
	}
	t.listenFor(nil, false)
}

// listenFor has the socket wake its reader for any byte.
func (t *tap) listenFor(take Taker, lively bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.take, t.lively = take, lively
	if t.muffled {
		t.muffled = false
		t.wakeAt(1)
		_ = t.socket.SetReadDeadline(time.Time{}) // it fails only on a closed socket
	}
}

// wakeAt sets how many bytes wake the reader. A socket that refuses is closed, or goes on waking it for any.
func (t *tap) wakeAt(bytes int) { _ = t.raw.Control(func(fd uintptr) { setLowWater(fd, bytes) }) }

// rouse wakes the reader of a muffled socket. It needs mu.
func (t *tap) rouse() {
	if t.lively = false; t.muffled {
		_ = t.socket.SetReadDeadline(time.Unix(1, 0))
	}
}

func (t *tap) poll(now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.lively || t.pings > 0 || len(t.held) > 0 {
		return
	}
	began := !t.muffled
	if began {
		t.muffled = true
		t.wakeAt(longestShortFrame + 1)
	}
	_ = t.raw.Control(t.fill) // a closed socket has woken its reader
	if began || len(t.held) > 0 {
		_ = t.socket.SetReadDeadline(now.Add(quietTime))
	}
	for len(t.held) > 0 {
		size := shortSize(t.held)
		if size == 0 || size > len(t.held) || !t.take(appendPayload(t.payload[:0], t.held[:size]), now) {
			break
		}
		t.held = t.held[size:]
	}
	if len(t.held) > 0 || t.more {
		t.rouse()
	}
}

func (t *tap) countPing(n int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.pings += n; n > 0 {
		t.rouse()
	}
}
