//go:build cluster

package app_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/certs/certstest"
	"github.com/wildbond/wildbond/server/internal/store"
)

func TestNodesShareACertificateAndAnswerEachOthersChallenge(t *testing.T) {
	a := certstest.New(t, time.Hour)
	c := newCluster(t, certifiedBy(a))
	asker := c.add("a")
	asker.awaitLog("asking for a certificate")
	other := c.add("b")
	a.Port443.Lead(other.Address)
	a.Port80.Lead(other.HTTPAddress)
	testutil.Equal(t, a.Served(t, asker.Address, nil).Equal(a.Served(t, other.Address, nil)), true)
	testutil.Equal(t, a.Issued.Load(), 1)
	testutil.Lacks(t, other.log.String(), "asking for a certificate")

	copied := filepath.Join(t.TempDir(), "world.db")
	must(t, c.db.Export(t.Context(), copied, func(*store.Tx) error { return nil }))
	testutil.Equal(t, strings.Contains(testutil.ReadFile(t, copied), "PRIVATE KEY"), false, "a backup has the keys")
}
