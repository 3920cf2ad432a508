package e2e

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/gateway"
)

func TestAnIdlePlayerBehindAProxyWithAShortTimeOutStaysConnected(t *testing.T) {
	const timeout = 4 * time.Second
	h := newHost(t)
	h.serveWith(app.Config{Limits: gateway.Limits{PingEvery: timeout / 20}})
	network := testutil.NewProxy(t, h.address, 0)
	ash := join(t, network.Address, register("Ash"))
	network.Timeout.Store(int64(timeout))

	// Unlike until, this never advances the client, so it sends nothing of its own.
	id := ash.You.ID
	for end := time.Now().Add(timeout * 3 / 2); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		if ash.client.Latest(&ash.Snapshot); ash.Session.Problem != "" || ash.You.ID != id {
			t.Fatalf("the connection was cut: %+v", ash.Session)
		}
	}
}
