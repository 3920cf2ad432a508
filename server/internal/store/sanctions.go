package store

import (
	"context"
	"database/sql"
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

func (s *sqlite) Ban(ctx context.Context, id AccountID, reason string) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM tokens WHERE account = ?`, id); err != nil {
			return err
		}
		result, err := tx.ExecContext(ctx, `UPDATE accounts SET banned = 1, ban_reason = ? WHERE id = ?`, reason, id)
		return changed(result, err, ErrNotFound)
	})
}

func (s *sqlite) Unban(ctx context.Context, id AccountID) error {
	result, err := s.db.ExecContext(ctx, `UPDATE accounts SET banned = 0, ban_reason = '' WHERE id = ?`, id)
	return changed(result, err, ErrNotFound)
}

func (s *sqlite) Mute(ctx context.Context, id AccountID, until time.Time) error {
	result, err := s.db.ExecContext(ctx, `UPDATE accounts SET muted_until = ? WHERE id = ?`, max(until.Unix(), 0), id)
	return changed(result, err, ErrNotFound)
}
