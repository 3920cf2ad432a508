// Package moderation carries out admins' commands about accounts, and holds
// sessions to what is stored about theirs.
package moderation

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/words"
)

// Config is what a Moderator works with.
type Config struct {
	Store    store.Store
	Sessions *session.Registry
	Roster   session.Roster
	Bus      *bus.Bus
	// Renamed is told of each account whose name has changed. It must not block.
	Renamed func(store.AccountID)
	Log     *slog.Logger
}

// Moderator acts on the store, and on the open sessions of every node. Its methods wait for the database.
type Moderator struct {
	Config
	verdicts *bus.Topic[verdict]
	// changes has every node read the store before that is due, by way of its wake.
	changes *bus.Topic[bool]
	wake    chan struct{}
	// mutes keeps an older reading of the store from undoing a command on this node.
	mutes sync.Mutex
	// lastRename is the newest that Run has passed on.
	lastRename int64
	logins     logins
}

// verdict is what happens to an account's session at once: a Goodbye, or else a mute and its news.
type verdict struct {
	Account    store.AccountID
	Goodbye    string
	MutedUntil time.Time
	News       protocol.Line
	// Return has the client come straight back after the Goodbye.
	Return bool
}

// New returns a Moderator, which holds sessions to the store only in Run.
func New(config Config) *Moderator {
	m := &Moderator{Config: config, wake: make(chan struct{}, 1)}
	m.verdicts = bus.NewTopic(config.Bus, "verdicts", func(_ bus.Node, v verdict) {
		switch s := m.Sessions.Of(v.Account); {
		case s == nil:
		case v.Return:
			reconnect(s, v.News)
		case v.Goodbye != "":
			s.Dismiss(protocol.CauseKicked, v.Goodbye)
		default:
			s.Mute(v.MutedUntil)
			s.Tell(v.News)
		}
	})
	m.changes = bus.NewTopic(config.Bus, "accounts", func(bus.Node, bool) {
		select {
		case m.wake <- struct{}{}:
		default:
		}
	})
	return m
}

// reconnect ends a session, which keeps its name and role for life, so that its client opens another.
func reconnect(s *session.Session, why protocol.Line) {
	var f protocol.Frame
	f.Add(&why) // a line stays in the chat, while a passing Goodbye is soon gone
	s.Client.Send(&f)
	s.Dismiss(protocol.CauseBusy, why.Text)
}

// Do carries out the chat command of a kind of Sanction, and tells the admin the result.
func (m *Moderator) Do(ctx context.Context, admin *session.Session, kind store.Action, args string) error {
	name, rest := words.Cut(args)
	sanction, ok := parseSanction(kind, rest)
	if name == "" || !ok {
		return command.ErrUsage
	}
	var done *notice.Notice
	target, err := m.Store.Account(ctx, account.Key(name))
	if errors.Is(err, store.ErrNotFound) {
		return notice.NoSuchAccount(name)
	} else if err == nil {
		done, err = m.Impose(ctx, admin.Account.Person(), target, sanction)
	}
	if _, refused := errors.AsType[*notice.Notice](err); refused {
		return err
	} else if err != nil {
		m.Log.Error("an admin's command failed", "by", admin.Account.Name, "error", err)
		return notice.DatabaseFailed
	}
	admin.Tell(done.Line())
	first, _ := words.Cut(sanction.Reason)
	if _, timelike := parseSpan(first); timelike && kind == audit.Ban && sanction.Span == "" {
		admin.Tell(notice.BanHasNoEnd(target.Name, first).Line())
	}
	return nil
}

// parseSanction reads what follows the name in a command.
func parseSanction(kind store.Action, rest string) (_ Sanction, ok bool) {
	switch first, more := words.Cut(rest); {
	case kind == audit.Ban && first == "--for":
		span, reason := words.Cut(more)
		return Sanction{kind, span, reason}, span != ""
	case kind == audit.Ban || kind == audit.Kick:
		return Sanction{Kind: kind, Reason: rest}, true
	case kind == audit.Mute:
		return Sanction{Kind: kind, Span: rest}, true
	default:
		return Sanction{Kind: kind}, rest == ""
	}
}

// AccountChanged has every node hold its sessions to the store now, instead of within seconds.
func (m *Moderator) AccountChanged() { m.changes.All(true) }

// RoleChanged gives an account's session, if it has one, the role that has been stored.
func (m *Moderator) RoleChanged(id store.AccountID, role protocol.Role) {
	news := notice.YourRoleIs(string(role))
	m.verdicts.All(verdict{Account: id, Goodbye: news.Text(), News: news.Line(), Return: true})
}
