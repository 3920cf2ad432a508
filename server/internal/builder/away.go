package builder

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/wildbond/wildbond/server/internal/store"
)

// awayPage stands in for any page while the database is away. It holds a form that was
// posted, so that the next try may go to any node.
type awayPage struct {
	Address string
	Fields  url.Values
}

func isAway(err error) bool { return errors.Is(err, store.ErrUnavailable) }

// askToWait answers a request whose sender cannot be looked up.
func (v *visit) askToWait() {
	var typed url.Values
	if v.r.Method == http.MethodPost && v.kindAt(v.address()) != nil {
		defer v.awaitTurn()()
		if p, err := v.readPost(); err == nil {
			typed = p.flat()
		}
	}
	v.showAway(typed)
}

// showAway keeps the fields only of an editing form. The others are just buttons.
func (v *visit) showAway(posted url.Values) {
	if v.nested() {
		http.Error(v.w, "The database is unavailable.", http.StatusServiceUnavailable)
		return
	}
	page := awayPage{Address: ownPageOrHome(v.address())}
	if v.kindAt(v.address()) != nil {
		page.Address, page.Fields = v.address(), posted
	}
	f := frame{Title: "The database is unavailable", Page: page}
	v.brand(&f)
	v.execute(http.StatusServiceUnavailable, "away", f)
}

// address returns the request's URL, relative to /builder/.
func (v *visit) address() string { return strings.TrimPrefix(v.r.URL.RequestURI(), "/builder/") }
