package replica

import (
	"context"
	"time"

	"github.com/wildbond/wildbond/shared/protocol"
)

// Logout ends the session and the remembered log-in's token. It waits a few
// seconds at most for the server to save the character, and tries once to Revoke
// a token that the server has not confirmed as ended. Session's cause is
// protocol.CauseLoggedOut afterwards only if the token has ended.
func (c *Client) Logout() {
	if c.Session().Phase == Playing {
		c.Send(&protocol.Logout{})
		select {
		case <-c.done:
		case <-time.After(logoutTimeout):
		}
	}
	c.Close()
	session := c.Session()
	if session.Cause == protocol.CauseLoggedOut || session.Token == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), logoutTimeout)
	defer cancel()
	if Revoke(ctx, c.server, protocol.DigestOf(session.Token)) == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.session.Cause, c.session.Problem = protocol.CauseLoggedOut, "You have logged out."
	}
}

// Revoke ends a token without logging in, so it disturbs no session. It returns
// nil once the server has no such token, and otherwise a *Failure.
func Revoke(ctx context.Context, server Address, token protocol.TokenDigest) error {
	l, failure := dial(ctx, server)
	if failure != nil {
		return failure
	}
	defer l.conn.Abort()
	// A server from before Revoke skips it, and answers only the Logout.
	if err := l.conn.Write(ctx, protocol.Encode(&protocol.Revoke{Token: token}, &protocol.Logout{})); err != nil {
		return lost(err)
	}
	for {
		messages, failure := l.read(ctx)
		if failure != nil {
			return failure
		}
		for _, m := range messages {
			if _, ok := m.(*protocol.Revoked); ok {
				return nil
			}
			if failure := failureIn(m); failure != nil && failure.Cause == protocol.CauseLoggedOut {
				return &Failure{protocol.CauseVersion, "The server is too old to end a log-in from outside the world."}
			} else if failure != nil {
				return failure
			}
		}
	}
}
