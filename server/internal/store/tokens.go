package store

import (
	"context"
	"time"
)

const tokensPerAccount = 20

func (s *database) AddToken(ctx context.Context, account Account, hash TokenHash, expires time.Time) error {
	return s.transact(ctx, func(tx *Tx) error {
		if err := tx.change(ErrNotFound, `
			INSERT INTO tokens (hash, account, expires) SELECT $1, id, $2 FROM accounts WHERE id = $3 AND password_hash = $4 AND NOT `+bannedAt("$5")+tx.forUpdate,
			hash[:], expires.Unix(), account.ID, account.PasswordHash, time.Now().Unix()); err != nil {
			return err
		}
		_, err := tx.Exec(`
			DELETE FROM tokens WHERE account = $1 AND rowid NOT IN (
				SELECT rowid FROM tokens WHERE account = $1 ORDER BY expires DESC, rowid DESC LIMIT $2)`,
			account.ID, tokensPerAccount)
		return err
	})
}

func (s *database) Token(ctx context.Context, hash TokenHash) (Account, time.Time, error) {
	var expires int64
	row, err := one(ctx, s, func(r *accountRow) []any { return append(r.fields(), &expires) },
		`SELECT `+accountColumns+`, expires FROM tokens JOIN accounts ON id = account WHERE hash = $1`, hash[:])
	return row.account(), time.Unix(expires, 0), err
}

func (s *database) ExtendToken(ctx context.Context, hash TokenHash, expires time.Time) error {
	return s.change(ctx, nil, `UPDATE tokens SET expires = $2 WHERE hash = $1`, hash[:], expires.Unix())
}

func (s *database) DeleteToken(ctx context.Context, hash TokenHash) error {
	return s.change(ctx, nil, `DELETE FROM tokens WHERE hash = $1`, hash[:])
}
