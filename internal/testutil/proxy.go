package testutil

import (
	"context"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// Proxy stands for the network: it delays, it breaks, and it keeps one address
// while the server behind it changes port.
type Proxy struct {
	Address string
	delay   time.Duration
	// Timeout ends a connection on which either side is silent for that long; 0 never does.
	Timeout atomic.Int64
	// CutAfter, once set, keeps only so many bytes of the server's next piece, and ends that connection.
	CutAfter atomic.Int32
	// Door keeps new connections waiting while it is locked.
	Door sync.RWMutex
	// Silent passes nothing on, and leaves the sockets open. A cut then loses what has waited.
	Silent atomic.Bool

	mu     sync.Mutex
	target string
	route  context.Context
	cut    context.CancelFunc
}

// NewProxy listens on loopback until the test ends.
func NewProxy(t *testing.T, target string, delay time.Duration) *Proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	p := &Proxy{Address: listener.Addr().String(), delay: delay, cut: func() {}}
	p.Lead(target)
	t.Cleanup(func() {
		listener.Close()
		p.Lead("")
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.carry(client)
		}
	}()
	return p
}

// Lead cuts every connection, and leads new ones to target or, if it is empty, nowhere.
func (p *Proxy) Lead(target string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cut()
	p.target = target
	p.route, p.cut = context.WithCancel(context.Background())
}

func (p *Proxy) carry(client net.Conn) {
	defer client.Close()
	p.Door.RLock()
	p.mu.Lock()
	target, route := p.target, p.route
	p.mu.Unlock()
	p.Door.RUnlock()
	if target == "" {
		return
	}
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer server.Close()
	defer context.AfterFunc(route, func() { server.Close() })()
	go p.pass(route, server, client, new(atomic.Int32))
	p.pass(route, client, server, &p.CutAfter)
}

// pass copies one direction, each piece late by the delay, and then closes to.
func (p *Proxy) pass(route context.Context, to, from net.Conn, cutAfter *atomic.Int32) {
	type piece struct {
		bytes []byte
		due   time.Time
	}
	pieces := make(chan piece, 1024)
	go func() {
		defer close(pieces)
		for {
			bytes := make([]byte, 16<<10)
			if timeout := p.Timeout.Load(); timeout > 0 {
				_ = from.SetReadDeadline(time.Now().Add(time.Duration(timeout))) // the read fails too
			}
			n, err := from.Read(bytes)
			if kept := int(cutAfter.Swap(0)); kept > 0 {
				n, err = min(n, kept), io.EOF
			}
			pieces <- piece{bytes[:n], time.Now().Add(p.delay)}
			if err != nil {
				return
			}
		}
	}()
	for next := range pieces {
		time.Sleep(time.Until(next.due))
		for p.Silent.Load() && route.Err() == nil {
			time.Sleep(time.Millisecond)
		}
		if !p.Silent.Load() || route.Err() == nil {
			_, _ = to.Write(next.bytes) // the other direction meets the same fault, and ends this one
		}
	}
	to.Close()
}
