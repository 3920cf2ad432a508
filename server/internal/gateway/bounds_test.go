package gateway

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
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

// linked returns both ends of a connection, and a channel that is closed once the link's writer has returned.
func linked(ctx context.Context, t *testing.T, c *flusher) (*link, *ws.Conn, <-chan struct{}) {
	t.Helper()
	links, ended := make(chan *link, 1), make(chan struct{})
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(ended)
		conn, err := ws.Accept(w, r, nil)
		if err != nil {
			return
		}
		l := newLink(conn, r.Context().Value(socketKey{}).(net.Conn), c, metrics.New())
		links <- l
		l.write()
	}))
	server.Config.ConnContext = rememberSocket
	server.Start()
	t.Cleanup(server.Close)
	client, err := ws.Dial(ctx, "ws://"+server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Abort)
	l := <-links
	t.Cleanup(l.cut)
	return l, client, ended
}

// The bursts outrun the socket, so frames go whole, in part and by the writer.
func TestFramesOfEverySizeArriveInOrderBesideAClientThatNeverReads(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	shared, dice := new(flusher), rand.New(rand.NewPCG(1, 2))
	l, client, _ := linked(ctx, t, shared)
	deaf, _, _ := linked(ctx, t, shared)
	sizes := []int{0, 110, 120, 65_515, 65_525, 150_000} // about where a WebSocket's length changes form
	for round := range 200 {
		var sent [][]byte
		for i := range 1 + dice.IntN(6) {
			var f protocol.Frame
			f.Add(&protocol.Line{Text: fmt.Sprint(round, i, strings.Repeat("x", sizes[dice.IntN(len(sizes))]+dice.IntN(10)))})
			deaf.Send(&f)
			l.Send(&f)
			sent = append(sent, f.AppendTo(nil))
		}
		for i, want := range sent {
			if got, err := client.Read(ctx, nil); err != nil || !bytes.Equal(got, want) {
				t.Fatalf("round %d, frame %d: read %d bytes (%v), want the %d that were sent", round, i, len(got), err, len(want))
			}
		}
	}
}

func TestAClientThatNeverReadsBlocksNobodyAndIsDropped(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	l, _, ended := linked(ctx, t, new(flusher))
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
	want(greedy, waitingPerAddress, roomToRefuseAddress)
	want(greedy, 100, noRoom)
	want(other, 1, roomToWait)
	want(loopback, 100, roomToWait)
	for _, leave := range leaves {
		leave()
	}
	want(greedy, 1, roomToWait)
}
