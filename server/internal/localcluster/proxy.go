package localcluster

import (
	"context"
	"errors"
	"io"
	"net"
	"sync"
	"sync/atomic"
)

// proxy gives each connection to the next node that takes it, and remembers nothing.
type proxy struct {
	nodes func() []*Node
	turn  atomic.Uint32
	// close ends every connection, and returns once they have ended.
	close func()
}

func startProxy(listener net.Listener, nodes func() []*Node) *proxy {
	ctx, cancel := context.WithCancel(context.Background())
	var carrying sync.WaitGroup
	p := &proxy{nodes: nodes, close: func() {
		cancel()
		listener.Close()
		carrying.Wait()
	}}
	carrying.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			carrying.Go(func() { p.carry(ctx, client) })
		}
	})
	return p
}

func (p *proxy) dial(ctx context.Context) (net.Conn, error) {
	var addresses []string
	for _, n := range p.nodes() {
		if address := n.Address(); address != "" {
			addresses = append(addresses, address)
		}
	}
	first := int(p.turn.Add(1) - 1)
	for i := range addresses {
		if conn, err := new(net.Dialer).DialContext(ctx, "tcp", addresses[(first+i)%len(addresses)]); err == nil {
			return conn, nil
		}
	}
	return nil, errors.New("no node takes connections")
}

func (p *proxy) carry(ctx context.Context, client net.Conn) {
	defer client.Close()
	node, err := p.dial(ctx)
	if err != nil {
		return
	}
	defer node.Close()
	defer context.AfterFunc(ctx, func() {
		client.Close()
		node.Close()
	})()
	var upward sync.WaitGroup
	upward.Go(func() { pass(node, client) })
	pass(client, node)
	upward.Wait()
}

// pass copies one direction. It closes only that one, so that a node's last words still arrive.
func pass(to, from net.Conn) {
	_, _ = io.Copy(to, from)           // however it ends, the other side must hear
	_ = to.(*net.TCPConn).CloseWrite() // it fails only if that side has gone
}
