package store

import (
	"context"
	"time"
)

// ForGood ends a mute that has no set time.
var ForGood = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

// Sanctions is the part of a Store that holds bans and mutes.
type Sanctions interface {
	// Ban also ends the account's tokens.
	Ban(ctx context.Context, id AccountID, reason string) error
	// BanUntil is Ban for one that lapses, unless until is zero.
	BanUntil(ctx context.Context, id AccountID, reason string, until time.Time) error
	Unban(ctx context.Context, id AccountID) error
	// Mute ends a mute if until is zero.
	Mute(ctx context.Context, id AccountID, until time.Time) error
}

func (s *database) Ban(ctx context.Context, id AccountID, reason string) error {
	return s.BanUntil(ctx, id, reason, time.Time{})
}

func (s *database) BanUntil(ctx context.Context, id AccountID, reason string, until time.Time) error {
	return s.changeAndLogOut(ctx, id, `UPDATE accounts SET banned = TRUE, ban_reason = $2, banned_until = $3 WHERE id = $1`,
		id, verbatim(reason), max(until.Unix(), 0))
}

// bannedAt is the condition that an account is banned at the Unix time in an argument.
func bannedAt(now string) string {
	return `(banned AND (banned_until = 0 OR banned_until > ` + now + `))`
}

func (s *database) Unban(ctx context.Context, id AccountID) error {
	return s.change(ctx, ErrNotFound, `UPDATE accounts SET banned = FALSE, ban_reason = '', banned_until = 0 WHERE id = $1`, id)
}

func (s *database) Mute(ctx context.Context, id AccountID, until time.Time) error {
	return s.change(ctx, ErrNotFound, `UPDATE accounts SET muted_until = $2 WHERE id = $1`, id, max(until.Unix(), 0))
}
