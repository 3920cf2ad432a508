package admin

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/pages"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/notice"
)

// doneCookie carries an action's result to the page that follows it, which any node may serve.
const doneCookie = "wildbond_done"

// visit is one request. admin is zero until it is known to come from one.
type visit struct {
	*Config
	w     http.ResponseWriter
	r     *http.Request
	ctx   context.Context
	admin store.Account
}

// refusedError is an answer for the admin, as opposed to a fault of the server.
type refusedError struct {
	status int
	text   string
}

func (e *refusedError) Error() string { return e.text }

func refuse(status int, format string, args ...any) error {
	return &refusedError{status, fmt.Sprintf(format, args...)}
}

var errNoPage = refuse(http.StatusNotFound, "There is no such page.")

// field returns a value of the form or the query, without the space around it.
func (v *visit) field(name string) string { return strings.TrimSpace(v.r.Form.Get(name)) }

// accountNamed returns an account, or a refusal that says that there is none.
func (v *visit) accountNamed(name string) (store.Account, error) {
	found, err := v.Store.Account(v.ctx, account.Key(name))
	if errors.Is(err, store.ErrNotFound) {
		return found, refuse(http.StatusNotFound, "There is no account named %q.", name)
	}
	return found, err
}

// record notes in the audit log what the admin has done. target may be zero.
func (v *visit) record(action store.Action, target store.Account, detail string) {
	v.Audit.Record(v.ctx, store.Deed{Actor: v.admin.Person(), Action: action, Target: target.Person(), Detail: detail})
}

// done ends an action on the page at an address, so that reloading that does not repeat it.
func (v *visit) done(address, result string) error {
	pages.SetCookie(v.w, v.r, doneCookie, url.QueryEscape(result))
	pages.Redirect(v.w, address)
	return nil
}

// takeResult returns what done has left for this page, once.
func (v *visit) takeResult() string {
	cookie, err := v.r.Cookie(doneCookie)
	if err != nil {
		return ""
	}
	pages.SetCookie(v.w, v.r, doneCookie, "")
	result, _ := url.QueryUnescape(cookie.Value) // a damaged one says nothing
	return result
}

// explain returns the status and the words for an error. It logs one that is the server's fault.
func (v *visit) explain(err error) (status int, text string) {
	if errors.Is(err, store.ErrUnavailable) {
		return http.StatusServiceUnavailable, "The database is unavailable. Try again in a moment."
	} else if refused, ok := errors.AsType[*refusedError](err); ok {
		return refused.status, refused.text
	} else if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return http.StatusUnprocessableEntity, refused.Text
	} else if refused, ok := errors.AsType[*notice.Notice](err); ok {
		return http.StatusUnprocessableEntity, refused.Text()
	}
	v.Log.Error("an admin's page failed", "path", v.r.URL.Path, "error", err)
	return http.StatusInternalServerError, "The server could not do that. Its log says why."
}

func (v *visit) fail(err error) {
	status, text := v.explain(err)
	if v.admin.ID == 0 || v.nested() || v.render(status, "refusal", http.StatusText(status), text) != nil {
		http.Error(v.w, text, status)
	}
}

// address returns the request's URL, relative to Path.
func (v *visit) address() string { return strings.TrimPrefix(v.r.URL.RequestURI(), Path+"/") }

// nested reports whether the request is for a URL from which a page's links would break.
func (v *visit) nested() bool {
	return strings.Contains(strings.TrimPrefix(v.r.URL.Path, Path+"/"), "/")
}

type loginPage struct{ Next, Refusal string }

// askToLogIn shows a form that posts to the builder's log-in. An action is not repeated after it.
func (v *visit) askToLogIn(status int, why string) error {
	if v.nested() {
		return refuse(status, "Log in as an admin first.")
	}
	page := loginPage{Next: "admin/", Refusal: why}
	if v.r.Method == http.MethodGet {
		page.Next += v.address()
	} else if why == "" {
		page.Refusal = "Your session has ended, so nothing was done."
	}
	return v.render(status, "login", "Log in", page)
}
