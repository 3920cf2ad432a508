package e2e

import (
	"io"
	"net"
	"sync/atomic"
	"testing"

	"github.com/wildbond/wildbond/client/replica"
)

// cutter relays connections to target. Once keep is set, the next piece from the
// server is cut to that many bytes, and its connection ends.
func cutter(t *testing.T, target string, keep *atomic.Int32) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	relay := func(client net.Conn) {
		defer client.Close()
		server, err := net.Dial("tcp", target)
		if err != nil {
			return
		}
		defer server.Close()
		go func() { _, _ = io.Copy(server, client) }() // the other direction meets the same fault
		for piece := make([]byte, 16<<10); err == nil; {
			var n int
			n, err = server.Read(piece)
			if kept := int(keep.Swap(0)); kept > 0 {
				n, err = min(n, kept), io.EOF
			}
			_, _ = client.Write(piece[:n])
		}
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go relay(client)
		}
	}()
	return listener.Addr().String()
}

func TestTheClientComesBackAfterACutInsideAFrame(t *testing.T) {
	var keep atomic.Int32
	ash := join(t, cutter(t, newYard(t).serve().address, &keep), logIn("Ash"))
	const headerBytes = 2
	for _, kept := range []int32{headerBytes - 1, headerBytes, headerBytes + 1} {
		keep.Store(kept)
		ash.until("the cut", func() bool { return ash.Session.Phase != replica.Playing })
		if ash.Session.Phase != replica.Reconnecting {
			t.Fatalf("a cut after %d bytes ended the session: %s", kept, ash.Session.Problem)
		}
		ash.reach(replica.Playing)
	}
}
