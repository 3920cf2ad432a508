package builder

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"strings"
	"sync"
)

// receipt is a builder's last post, and where it led if it went through.
type receipt struct {
	mu   sync.Mutex
	post [sha256.Size]byte
	next string
}

type receipts struct {
	mu        sync.Mutex
	byBuilder map[string]*receipt
}

func (r *receipts) of(builder string) *receipt {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byBuilder[builder] == nil {
		r.byBuilder[builder] = &receipt{}
	}
	return r.byBuilder[builder]
}

// once carries out a builder's posts one at a time. A repeat of the last one, as
// a double click or a browser's retry sends, only gets the same answer. The
// field _once, which no two pages share, tells that from doing a thing again.
func (v *visit) once(posted url.Values, do func()) {
	last := v.receipts.of(v.Who)
	last.mu.Lock()
	defer last.mu.Unlock()
	post := sha256.Sum256(fmt.Append(nil, v.r.URL.RequestURI(), "\n", posted.Encode()))
	if last.post == post && last.next != "" && posted.Get("_once") != "" {
		redirect(v.w, strings.TrimPrefix(last.next, "./"))
		return
	}
	v.view = v.Workshop.Working() // an upload, or the post before, can take a while
	do()
	last.post, last.next = post, v.w.Header().Get("Location")
}
