//go:build unix

package ws

import (
	"bytes"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

func TestOfferNeverWaitsAndKeepsFramesWholeWithOrWithoutTLS(t *testing.T) {
	secured := httptest.NewTLSServer(nil) // for its certificate
	defer secured.Close()
	for _, secure := range []bool{false, true} {
		conns := make(chan *Conn, 1)
		server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if conn, err := Accept(w, r, nil); err == nil {
				conns <- conn
			}
		}))
		if secure {
			server.Listener = NewTLSListener(server.Listener, secured.TLS)
		}
		server.Start()
		t.Cleanup(server.Close)
		socket, err := new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String())
		must(t, err)
		must(t, socket.SetDeadline(time.Now().Add(time.Minute)))
		if secure {
			trusting := secured.Client().Transport.(*http.Transport).TLSClientConfig.Clone()
			trusting.ServerName = "127.0.0.1"
			socket = tls.Client(socket, trusting)
		}
		reader := upgrade(t, socket)
		conn := <-conns
		t.Cleanup(conn.Abort)

		// Nobody reads, so the socket fills, most likely in the middle of a frame.
		var want []byte
		payload := func(n int) []byte { return bytes.Repeat([]byte{byte(n)}, 40_001) }
		n := 0
		for ; conn.Offer(payload(n)); n++ {
			want = append(want, *framed(payload(n))...)
		}
		if n == 0 {
			t.Fatalf("with TLS %t, no frame was taken at once", secure)
		}
		want = append(want, *framed(payload(n))...)
		written := make(chan error)
		go func() { written <- conn.Write(t.Context(), payload(n)) }()
		got := make([]byte, len(want))
		_, err = io.ReadFull(reader, got)
		must(t, err)
		must(t, <-written)
		if !bytes.Equal(got, want) || !conn.Offer([]byte("more")) {
			t.Errorf("with TLS %t, the frames were damaged, or none is taken once they have gone", secure)
		}
	}
}
