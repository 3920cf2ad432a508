package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	accountColumns = `id, name, name_key, password_hash, role, created, banned, ban_reason, muted_until`
	adminExists    = `EXISTS (SELECT 1 FROM accounts WHERE role = 'admin')`
)

// accountRow receives accountColumns.
type accountRow struct {
	Account
	created, mutedUntil int64
}

func (r *accountRow) fields() []any {
	return []any{&r.ID, &r.Name, &r.Key, &r.PasswordHash, &r.Role, &r.created, &r.Banned, &r.BanReason, &r.mutedUntil}
}

func (r *accountRow) account() Account {
	r.Created = time.Unix(r.created, 0)
	if r.mutedUntil > 0 {
		r.MutedUntil = time.Unix(r.mutedUntil, 0)
	}
	return r.Account
}

func (s *sqlite) CreateAccount(ctx context.Context, a NewAccount) (id AccountID, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		if a.FirstAdmin {
			var taken bool
			if err := tx.QueryRowContext(ctx, `SELECT `+adminExists).Scan(&taken); err != nil {
				return err
			} else if taken {
				return ErrAdminExists
			}
		}
		result, err := tx.ExecContext(ctx, `
			INSERT INTO accounts (name, name_key, password_hash, role, created) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT (name_key) DO NOTHING`,
			a.Name, a.Key, a.PasswordHash, a.Role, a.Created.Unix())
		if err := changed(result, err, ErrExists); err != nil {
			return err
		}
		inserted, err := result.LastInsertId()
		id = AccountID(inserted)
		if err != nil || a.Character == nil {
			return err
		}
		return addCharacter(ctx, tx, id, *a.Character)
	})
	return id, err
}

func (s *sqlite) Account(ctx context.Context, key string) (Account, error) {
	var row accountRow
	err := s.db.QueryRowContext(ctx, `SELECT `+accountColumns+` FROM accounts WHERE name_key = ?`, key).Scan(row.fields()...)
	return row.account(), found(err)
}

func (s *sqlite) AllAccounts(ctx context.Context) ([]Account, error) {
	return s.accounts(ctx, `SELECT `+accountColumns+` FROM accounts ORDER BY name_key`)
}

func (s *sqlite) AccountsByID(ctx context.Context, ids []AccountID) ([]Account, error) {
	list, err := json.Marshal(ids)
	if err != nil {
		return nil, err
	}
	return s.accounts(ctx, `SELECT `+accountColumns+` FROM accounts WHERE id IN (SELECT value FROM json_each(?))`, string(list))
}

func (s *sqlite) accounts(ctx context.Context, query string, args ...any) ([]Account, error) {
	rows, err := s.db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var accounts []Account
	for rows.Next() {
		var row accountRow
		if err := rows.Scan(row.fields()...); err != nil {
			return nil, err
		}
		accounts = append(accounts, row.account())
	}
	return accounts, rows.Err()
}

func (s *sqlite) SetRole(ctx context.Context, id AccountID, role protocol.Role) error {
	result, err := s.db.ExecContext(ctx, `UPDATE accounts SET role = ? WHERE id = ?`, role, id)
	return changed(result, err, ErrNotFound)
}

func (s *sqlite) SetPassword(ctx context.Context, id AccountID, hash string) error {
	return s.setPassword(ctx, id, hash, sql.NullString{})
}

func (s *sqlite) ReplacePassword(ctx context.Context, account Account, hash string) error {
	return s.setPassword(ctx, account.ID, hash, sql.NullString{String: account.PasswordHash, Valid: true})
}

// setPassword replaces only the hash old, or any if that is null.
func (s *sqlite) setPassword(ctx context.Context, id AccountID, hash string, old sql.NullString) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM tokens WHERE account = ?`, id); err != nil {
			return err
		}
		result, err := tx.ExecContext(ctx, `
			UPDATE accounts SET password_hash = ? WHERE id = ? AND password_hash = coalesce(?, password_hash)`, hash, id, old)
		return changed(result, err, ErrNotFound)
	})
}

func (s *sqlite) HasAdmin(ctx context.Context) (has bool, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT `+adminExists).Scan(&has)
	return has, err
}

func (s *sqlite) MakeFirstAdmin(ctx context.Context, id AccountID) error {
	result, err := s.db.ExecContext(ctx, `UPDATE accounts SET role = 'admin' WHERE id = ? AND NOT `+adminExists, id)
	return changed(result, err, ErrAdminExists)
}
