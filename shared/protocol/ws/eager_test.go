//go:build unix

package ws

import (
	"bytes"
	"io"
	"net"
	"testing"
)

func TestOfferNeverWaitsAndKeepsFramesWholeWithOrWithoutTLS(t *testing.T) {
	for secure, wrap := range map[bool]func(*net.TCPConn) net.Conn{false: nil, true: bare} {
		conn, _, reader := acceptedOver(t, wrap)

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
		_, err := io.ReadFull(reader, got)
		must(t, err)
		must(t, <-written)
		if !bytes.Equal(got, want) || !conn.Offer([]byte("more")) {
			t.Errorf("with TLS %t, the frames were damaged, or none is taken once they have gone", secure)
		}
	}
}
