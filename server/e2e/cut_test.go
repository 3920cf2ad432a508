package e2e

import (
	"testing"
	"time"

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
