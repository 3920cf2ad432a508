// Package moderation carries out admins' commands about accounts, and holds
// sessions to what is stored about theirs.
package moderation

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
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
	Log      *slog.Logger
}

// Moderator acts on the store, and on the open sessions of every node. Its methods wait for the database.
type Moderator struct {
	Config
	verdicts *bus.Topic[verdict]
	// mutes keeps an older reading of the store from undoing a command on this node.
	mutes sync.Mutex
}

// verdict is what happens to an account's session at once: a Goodbye, or else a mute and its news.
type verdict struct {
	Account    store.AccountID
	Goodbye    string
	MutedUntil time.Time
	News       protocol.Line
}

// New returns a Moderator, which holds sessions to the store only in Run.
func New(config Config) *Moderator {
	m := &Moderator{Config: config}
	m.verdicts = bus.NewTopic(config.Bus, "verdicts", func(_ bus.Node, v verdict) {
		switch s := m.Sessions.Of(v.Account); {
		case s == nil:
		case v.Goodbye != "":
			s.Dismiss(protocol.CauseKicked, v.Goodbye)
		default:
			s.Mute(v.MutedUntil)
			s.Tell(v.News)
		}
	})
	return m
}

// Action does something to an account, and returns what to tell the admin.
// detail is the rest of their line.
type Action func(ctx context.Context, target store.Account, detail string) (*notice.Notice, error)

// Do carries out an admin's command whose first word names an account, and tells them the result.
func (m *Moderator) Do(ctx context.Context, admin *session.Session, act Action, args string) error {
	name, detail := words.Cut(args)
	if name == "" {
		return command.ErrUsage
	}
	var done *notice.Notice
	target, err := m.Store.Account(ctx, account.Key(name))
	if errors.Is(err, store.ErrNotFound) {
		return notice.NoSuchAccount(name)
	} else if err == nil {
		done, err = act(ctx, target, detail)
	}
	if _, refused := errors.AsType[*notice.Notice](err); refused || errors.Is(err, command.ErrUsage) {
		return err
	} else if err != nil {
		m.Log.Error("an admin's command failed", "by", admin.Account.Name, "error", err)
		return notice.DatabaseFailed
	}
	m.Log.Info("moderation", "by", admin.Account.Name, "action", done.Text(), "detail", detail)
	admin.Tell(done.Line())
	return nil
}

// Kick is the Action of /kick.
func (m *Moderator) Kick(_ context.Context, target store.Account, reason string) (*notice.Notice, error) {
	goodbye := "An admin has disconnected you."
	if m.Sessions.Of(target.ID) == nil && !m.Roster.Elsewhere(target.Name) {
		return nil, notice.NotOnline(target.Name)
	}
	if reason != "" {
		goodbye = "An admin has disconnected you: " + reason
	}
	m.verdicts.All(verdict{Account: target.ID, Goodbye: goodbye})
	return notice.Kicked(target.Name), nil
}

// Ban is the Action of /ban.
func (m *Moderator) Ban(ctx context.Context, target store.Account, reason string) (*notice.Notice, error) {
	if target.Role == protocol.RoleAdmin {
		return nil, notice.IsAdmin(target.Name)
	}
	err := m.Store.Ban(ctx, target.ID, reason)
	if err == nil {
		m.verdicts.All(verdict{Account: target.ID, Goodbye: account.BanNotice(reason)})
	}
	return notice.Banned(target.Name), err
}

// Unban is the Action of /unban.
func (m *Moderator) Unban(ctx context.Context, target store.Account, detail string) (*notice.Notice, error) {
	switch {
	case detail != "":
		return nil, command.ErrUsage
	case !target.Banned:
		return nil, notice.NotBanned(target.Name)
	}
	return notice.Unbanned(target.Name), m.Store.Unban(ctx, target.ID)
}

// Mute is the Action of /mute.
func (m *Moderator) Mute(ctx context.Context, target store.Account, span string) (*notice.Notice, error) {
	switch length, ok := parseSpan(span); {
	case target.Role == protocol.RoleAdmin:
		return nil, notice.IsAdmin(target.Name)
	case span == "":
		return notice.MutedForGood(target.Name), m.setMute(ctx, target, store.ForGood, notice.YouAreMutedForGood)
	case !ok:
		return nil, notice.BadSpan(span)
	default:
		return notice.MutedForSpan(target.Name, span), m.setMute(ctx, target, time.Now().Add(length), notice.YouAreMutedForSpan(span))
	}
}

// Unmute is the Action of /unmute.
func (m *Moderator) Unmute(ctx context.Context, target store.Account, detail string) (*notice.Notice, error) {
	switch {
	case detail != "":
		return nil, command.ErrUsage
	case !target.MutedUntil.After(time.Now()):
		return nil, notice.NotMuted(target.Name)
	}
	return notice.Unmuted(target.Name), m.setMute(ctx, target, time.Time{}, notice.YouAreUnmuted)
}

func (m *Moderator) setMute(ctx context.Context, target store.Account, until time.Time, news *notice.Notice) error {
	m.mutes.Lock()
	defer m.mutes.Unlock()
	err := m.Store.Mute(ctx, target.ID, until)
	if err == nil {
		m.verdicts.All(verdict{Account: target.ID, MutedUntil: until, News: news.Line()})
	}
	return err
}

// parseSpan reads what time.ParseDuration does, and whole days.
func parseSpan(typed string) (time.Duration, bool) {
	typed = strings.ToLower(typed)
	if days, ok := strings.CutSuffix(typed, "d"); ok {
		n, err := strconv.ParseUint(days, 10, 16)
		return time.Duration(n) * 24 * time.Hour, err == nil && n > 0
	}
	length, err := time.ParseDuration(typed)
	return length, err == nil && length >= time.Second
}
