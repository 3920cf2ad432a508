package gateway

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// maxExtensions is how many answers restart a connection's time to log in.
	maxExtensions = 10
	// A turn lasts until the log-in is stored, so that a slow disk slows the queue
	// instead of timing out. storingTurns are those besides the ones that hash.
	storingTurns, tokenTurns = 2, 8
)

// handshake reports whether the visitor has a character to enter with. If not,
// the link has ended.
func (v *visitor) handshake() bool {
	limit := v.gateway.Limits.LoginTime
	deadline := time.Now().Add(limit)
	if !v.greet(v.nextBefore(deadline)) {
		return false
	}
	for answers := 0; ; answers++ {
		m := v.nextBefore(deadline)
		if m == nil {
			return false
		}
		if err := v.attempt(m); err != nil {
			v.refuse(err)
		} else if !v.session.NeedsCharacter() {
			return true
		}
		if answers < maxExtensions {
			deadline = time.Now().Add(limit)
		}
	}
}

// nextBefore is next, for a visitor who must have logged in by deadline.
func (v *visitor) nextBefore(deadline time.Time) protocol.Message {
	tooLate := func() {
		v.dismiss(protocol.CauseTimeout, fmt.Sprintf("You did not log in within %v.", v.gateway.Limits.LoginTime))
	}
	if !time.Now().Before(deadline) {
		tooLate()
	}
	defer time.AfterFunc(time.Until(deadline), tooLate).Stop()
	return v.next()
}

func (v *visitor) greet(first protocol.Message) bool {
	switch hello, ok := first.(*protocol.Hello); {
	case !ok:
		v.dismiss(protocol.CauseBadFrame, "A connection must start with Hello.")
	case hello.Version > protocol.Version:
		v.dismiss(protocol.CauseVersion, fmt.Sprintf(
			"The server is older than your client: it speaks protocol version %d, and your client version %d. Ask the host to upgrade.",
			protocol.Version, hello.Version))
	default:
		v.packed = hello.Packed
		v.greeted = v.gateway.Root()
		v.send(&protocol.Greeting{Version: protocol.Version, Content: v.greeted})
		return true
	}
	return false
}

// attempt takes one step of logging in. After a nil result there is a session.
func (v *visitor) attempt(m protocol.Message) error {
	if v.session != nil {
		return v.createCharacter(m)
	}
	identify, err := v.screen(m)
	if err != nil {
		return err
	}
	q, newName := v.gateway.passwords, ""
	switch m := m.(type) {
	case *protocol.Resume:
		q = v.gateway.tokens
	case *protocol.Register:
		newName = strings.TrimSpace(m.Name)
	}
	ticket, err := q.join(newName)
	if err != nil {
		return err
	}
	defer q.leave(ticket)
	if err := v.awaitTurn(q, ticket); err != nil {
		return err
	}
	return v.logIn(m, identify)
}

func (v *visitor) createCharacter(m protocol.Message) error {
	create, ok := m.(*protocol.CreateCharacter)
	if !ok {
		return refusal.New(protocol.CauseInvalid, "This account has no character yet. Choose a class first.")
	}
	ctx, cancel := context.WithTimeout(v.alive, v.gateway.Limits.AttemptTime)
	defer cancel()
	return v.session.CreateCharacter(ctx, create.Class, create.Appearance)
}

// logIn opens a session for a visitor whose turn has come.
func (v *visitor) logIn(m protocol.Message, identify account.Attempt) error {
	ctx, cancel := context.WithTimeout(v.alive, v.gateway.Limits.AttemptTime)
	defer cancel()
	grant, err := identify(ctx)
	if err != nil {
		return err
	}
	session, err := v.gateway.Realm.Open(ctx, grant.Account, v.link)
	if err != nil {
		return err
	}
	v.grant, v.session = grant, session
	if _, returning := m.(*protocol.Resume); !returning {
		session.Welcome()
	}
	v.send(&protocol.Welcome{
		Name: grant.Account.Name, Role: grant.Account.Role, Token: grant.Token, NeedsCharacter: session.NeedsCharacter(),
	})
	return nil
}

// screen refuses whatever can be refused without a wait, and returns the rest of the log-in.
func (v *visitor) screen(m protocol.Message) (account.Attempt, error) {
	ctx, cancel := context.WithTimeout(v.alive, v.gateway.Limits.AttemptTime)
	defer cancel()
	accounts := v.gateway.Accounts
	switch m := m.(type) {
	case *protocol.Register:
		typed := account.Credentials{Name: m.Name, Password: m.Password, AdminCode: m.AdminCode, From: v.from}
		return accounts.BeginRegister(ctx, typed, func(name string) (store.Save, error) {
			// A code is checked by the accounts, and a good one makes an admin.
			if m.AdminCode == "" {
				if err := v.gateway.checkNewcomer(); err != nil {
					return store.Save{}, err
				}
			}
			return v.gateway.Realm.FirstSaveAs(name, m.Class, m.Appearance)
		})
	case *protocol.Login:
		return accounts.BeginLogin(ctx, account.Credentials{Name: m.Name, Password: m.Password, AdminCode: m.AdminCode, From: v.from})
	case *protocol.Resume:
		return func(ctx context.Context) (account.Grant, error) { return accounts.Resume(ctx, m.Token, v.from) }, nil
	default:
		return nil, refusal.New(protocol.CauseInvalid, "Log in first.")
	}
}

// checkNewcomer comes before an account is made, so that a refusal leaves the name free.
func (g *Gateway) checkNewcomer() error {
	if g.RegistrationClosed {
		return refusal.New(protocol.CauseInvalid, "Registration is closed on this server. Ask the host for an account.")
	}
	return g.Realm.CheckSpace()
}

// refuse tells the visitor of a refusal, and the host of any other failure.
func (v *visitor) refuse(err error) {
	var refused *refusal.Error
	switch {
	case v.alive.Err() != nil:
	case errors.As(err, &refused):
		v.send((*protocol.Refused)(refused))
	case errors.Is(err, store.ErrUnavailable), errors.Is(err, store.ErrExpelled):
		// The lease's own messages tell the host.
		v.send(&protocol.Refused{Cause: protocol.CauseBusy, Text: "The server cannot reach its database just now. Try again in a moment."})
	case errors.Is(err, context.DeadlineExceeded):
		// The deadline is met in the database, but a want of CPU may have used up the time.
		v.gateway.Log.Warn("a log-in timed out: the disk or the processor is overloaded", "from", v.from.Addr)
		v.send(&protocol.Refused{Cause: protocol.CauseBusy, Text: "The server is too busy to log you in. Try again in a moment."})
	default:
		v.gateway.Log.Error("a log-in failed", "from", v.from.Addr, "error", err)
		v.send(&protocol.Refused{Cause: protocol.CauseServerError, Text: "The server could not log you in. The host's log has the details."})
	}
}

// logOut says that the player has logged out only if their token has ended.
func (v *visitor) logOut() {
	goodbye := protocol.Goodbye{Cause: protocol.CauseLoggedOut, Text: "You have logged out."}
	if v.session != nil {
		// The token must end even if the client hangs up without waiting.
		ctx, cancel := context.WithTimeout(context.Background(), v.gateway.Limits.AttemptTime)
		defer cancel()
		if err := v.gateway.Accounts.Logout(ctx, v.grant.Token); err != nil {
			v.gateway.Log.Error("a remembered log-in could not be ended", "name", v.grant.Account.Name, "error", err)
			goodbye = protocol.Goodbye{Cause: protocol.CauseServerError, Text: "You have left, but the server could not end your remembered log-in."}
		}
		// The Goodbye follows the last save, so that an export made after it is up to date.
		v.session.Close()
		select {
		case <-v.session.Ended():
		case <-v.alive.Done():
		case <-ctx.Done():
		}
	}
	v.Dismiss(goodbye)
}
