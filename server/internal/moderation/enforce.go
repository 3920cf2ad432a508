package moderation

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// enforceEvery is how soon another process's change to an account reaches its session.
const enforceEvery = 2 * time.Second

// Run applies what another process has stored, and what a log-in that was under
// way has missed, until ctx ends. It also stores when players have logged in.
func (m *Moderator) Run(ctx context.Context) {
	failures, ticker := rate.Sometimes{Interval: time.Minute}, time.NewTicker(enforceEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			last, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
			_ = m.logins.write(last, m.Store) // they are not worth holding up the last saves
			cancel()
			return
		case <-ticker.C:
		case <-m.wake:
		}
		if err := errors.Join(m.enforceAll(ctx), m.logins.write(ctx, m.Store)); err != nil && ctx.Err() == nil {
			failures.Do(func() { m.Log.Error("bans, mutes, roles and passwords could not be read", "error", err) })
		}
	}
}

func (m *Moderator) enforceAll(ctx context.Context) error {
	m.mutes.Lock()
	defer m.mutes.Unlock()
	sessions := m.Sessions.All()
	if len(sessions) == 0 {
		return nil
	}
	// Ignore lists follow a rename before its player can come back under the new name.
	if err := m.followRenames(ctx); err != nil {
		return err
	}
	accounts, err := m.Store.AccountsByID(ctx, slices.Collect(maps.Keys(sessions)))
	for _, stored := range accounts {
		enforce(sessions[stored.ID], stored)
	}
	return err
}

func enforce(s *session.Session, stored store.Account) {
	s.Mute(stored.MutedUntil)
	switch {
	case stored.Banned:
		s.Dismiss(protocol.CauseKicked, account.BanNotice(stored.BanReason, stored.BannedUntil))
	case !s.KnowsPassword(stored.PasswordHash):
		// The change has ended every token, and this cause makes a client forget its own.
		s.Dismiss(protocol.CauseBadToken, "Your password has been changed. Log in with the new one.")
	case account.Outranks(s.Account.Role, stored.Role):
		s.Dismiss(protocol.CauseKicked, "The host has changed your role to "+string(stored.Role)+". Log in again to go on playing.")
	case s.Account.Name != stored.Name:
		reconnect(s, notice.YouAreRenamed(stored.Name).Line())
	}
}
