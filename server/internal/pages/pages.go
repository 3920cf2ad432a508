// Package pages holds what the builder's pages and the admins' share: one log-in, and the guards around every request.
package pages

import (
	"errors"
	"net/http"
	"net/netip"
	"strings"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
)

const (
	cookieName = "wildbond_builder"
	policy     = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; media-src 'self'; " +
		"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)

// ErrStranger means that a request comes with no log-in that still holds.
var ErrStranger = errors.New("not logged in")

// Protect refuses posts from other sites, and keeps pages from being framed, cached or made to run others' scripts.
func Protect(routes http.Handler) http.Handler {
	protected := http.NewCrossOriginProtection().Handler(routes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		// With no-referrer a browser would hide the Origin that tells our own posts apart.
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		protected.ServeHTTP(w, r)
	})
}

// Redirect leaves the URL relative, which http.Redirect would not.
func Redirect(w http.ResponseWriter, to string) {
	w.Header().Set("Location", "./"+to)
	w.WriteHeader(http.StatusSeeOther)
}

// Visitor returns who has sent a request, or ErrStranger. It reads the account
// afresh, so taking a role away works at once.
func Visitor(r *http.Request, accounts *account.Service) (account.Grant, error) {
	cookie, err := r.Cookie(cookieName)
	if err != nil {
		return account.Grant{}, ErrStranger
	}
	// A page's pictures alone would use up an address's log-in attempts, and a
	// token cannot be guessed, so this goes uncounted, as from loopback.
	grant, err := accounts.Resume(r.Context(), cookie.Value, peer.Peer{Addr: netip.IPv6Loopback()})
	if _, refused := errors.AsType[*refusal.Error](err); refused && !errors.Is(err, store.ErrUnavailable) {
		return account.Grant{}, ErrStranger
	}
	return grant, err
}

// Remember has the browser keep a log-in's token, or with "" forget it.
func Remember(w http.ResponseWriter, r *http.Request, token string) {
	SetCookie(w, r, cookieName, token)
}

// SetCookie sets a cookie that no script reads and no other site sends, or with "" removes it. It names
// no path: the browser's default is the folder of the page, which includes a proxy's prefix.
func SetCookie(w http.ResponseWriter, r *http.Request, name, value string) {
	cookie := &http.Cookie{
		Name: name, Value: value, HttpOnly: true, SameSite: http.SameSiteStrictMode,
		Secure: peer.Of(r).HTTPS || strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}
