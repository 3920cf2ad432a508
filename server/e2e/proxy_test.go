package e2e

import (
	"context"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// proxy stands for the network: it delays, it breaks, and it keeps one address
// while the server behind it changes port.
type proxy struct {
	address string
	delay   time.Duration
	// timeout ends a connection on which either side is silent for that long; 0 never does.
	timeout atomic.Int64
	// cutAfter, once set, keeps only so many bytes of the server's next piece, and ends that connection.
	cutAfter atomic.Int32
	// door keeps new connections waiting while it is locked.
	door sync.RWMutex

	mu     sync.Mutex
	target string
	route  context.Context
	cut    context.CancelFunc
}

func newProxy(t *testing.T, target string, delay time.Duration) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	p := &proxy{address: listener.Addr().String(), delay: delay, cut: func() {}}
	p.lead(target)
	t.Cleanup(func() {
		listener.Close()
		p.lead("")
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

// lead cuts every connection, and leads new ones to target or, if it is empty, nowhere.
func (p *proxy) lead(target string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cut()
	p.target = target
	p.route, p.cut = context.WithCancel(context.Background())
}

func (p *proxy) carry(client net.Conn) {
	defer client.Close()
	p.door.RLock()
	p.mu.Lock()
	target, route := p.target, p.route
	p.mu.Unlock()
	p.door.RUnlock()
	if target == "" {
		return
	}
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer server.Close()
	defer context.AfterFunc(route, func() { server.Close() })()
	go p.pass(server, client, new(atomic.Int32))
	p.pass(client, server, &p.cutAfter)
}

// pass copies one direction, each piece late by the delay, and then closes to.
func (p *proxy) pass(to, from net.Conn, cutAfter *atomic.Int32) {
	type piece struct {
		bytes []byte
		due   time.Time
	}
	pieces := make(chan piece, 1024)
	go func() {
		defer close(pieces)
		for {
			bytes := make([]byte, 16<<10)
			if timeout := p.timeout.Load(); timeout > 0 {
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
		_, _ = to.Write(next.bytes) // the other direction meets the same fault, and ends this one
	}
	to.Close()
}
