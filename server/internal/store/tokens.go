package store

import (
	"context"
	"database/sql"
	"time"
)

const tokensPerAccount = 20

func (s *sqlite) AddToken(ctx context.Context, account Account, hash TokenHash, expires time.Time) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		result, err := tx.ExecContext(ctx, `
			INSERT INTO tokens (hash, account, expires) SELECT ?, id, ? FROM accounts WHERE id = ? AND password_hash = ? AND NOT banned`,
			hash[:], expires.Unix(), account.ID, account.PasswordHash)
		if err := changed(result, err, ErrNotFound); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			DELETE FROM tokens WHERE rowid IN (
				SELECT rowid FROM tokens WHERE account = ? ORDER BY expires DESC, rowid DESC LIMIT -1 OFFSET ?)`,
			account.ID, tokensPerAccount)
		return err
	})
}

func (s *sqlite) Token(ctx context.Context, hash TokenHash) (Account, time.Time, error) {
	var row accountRow
	var expires int64
	err := s.db.QueryRowContext(ctx, `
		SELECT `+accountColumns+`, expires FROM tokens JOIN accounts ON id = account WHERE hash = ?`,
		hash[:]).Scan(append(row.fields(), &expires)...)
	return row.account(), time.Unix(expires, 0), found(err)
}

func (s *sqlite) ExtendToken(ctx context.Context, hash TokenHash, expires time.Time) error {
	_, err := s.db.ExecContext(ctx, `UPDATE tokens SET expires = ? WHERE hash = ?`, expires.Unix(), hash[:])
	return err
}

func (s *sqlite) DeleteToken(ctx context.Context, hash TokenHash) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM tokens WHERE hash = ?`, hash[:])
	return err
}
