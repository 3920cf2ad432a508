package app

import (
	"context"
	"slices"
	"time"

	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Each try counts against the server's limit on log-ins.
const firstLogoutRetry, longestLogoutRetry = time.Second, 30 * time.Second

// logout is one that the server has not confirmed. It stays in the preferences
// until then, so that closing the client does not leave its token valid.
type logout struct {
	prefs.Logout
	// results has the outcome of each try, up to the one that is nil.
	results chan error
	// overdue is set once it is known not to go through at once.
	overdue bool
}

// logOut ends the session and its token, however long the server is out of reach.
func (w *world) logOut() screen {
	entry := prefs.Logout{Server: w.server.String(), Token: protocol.DigestOf(w.client.Session().Token)}
	_ = w.remember(func(p *prefs.Prefs) { p.Logouts = append(p.Logouts, entry) }) // leave meets the same fault, and shows it
	l := w.addLogout(entry)
	l.overdue = w.snapshot.Offline()
	go func() {
		if w.client.Logout(); w.client.Session().Cause == protocol.CauseLoggedOut {
			l.results <- nil
		} else {
			l.revoke(w.server)
		}
	}()
	return w.leave(true)
}

// resumeLogouts takes up those that an earlier run could not finish.
func (a *app) resumeLogouts() {
	for _, entry := range a.prefs.Logouts {
		if server, err := replica.ParseAddress(entry.Server); err == nil {
			go a.addLogout(entry).revoke(server)
		}
	}
}

func (a *app) addLogout(entry prefs.Logout) *logout {
	l := &logout{Logout: entry, results: make(chan error, 1)}
	a.logouts = append(a.logouts, l)
	return l
}

func (l *logout) revoke(server replica.Address) {
	for wait := firstLogoutRetry; ; wait = min(2*wait, longestLogoutRetry) {
		err := replica.Revoke(context.Background(), server, l.Token)
		if l.results <- err; err == nil {
			return
		}
		time.Sleep(wait)
	}
}

// followLogouts forgets those that the server has confirmed.
func (a *app) followLogouts() {
	a.logouts = slices.DeleteFunc(a.logouts, func(l *logout) (done bool) {
		select {
		case err := <-l.results:
			l.overdue, done = err != nil, err == nil
		default:
		}
		if done {
			// If this fails, the next run only ends the token again.
			_ = a.remember(func(p *prefs.Prefs) {
				p.Logouts = slices.DeleteFunc(p.Logouts, func(entry prefs.Logout) bool { return entry == l.Logout })
			})
		}
		return done
	})
}

// logoutNotice says so if a log-out from the form's server is unconfirmed.
func (l *logIn) logoutNotice() string {
	if l.preview == nil || !slices.ContainsFunc(l.logouts, func(out *logout) bool { return out.overdue && out.Server == l.preview.server.String() }) {
		return ""
	}
	return "You are logged out on this device. The server has yet to confirm it, so the game keeps asking."
}
