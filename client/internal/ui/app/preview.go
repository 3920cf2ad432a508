package app

import (
	"context"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	firstPreviewRetry   = 250 * time.Millisecond
	longestPreviewRetry = 4 * time.Second
)

// preview asks a server about its world until it answers.
type preview struct {
	server replica.Address
	stop   context.CancelFunc
	// refresh asks again. The last answer stands meanwhile.
	refresh func()
	latest  atomic.Pointer[previewResult]
}

type previewResult struct {
	catalog *content.Public
	problem string
}

func startPreview(server replica.Address) *preview {
	ctx, stop := context.WithCancel(context.Background())
	p := &preview{server: server, stop: stop}
	p.latest.Store(&previewResult{})
	p.refresh = func() { go p.run(ctx) }
	p.refresh()
	return p
}

func (p *preview) run(ctx context.Context) {
	for wait := firstPreviewRetry; ctx.Err() == nil; wait = min(2*wait, longestPreviewRetry) {
		catalog, err := replica.Preview(ctx, p.server)
		if err == nil {
			p.latest.Store(&previewResult{catalog: catalog})
			return
		}
		p.latest.Store(&previewResult{problem: err.Error()})
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}

// result is empty for a nil preview, and until the first try has ended.
func (p *preview) result() previewResult {
	if p == nil {
		return previewResult{}
	}
	return *p.latest.Load()
}

// adminCodeIn returns the CODE of an address that ends in #admin=CODE.
func adminCodeIn(address string) string {
	_, fragment, _ := strings.Cut(strings.TrimSpace(address), "#")
	values, _ := url.ParseQuery(fragment) // it keeps whatever it could read
	return values.Get("admin")
}
