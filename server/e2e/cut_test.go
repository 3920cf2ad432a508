package e2e

import (
	"testing"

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
