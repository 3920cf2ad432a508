//go:build uitest

package uitest

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/internal/oggfile"
)

// downloadBudget is in bytes, for all the files of a first visit together, but for the music and ambience that follow.
const downloadBudget = 5_000_000

// thinWarrior is in an encoding for which the browser client carries no table.
const thinWarrior = `<?xml version="1.0" encoding="Shift_JIS"?>
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect x="30" y="4" width="4" height="54"/></svg>`

func TestAFirstVisitDownloadsNoMoreThanItsBudget(t *testing.T) {
	t.Parallel()
	target, err := url.Parse(startServer(t, map[string]string{"players/warrior.svg": thinWarrior}).url())
	must(t, err)
	var files, total, program atomic.Int64
	var joining atomic.Bool
	meter := httputil.NewSingleHostReverseProxy(target)
	meter.ModifyResponse = func(r *http.Response) error {
		if r.Header.Get("Content-Type") == oggfile.MediaType {
			if !joining.Load() {
				t.Errorf("%s was fetched before play", r.Request.URL)
			}
		} else if r.StatusCode == http.StatusOK {
			if r.ContentLength < 0 {
				t.Errorf("%s has no length", r.Request.URL)
			}
			files.Add(1)
			total.Add(r.ContentLength)
			if strings.HasSuffix(r.Request.URL.Path, ".wasm") {
				program.Store(r.ContentLength)
			}
		}
		return nil
	}
	site := httptest.NewServer(meter)
	t.Cleanup(site.Close)

	p := browser.sit(t, "download", site.URL, smallWindow)
	joining.Store(true)
	p.register("Ash")
	since := p.state()
	p.waitFor("Ash's own picture, and no more to come", func(s probe.State) bool {
		if s.Rasterised != since.Rasterised {
			since = s
		}
		return s.You.Bounds.Width() < s.You.Bounds.Height()/4 && s.Frame >= since.Frame+3
	})
	t.Logf("%d bytes in %d files, of which the program is %d", total.Load(), files.Load(), program.Load())
	if program.Load() == 0 || total.Load() > downloadBudget {
		t.Errorf("the budget is %d bytes; docs/performance.md says what makes the download smaller", downloadBudget)
	}
}
