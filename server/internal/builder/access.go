package builder

import (
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/shared/protocol"
)

const maxShortFormBytes = 8 << 10

// ownPage matches the URLs, relative to /builder/, to which a post may lead.
var ownPage = regexp.MustCompile(`^(admin/)?[a-z_]*(\?[\w=&%+-]*)?$`)

// ownPageOrHome returns an address that came with a request if it is a page to go to, or else "".
func ownPageOrHome(address string) string {
	if !ownPage.MatchString(address) || slices.Contains([]string{"login", "logout", "copies"}, address) {
		return ""
	}
	return address
}

type loginPage struct {
	Name, Next, Refusal string
	// Typed is an editing form that was posted after its session had ended.
	Typed string
}

func (s *site) buildersOnly(handle func(*visit)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{site: s, w: w, r: r}
		switch grant, err := pages.Visitor(r, s.Accounts); {
		case isAway(err):
			v.askToWait()
		case err != nil && !errors.Is(err, pages.ErrStranger):
			v.fail(err)
		case err != nil || !grant.Account.Role.Builds():
			v.askToLogIn()
		default:
			v.account, v.Who, v.token, v.view = grant.Account, grant.Account.Name, grant.Token, s.Workshop.Working()
			handle(v)
		}
	}
}

func (v *visit) askToLogIn() {
	if v.nested() {
		http.Error(v.w, "Log in at /builder first.", http.StatusUnauthorized)
		return
	}
	page := loginPage{Next: v.address()}
	if v.r.Method == http.MethodPost && v.kindAt(page.Next) != nil {
		defer v.awaitTurn()()
		page.Typed = v.keepTyped()
	}
	v.render(http.StatusUnauthorized, "login", "Log in", page)
}

// nested reports whether the request is for a URL from which a page's links would break.
func (v *visit) nested() bool { return strings.Count(v.r.URL.Path, "/") > 2 }

func (s *site) logIn(w http.ResponseWriter, r *http.Request) {
	v := &visit{site: s, w: w, r: r}
	if r.ContentLength < 0 || r.ContentLength > maxShortFormBytes {
		defer v.awaitTurn()()
		v.allowLongPost()
	}
	page := loginPage{Name: r.PostFormValue("name"), Next: r.PostFormValue("next"), Typed: r.PostFormValue("typed")}
	grant, err := s.Accounts.Login(r.Context(), account.Credentials{Name: page.Name, Password: r.PostFormValue("password"), From: peer.Of(r)})
	if err == nil && !grant.Account.Role.Builds() {
		_ = s.Accounts.Logout(r.Context(), grant.Token) // nobody has been told the token
		page.Refusal = "These pages are for builders and admins. Ask the host for the builder role."
		v.render(http.StatusForbidden, "login", "Log in", page)
		return
	}
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		status := http.StatusUnauthorized
		if page.Refusal = refused.Text; refused.Cause == protocol.CauseBusy {
			status = http.StatusTooManyRequests
		}
		v.render(status, "login", "Log in", page)
		return
	} else if isAway(err) {
		page.Refusal = "The database is unavailable. Try again in a moment."
		v.render(http.StatusServiceUnavailable, "login", "Log in", page)
		return
	} else if err != nil {
		v.fail(err)
		return
	}
	pages.Remember(w, r, grant.Token)
	page.Next = ownPageOrHome(page.Next)
	if k := v.kindAt(page.Next); k != nil && page.Typed != "" {
		v.account, v.Who, v.token = grant.Account, grant.Account.Name, grant.Token
		v.submitTyped(k, page)
		return
	}
	pages.Redirect(w, page.Next)
}

func (v *visit) logOut() {
	if err := v.Accounts.Logout(v.r.Context(), v.token); err != nil {
		v.fail(err)
		return
	}
	pages.Remember(v.w, v.r, "")
	pages.Redirect(v.w, "")
}
