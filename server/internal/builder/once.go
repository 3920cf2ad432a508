package builder

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/shared/content"
)

// once carries out a builder's posts one at a time. A repeat of the last one, as
// a double click or a browser's retry sends, only gets the same answer. The
// field _once, which no two pages share, tells that from doing a thing again.
func (v *visit) once(posted url.Values, do func()) {
	last, release, err := v.receipts.hold(v.r.Context(), v.Who)
	if isAway(err) {
		v.showAway(posted)
		return
	} else if err != nil {
		v.fail(err)
		return
	}
	defer func() { release(last) }()
	post := content.HashOf(fmt.Append(nil, v.r.URL.RequestURI(), "\n", posted.Encode()))
	if last.post == post && last.next != "" && posted.Get("_once") != "" {
		pages.Redirect(v.w, strings.TrimPrefix(last.next, "./"))
		return
	}
	v.view = v.Workshop.Working() // an upload, or the post before, can take a while
	do()
	last = receipt{post, v.w.Header().Get("Location")}
}
