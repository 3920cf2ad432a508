package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestTheClientComesBackAfterACutInsideAFrame(t *testing.T) {
	line := testutil.NewProxy(t, newYard(t).serve().address, 0)
	ash := join(t, line.Address, logIn("Ash"))
	const headerBytes = 2
	for _, kept := range []int32{headerBytes - 1, headerBytes, headerBytes + 1} {
		line.CutAfter.Store(kept)
		ash.until("the cut", func() bool { return ash.Session.Phase != replica.Playing })
		if ash.Session.Phase != replica.Reconnecting {
			t.Fatalf("a cut after %d bytes ended the session: %s", kept, ash.Session.Problem)
		}
		ash.reach(replica.Playing)
	}
}

func TestAWokenClientGivesUpASilentSocketAndKeepsASoundOne(t *testing.T) {
	line := testutil.NewProxy(t, newYard(t).serve().address, 0)
	ash := join(t, line.Address, logIn("Ash"))
	ash.client.Wake()
	until := time.Now().Add(1200 * time.Millisecond)
	ash.until("more than a second of play", func() bool { return ash.Session.Phase != replica.Playing || time.Now().After(until) })
	testutil.Equal(t, ash.Session.Phase, replica.Playing)

	line.Silent.Store(true)
	ash.client.Wake()
	woken := time.Now()
	ash.reach(replica.Reconnecting)
	if took := time.Since(woken); took > 15*time.Second {
		t.Errorf("it waited %v, as one that had not been woken would", took)
	}
	line.Silent.Store(false)
	ash.reach(replica.Playing)
}

func TestAWokenClientDoesNotWalkOn(t *testing.T) {
	ash := join(t, newYard(t).serve().address, logIn("Ash"))
	start := ash.You.Pos
	ash.client.WalkTo(start.Add(gmath.Vec{X: 2}))
	ash.client.Wake()
	ash.until("rest", func() bool { return ash.Settled })
	testutil.Equal(t, ash.You.Pos, start)
}

func TestAWokenClientKeepsItsSocketThroughASlowDownload(t *testing.T) {
	server := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: newYard(t).serve().address})
	var slow atomic.Bool
	var sockets atomic.Int32
	arrive := make(chan struct{})
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/ws" {
			sockets.Add(1)
		} else if slow.Load() {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
		}
		server.ServeHTTP(w, r)
	}))
	t.Cleanup(front.Close)
	ash := join(t, front.URL, logIn("Ash"))
	slow.Store(true)
	ash.client.Wake()
	ash.send("/goto barn")
	ash.until("two seconds without a frame", func() bool { return ash.Stalled || sockets.Load() > 1 })
	close(arrive)
	ash.until("the barn", func() bool { return ash.Map != nil && ash.Map.ID == "barn" })
	testutil.Equal(t, sockets.Load(), 1)
}
