//go:build !js

package ws

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// accepted returns a server's end of a connection, and the client's bare socket with a reader of it.
func accepted(t testing.TB) (*Conn, *net.TCPConn, io.Reader) {
	t.Helper()
	conn, socket, reader := acceptedOver(t, nil)
	return conn, socket.(*net.TCPConn), reader
}

// acceptedOver speaks TLS if it is given secure, which wraps the client's socket under that.
func acceptedOver(t testing.TB, secure func(*net.TCPConn) net.Conn) (*Conn, net.Conn, io.Reader) {
	t.Helper()
	conns := make(chan *Conn, 1)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := Accept(w, r, nil); err == nil {
			conns <- conn
		}
	}))
	var trusting *tls.Config
	if secure != nil {
		certified := httptest.NewTLSServer(nil)
		certified.Close()
		server.Listener = NewTLSListener(server.Listener, certified.TLS)
		trusting = certified.Client().Transport.(*http.Transport).TLSClientConfig.Clone()
		trusting.ServerName = "127.0.0.1"
	}
	server.Start()
	t.Cleanup(server.Close)
	socket, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String())
	must(t, err)
	must(t, socket.SetDeadline(time.Now().Add(time.Minute)))
	if secure != nil {
		socket = tls.Client(secure(socket.(*net.TCPConn)), trusting)
	}
	reader := upgrade(t, socket)
	conn := <-conns
	t.Cleanup(conn.Abort)
	return conn, socket, reader
}

func bare(socket *net.TCPConn) net.Conn { return socket }

// upgrade makes a client's socket a WebSocket, and returns a reader of it.
func upgrade(t testing.TB, socket net.Conn) io.Reader {
	t.Helper()
	t.Cleanup(func() { socket.Close() })
	_, err := io.WriteString(socket, "GET / HTTP/1.1\r\nHost: game\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
	must(t, err)
	reader := bufio.NewReader(socket)
	response, err := http.ReadResponse(reader, nil)
	must(t, err)
	must(t, response.Body.Close())
	if response.StatusCode != http.StatusSwitchingProtocols {
		t.Fatal(response.Status)
	}
	return reader
}

func TestAServerThatClosesSendsOneCloseFrameAndNothingAfter(t *testing.T) {
	for _, reading := range []bool{false, true} {
		conn, socket, reader := accepted(t)
		var server sync.WaitGroup
		if reading {
			server.Go(func() { _, _ = conn.Read(context.WithoutCancel(t.Context()), nil) })
		}
		server.Go(conn.Close)

		first := make([]byte, 4)
		_, err := io.ReadFull(reader, first)
		must(t, err)
		if conn.Offer([]byte("late")) || conn.Write(t.Context(), []byte("late")) == nil {
			t.Error("a frame was taken after the close")
		}
		_, err = socket.Write(fromClient(closeFrame, "\x03\xe8"))
		must(t, err)
		rest, err := io.ReadAll(reader)
		must(t, err)
		if !bytes.Equal(first, []byte{closeFrame, 2, 0x03, 0xe8}) || len(rest) > 0 {
			t.Errorf("the server sent % x and then % x, want one normal close", first, rest)
		}
		server.Wait()
	}
}
