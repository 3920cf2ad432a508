package backup

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

func TestScheduledBackupsKeepTheNewestAndCarryOnOverRestarts(t *testing.T) {
	data := datadir.Dir(t.TempDir())
	db, err := data.CreateStore(t.Context())
	testutil.Must(t, err)
	defer db.Close()
	folder := filepath.Join(string(data), "backups")
	testutil.Must(t, os.MkdirAll(filepath.Join(folder, "mine"), 0o700))

	synctest.Test(t, func(t *testing.T) { // its clock starts at 2000-01-01 00:00 UTC
		for range 7 {
			ctx, stop := context.WithTimeout(t.Context(), 45*time.Minute)
			Schedule{Every: time.Hour, Keep: 2}.Run(ctx, data, slog.New(slog.DiscardHandler))
			stop()
		}
	})
	entries, err := os.ReadDir(folder)
	if got, want := fmt.Sprint(entries), "[d mine/ - wildbond-20000101-040100.zip - wildbond-20000101-050100.zip]"; got != want || err != nil {
		t.Errorf("backups = %s (%v), want %s", got, err, want)
	}
	if !isBackup(filepath.Join(folder, "wildbond-20000101-050100.zip")) {
		t.Error("the newest is not a backup")
	}
}
