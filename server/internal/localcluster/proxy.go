package localcluster

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"sync"
	"sync/atomic"
	"time"
)

// proxy gives each connection to the next node that takes it, and remembers nothing.
type proxy struct {
	addresses func() []string
	turn      atomic.Uint32
	// close ends every connection, and frees the address.
	close func()
}

// Balance is a Cluster's proxy for any servers. It owns the listener, and runs until stop.
func Balance(listener net.Listener, addresses ...string) (stop func()) {
	p := &proxy{addresses: func() []string { return addresses }}
	p.serveTCP(listener)
	return p.close
}

func (p *proxy) serveTCP(listener net.Listener) {
	ctx, cancel := context.WithCancel(context.Background())
	var carrying sync.WaitGroup
	p.close = func() {
		cancel()
		listener.Close()
		carrying.Wait()
	}
	carrying.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			carrying.Go(func() { p.carry(ctx, client) })
		}
	})
}

func (p *proxy) serveHTTP(listener net.Listener) {
	ctx, cancel := context.WithCancel(context.Background())
	quiet := log.New(io.Discard, "", 0) // a node that goes is no fault of the proxy's
	server := &http.Server{
		ReadHeaderTimeout: 10 * time.Second, ErrorLog: quiet,
		BaseContext: func(net.Listener) context.Context { return ctx },
		Handler: &httputil.ReverseProxy{
			ErrorLog: quiet,
			Rewrite: func(r *httputil.ProxyRequest) {
				r.Out.URL.Scheme, r.Out.URL.Host = "http", "node"
				r.SetXForwarded()
			},
			Transport: &http.Transport{
				DisableKeepAlives: true, DisableCompression: true,
				DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) { return p.dial(ctx) },
			},
		},
	}
	var serving sync.WaitGroup
	p.close = func() {
		cancel()
		server.Close()
		serving.Wait()
	}
	serving.Go(func() { _ = server.Serve(listener) }) // it always returns an error
}

func (p *proxy) dial(ctx context.Context) (net.Conn, error) {
	addresses, first := p.addresses(), int(p.turn.Add(1)-1)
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
