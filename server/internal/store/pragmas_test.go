package store

import (
	"path/filepath"
	"testing"
)

func TestEveryConnectionFlushesTheDrivesCache(t *testing.T) {
	db, err := open(t.Context(), filepath.Join(t.TempDir(), "wildbond.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	for i := range db.Stats().MaxOpenConnections {
		conn, err := db.Conn(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		var on bool
		if err := conn.QueryRowContext(t.Context(), "PRAGMA fullfsync").Scan(&on); err != nil || !on {
			t.Errorf("connection %d: fullfsync is %t (%v)", i, on, err)
		}
	}
}
