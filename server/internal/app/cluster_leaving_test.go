//go:build cluster

package app_test

import (
	"log/slog"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/leaving"
	"github.com/wildbond/wildbond/server/internal/store/storetest"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestADeletionReachesPlayersWhoseZoneIsOnAnotherNode(t *testing.T) {
	c := newCluster(t)
	c.builder("First", c.add("zone"))
	home := c.add("home")
	ash, quillon := c.builder("Ash", home), c.builder("Quillon", home)
	testutil.Equal(t, c.nodeOf(ash.on), "zone")
	entangle(ash, quillon)

	found, err := c.db.Account(t.Context(), "quillon")
	must(t, err)
	must(t, leaving.New(c.db, slog.New(slog.DiscardHandler)).Delete(t.Context(), audit.Shell, found))
	quillon.wantGoodbye(protocol.CauseDeleted)
	ash.wantForgotten()
	testutil.Equal(t, storetest.SearchPostgres(t, c.database, "quillon", "xyzzy"), nil)
}
