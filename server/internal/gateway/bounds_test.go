package gateway

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

func TestAClientThatNeverReadsBlocksNobodyAndIsDropped(t *testing.T) {
	links, ended := make(chan *link, 1), make(chan struct{})
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(ended)
		conn, err := ws.Accept(w, r, nil)
		if err != nil {
			return
		}
		l := newLink(conn, r.Context().Value(socketKey{}).(net.Conn), metrics.New())
		links <- l
		l.write()
	}))
	server.Config.ConnContext = rememberSocket
	server.Start()
	defer server.Close()

	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	client, err := ws.Dial(ctx, "ws://"+server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer client.Abort()

	l := <-links
	var f protocol.Frame
	f.Add(&protocol.Line{Text: strings.Repeat("x", 64<<10)})
	for range 1000 {
		l.Send(&f)
	}
	if got := l.farewell().Cause; got != protocol.CauseSlow || l.Backlog() > 40 {
		t.Errorf("goodbye %q with %d frames queued", got, l.Backlog())
	}
	select {
	case <-ended:
	case <-ctx.Done():
		t.Error("the writer is still stuck")
	}
}

func TestOneAddressCannotFillTheLobby(t *testing.T) {
	l := newLobby(1000)
	greedy, other, loopback := netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2"), netip.MustParseAddr("127.0.0.1")
	var leaves []func()
	want := func(from netip.Addr, times int, wanted room) {
		t.Helper()
		for range times {
			got, leave := l.enter(peer.Peer{Addr: from})
			leaves = append(leaves, leave)
			if got != wanted {
				t.Fatalf("connection %d, from %v: room %d, want %d", len(leaves), from, got, wanted)
			}
		}
	}
	want(greedy, waitingPerAddress, roomToWait)
	want(greedy, waitingPerAddress, roomToRefuse)
	want(greedy, 100, noRoom)
	want(other, 1, roomToWait)
	want(loopback, 100, roomToWait)
	for _, leave := range leaves {
		leave()
	}
	want(greedy, 1, roomToWait)
}
