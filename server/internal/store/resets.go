package store

import (
	"context"
	"time"
)

// Resets is the part of a Store that holds links to reset a password. A new password or a ban ends an account's link.
type Resets interface {
	// SetReset replaces an account's link.
	SetReset(ctx context.Context, id AccountID, hash TokenHash, expires time.Time) error
	// Reset returns a link's account and its expiry, or ErrNotFound.
	Reset(ctx context.Context, hash TokenHash) (Account, time.Time, error)
	// SpendReset is SetPassword, but returns ErrNotFound unless the account still has the link.
	SpendReset(ctx context.Context, id AccountID, hash TokenHash, passwordHash string) error
}

func (s *database) SetReset(ctx context.Context, id AccountID, hash TokenHash, expires time.Time) error {
	return s.change(ctx, nil, `
		INSERT INTO password_resets (account, hash, expires) VALUES ($1, $2, $3)
		ON CONFLICT (account) DO UPDATE SET hash = excluded.hash, expires = excluded.expires`, id, hash[:], expires.Unix())
}

func (s *database) Reset(ctx context.Context, hash TokenHash) (Account, time.Time, error) {
	var expires int64
	row, err := one(ctx, s, func(r *accountRow) []any { return append(r.fields(), &expires) },
		`SELECT `+accountColumns+`, expires FROM password_resets JOIN accounts ON id = account WHERE hash = $1`, hash[:])
	return row.account(), time.Unix(expires, 0), err
}

func (s *database) SpendReset(ctx context.Context, id AccountID, hash TokenHash, passwordHash string) error {
	return s.transact(ctx, func(tx *Tx) error {
		if err := tx.change(ErrNotFound, `UPDATE accounts SET password_hash = $2 WHERE id = $1`, id, passwordHash); err != nil {
			return err
		}
		if err := tx.change(ErrNotFound, `DELETE FROM password_resets WHERE account = $1 AND hash = $2`, id, hash[:]); err != nil {
			return err
		}
		return endLogins(tx, id)
	})
}
