package admin_test

import (
	"archive/zip"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

// settledOverview waits until no backup is being made.
func (b *browser) settledOverview() *page {
	b.t.Helper()
	for end := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		if p := b.get(""); !strings.Contains(p.text("#_backup"), "being made") || time.Now().After(end) {
			return p
		}
	}
}

func TestTheOverviewPlotsBacksUpAndPlansARestart(t *testing.T) {
	s := start(t)
	b := s.admin("Ada")
	p := b.get("").want(http.StatusOK, "There is no backup yet", "Nobody is online", "Tick time", "0 ms", "−60 min")
	testutil.Equal(t, len(p.all("#_plots svg")), 3)
	p.follow(`a[href="?hours=24"]`).want(http.StatusOK, "−24 h")
	b.get("?hours=0").want(http.StatusBadRequest)

	folder := filepath.Join(s.data, "backups")
	testutil.WriteFile(t, folder, "in the way")
	p.submit("#_back_up")
	p = b.settledOverview().want(http.StatusOK, "The last backup failed")
	testutil.Must(t, os.Remove(folder))
	const scheduled = "wildbond-20200101-000000.zip"
	testutil.WriteFile(t, filepath.Join(folder, scheduled), "old")
	p.submit("#_back_up")
	p.submit("#_back_up")
	p = b.settledOverview().want(http.StatusOK, "Last backup", "kB")
	testutil.Lacks(t, p.source, "failed")
	archive := p.follow("#_download").source
	_, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	testutil.Must(t, err)
	testutil.Equal(t, b.get("backup?name="+scheduled).source, "old")
	for _, name := range []string{"", "../wildbond.db", "../backups/" + scheduled, "wildbond-20200101-000001.zip", markup} {
		b.get("backup?name="+url.QueryEscape(name)).want(http.StatusNotFound, "no backup named")
	}

	p.submit("#_restart", "minutes", markup).want(http.StatusUnprocessableEntity, "from 0 to 1440")
	p.submit("#_restart", "minutes", "90")
	p = p.submit("#_restart", "minutes", "90").want(http.StatusOK, "restarts in 1 hour 30 minutes")
	testutil.Equal(t, len(p.submit("#_planned").want(http.StatusOK, "cancelled").all("#_planned")), 0)
	p.submit("#_planned").want(http.StatusUnprocessableEntity, "No restart")

	testutil.Must(t, s.Stop())
	deeds := s.auditAfterStop()
	for text, count := range map[string]int{"which failed": 1, "Made ": 1, "Downloaded ": 2, "in 1 hour 30 minutes": 1, "cancelled": 1} {
		testutil.Equal(t, strings.Count(deeds, text), count, text)
	}
}

func (s *server) auditAfterStop() (details string) {
	db, err := datadir.Dir(s.data).OpenStore(s.t.Context())
	testutil.Must(s.t, err)
	defer db.Close()
	deeds, err := db.Deeds(s.t.Context(), store.DeedQuery{Page: store.Page{Limit: 100}})
	testutil.Must(s.t, err)
	for _, d := range deeds {
		details += d.Detail + "\n"
	}
	return details
}
