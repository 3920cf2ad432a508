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
	Unban(ctx context.Context, id AccountID) error
	// Mute ends a mute if until is zero.
	Mute(ctx context.Context, id AccountID, until time.Time) error
}

func (s *database) Ban(ctx context.Context, id AccountID, reason string) error {
	return s.changeAndLogOut(ctx, id, `UPDATE accounts SET banned = TRUE, ban_reason = $2 WHERE id = $1`, id, verbatim(reason))
}

func (s *database) Unban(ctx context.Context, id AccountID) error {
	return s.change(ctx, ErrNotFound, `UPDATE accounts SET banned = FALSE, ban_reason = '' WHERE id = $1`, id)
}

func (s *database) Mute(ctx context.Context, id AccountID, until time.Time) error {
	return s.change(ctx, ErrNotFound, `UPDATE accounts SET muted_until = $2 WHERE id = $1`, id, max(until.Unix(), 0))
}
