package gateway

import (
	"context"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

const (
	maxQueuedBytes = 1 << 20
	// socketBuffer is small, so that a slow reader shows here as a backlog
	// instead of falling minutes behind inside the kernel.
	socketBuffer = 64 << 10
	// linger is how long a client has to take its Goodbye.
	linger = 2 * time.Second
	// pongTime is how long a client has to answer a keep-alive ping.
	pongTime = 30 * time.Second
)

// link is the sending half of a connection: a bounded queue, which a flusher
// empties while the socket keeps up and the link's own writer otherwise. It is a session.Client and a session.Poller.
type link struct {
	conn *ws.Conn
	// socket is closed to end any read or write that is stuck.
	socket  net.Conn
	metrics *metrics.Metrics
	flusher *flusher
	// alive ends when the link takes no more frames. ended is set just before, and is cheaper to read.
	alive   context.Context
	cancel  context.CancelFunc
	ended   atomic.Bool
	wake    chan struct{}
	backlog atomic.Int32
	// polledAt is when a poll last took a frame, in nanoseconds since opened.
	opened   time.Time
	polledAt atomic.Int64

	mu    sync.Mutex
	queue frames
	// writing is set while the queue is the writer's, not the flusher's.
	writing  bool
	goodbye  protocol.Goodbye
	nextPing *time.Timer
}

// frames holds whole frames end to end, in memory that is used again.
type frames struct {
	bytes []byte
	ends  []int
	// sent counts the frames that have gone.
	sent int
}

// next returns the first frame that has not gone, or nil.
func (f *frames) next() []byte {
	switch f.sent {
	case len(f.ends):
		return nil
	case 0:
		return f.bytes[:f.ends[0]]
	default:
		return f.bytes[f.ends[f.sent-1]:f.ends[f.sent]]
	}
}

func (f *frames) emptied() frames { return frames{bytes: f.bytes[:0], ends: f.ends[:0]} }

func newLink(conn *ws.Conn, socket net.Conn, c *flusher, m *metrics.Metrics) *link {
	if tcp, ok := socket.(interface{ SetWriteBuffer(bytes int) error }); ok {
		_ = tcp.SetWriteBuffer(socketBuffer) // the default only delays noticing a slow reader
	}
	l := &link{conn: conn, socket: socket, metrics: m, flusher: c, wake: make(chan struct{}, 1), opened: time.Now()}
	l.alive, l.cancel = context.WithCancel(context.Background())
	return l
}

func (l *link) Send(f *protocol.Frame) {
	l.mu.Lock()
	full := len(l.queue.bytes) > maxQueuedBytes
	if !full && !l.ended.Load() {
		l.enqueue(f)
	}
	l.mu.Unlock()
	if full {
		l.metrics.DroppedFrames.Inc()
		l.dismiss(protocol.CauseSlow, "Your connection was too slow to keep up with the game.")
	}
}

func (l *link) Backlog() int { return int(l.backlog.Load()) }

func (l *link) Poll(now time.Time) { l.conn.Poll(now) }

func (l *link) Dismiss(goodbye protocol.Goodbye) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.alive.Err() != nil {
		return
	}
	l.goodbye = goodbye
	var f protocol.Frame
	f.Add(&goodbye)
	l.enqueue(&f)
	l.end()
	time.AfterFunc(linger, l.cut)
}

func (l *link) dismiss(cause protocol.Cause, text string) {
	l.Dismiss(protocol.Goodbye{Cause: cause, Text: text})
}

func (l *link) send(m protocol.Message) {
	var f protocol.Frame
	f.Add(m)
	l.Send(&f)
}

func (l *link) end() {
	l.ended.Store(true)
	l.cancel()
}

// cut ends the connection without a word.
func (l *link) cut() {
	l.end()
	_ = l.socket.Close()
}

// farewell returns the Goodbye that ended the link, or the zero one.
func (l *link) farewell() protocol.Goodbye {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.goodbye
}

// enqueue needs mu.
func (l *link) enqueue(f *protocol.Frame) {
	l.queue.bytes = f.AppendTo(l.queue.bytes)
	l.queue.ends = append(l.queue.ends, len(l.queue.bytes))
	l.backlog.Add(1)
	if !l.writing && len(l.queue.ends) == 1 {
		l.flusher.call(l)
	}
}

// offer sends what the socket takes at once, and leaves the rest to the writer.
func (l *link) offer() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.writing {
		return
	}
	if l.drain(&l.queue, l.conn.Offer) {
		l.queue = l.queue.emptied()
		return
	}
	l.writing = true
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// drain reports whether send took every frame.
func (l *link) drain(f *frames, send func(frame []byte) (taken bool)) bool {
	for frame := f.next(); frame != nil; frame = f.next() {
		if !send(frame) {
			return false
		}
		f.sent++
		l.backlog.Add(-1)
		l.metrics.BytesOut.Add(float64(len(frame)))
	}
	return true
}

// write sends what the flusher could not until the link has ended, then closes it.
func (l *link) write() {
	defer l.stopPinging()
	defer l.conn.Abort()
	defer l.cut()
	var batch frames
	for ended := false; !ended; {
		select {
		case <-l.wake:
		case <-l.alive.Done():
		}
		ended = l.alive.Err() != nil
		for l.takeQueue(&batch) {
			if !l.drain(&batch, func(frame []byte) bool { return l.conn.Write(context.Background(), frame) == nil }) {
				return
			}
		}
	}
	// Closing with unread input would reset the connection, and could lose the Goodbye.
	l.conn.Close()
}

// takeQueue swaps the queue for a batch that has gone. Once there is nothing to
// take, the queue is the flusher's again.
func (l *link) takeQueue(batch *frames) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	*batch, l.queue = l.queue, batch.emptied()
	l.writing = batch.next() != nil
	return l.writing
}

// keepAlive keeps proxies from closing a quiet connection, and finds dead ones.
// Browsers answer these pings even from a hidden tab.
func (l *link) keepAlive(every time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.alive.Err() != nil {
		return
	}
	l.nextPing = time.AfterFunc(every, func() {
		defer l.keepAlive(every)
		if l.Backlog() > 0 {
			return // it is not quiet, and a reader that has stalled is noticed by its backlog
		}
		if time.Since(l.opened)-time.Duration(l.polledAt.Load()) < every/10 {
			return // frames are going both ways
		}
		defer time.AfterFunc(pongTime, func() { l.dismiss(protocol.CauseSlow, "Your connection stopped answering.") }).Stop()
		// A ping that fails has met a fault that the reader or the writer meets too.
		_ = l.conn.Ping(context.Background())
	})
}

// stopPinging lets go of a link that has ended.
func (l *link) stopPinging() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.nextPing != nil {
		l.nextPing.Stop()
	}
}
