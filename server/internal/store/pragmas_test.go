package store

import (
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestEveryConnectionFlushesTheDrivesCache(t *testing.T) {
	db, err := open(t.Context(), filepath.Join(t.TempDir(), "wildbond.db"))
	testutil.Must(t, err)
	defer db.Close()
	for i := range db.Stats().MaxOpenConnections {
		conn, err := db.Conn(t.Context())
		testutil.Must(t, err)
		defer conn.Close()
		var on bool
		if err := conn.QueryRowContext(t.Context(), "PRAGMA fullfsync").Scan(&on); err != nil || !on {
			t.Errorf("connection %d: fullfsync is %t (%v)", i, on, err)
		}
	}
}
