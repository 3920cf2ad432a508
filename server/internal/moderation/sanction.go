package moderation

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Sanction is a kick, a ban or a mute, or the end of one.
type Sanction struct {
	// Kind is audit.Kick, Ban, Unban, Mute or Unmute.
	Kind store.Action
	// Span is how long a ban or a mute lasts, such as 7d. Without one it is for good.
	Span string
	// Reason is what a player who is kicked or banned is told.
	Reason string
}

// Until checks the sanction, and returns when it lapses if it starts now. That is zero if it has no Span.
func (s Sanction) Until() (time.Time, error) {
	if err := command.CheckLine(s.Reason); err != nil || s.Span == "" {
		return time.Time{}, err
	}
	length, ok := parseSpan(s.Span)
	if !ok {
		return time.Time{}, notice.BadSpan(s.Span)
	}
	return time.Now().Add(length), nil
}

// Detail is how the audit log describes the sanction.
func (s Sanction) Detail() string {
	detail := s.Reason
	if s.Span != "" {
		detail = "for " + s.Span
	} else if s.Kind == audit.Ban || s.Kind == audit.Mute {
		detail = "for good"
	}
	if s.Reason != "" && s.Kind != audit.Kick {
		detail += ": " + s.Reason
	}
	return detail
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

// Impose carries a sanction out and records it. It returns what to tell the admin. A refusal is a *notice.Notice.
func (m *Moderator) Impose(ctx context.Context, by store.Person, target store.Account, s Sanction) (done *notice.Notice, _ error) {
	until, err := s.Until()
	switch {
	case err != nil:
	case s.Kind == audit.Kick:
		done, err = m.kick(target, s.Reason)
	case s.Kind == audit.Unban && !target.Banned:
		err = notice.NotBanned(target.Name)
	case s.Kind == audit.Unban:
		done, err = notice.Unbanned(target.Name), m.Store.Unban(ctx, target.ID)
	case s.Kind == audit.Unmute && !target.MutedUntil.After(time.Now()):
		err = notice.NotMuted(target.Name)
	case s.Kind == audit.Unmute:
		done, err = notice.Unmuted(target.Name), m.setMute(ctx, target, time.Time{}, notice.YouAreUnmuted)
	case target.Role == protocol.RoleAdmin:
		err = notice.IsAdmin(target.Name)
	case s.Kind == audit.Ban:
		done, err = m.ban(ctx, target, s, until)
	case s.Kind == audit.Mute && until.IsZero():
		done, err = notice.MutedForGood(target.Name), m.setMute(ctx, target, store.ForGood, notice.YouAreMutedForGood)
	case s.Kind == audit.Mute:
		done, err = notice.MutedForSpan(target.Name, s.Span), m.setMute(ctx, target, until, notice.YouAreMutedForSpan(s.Span))
	default:
		err = fmt.Errorf("%q is no sanction", s.Kind)
	}
	if err != nil {
		return nil, err
	}
	m.Log.Info("moderation", "by", by.Name, "action", done.Text(), "detail", s.Reason)
	audit.Log{Store: m.Store, Log: m.Log}.Record(ctx, store.Deed{Actor: by, Action: s.Kind, Target: target.Person(), Detail: s.Detail()})
	return done, nil
}

func (m *Moderator) kick(target store.Account, reason string) (*notice.Notice, error) {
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

func (m *Moderator) ban(ctx context.Context, target store.Account, s Sanction, until time.Time) (*notice.Notice, error) {
	if err := m.Store.BanUntil(ctx, target.ID, s.Reason, until); err != nil {
		return nil, err
	}
	m.verdicts.All(verdict{Account: target.ID, Goodbye: account.BanNotice(s.Reason, until)})
	if until.IsZero() {
		return notice.Banned(target.Name), nil
	}
	return notice.BannedForSpan(target.Name, s.Span), nil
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
