package builder

import (
	"net/http"
	"net/url"
	"strings"
	"time"
)

// A form that is posted after its session has ended travels in the log-in page,
// so the server keeps nothing for a stranger.
const (
	// maxStrangerPosts bounds the memory that long posts take before a log-in.
	maxStrangerPosts = 4
	// maxTypedBytes is the largest picture as text, and ample room for the fields.
	maxTypedBytes = 2 * maxPictureBytes
)

// kindAt returns the kind whose page an address is, or nil.
func (s *site) kindAt(address string) *kind {
	slug, _, _ := strings.Cut(address, "?")
	for _, k := range s.kinds {
		if k.Slug == slug {
			return k
		}
	}
	return nil
}

// awaitTurn waits for one of the strangers' places, and returns what frees it.
func (v *visit) awaitTurn() (done func()) {
	v.strangers <- struct{}{}
	_ = http.NewResponseController(v.w).SetWriteDeadline(time.Now().Add(2 * postTime)) // so that nobody keeps a place for ever
	return func() { <-v.strangers }
}

// keepTyped returns the posted form as one field, or "" if it is not one.
func (v *visit) keepTyped() string {
	if p, err := v.readPost(); err == nil {
		if typed := p.flat().Encode(); len(typed) <= maxTypedBytes {
			return typed
		}
	}
	return ""
}

// submitTyped carries out, after a log-in, the post that led to it.
func (v *visit) submitTyped(k *kind, page loginPage) {
	_, query, _ := strings.Cut(page.Next, "?")
	v.r = v.r.Clone(v.r.Context())
	v.r.URL, v.view = &url.URL{Path: "/builder/" + k.Slug, RawQuery: query}, v.Workshop.Working()
	p, err := parsePost(page.Typed)
	v.take(k, p, err)
}
