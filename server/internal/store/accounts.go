package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	accountColumns = `id, name, name_key, password_hash, role, created, banned, ban_reason, muted_until, banned_until, last_login`
	adminExists    = `SELECT EXISTS (SELECT 1 FROM accounts WHERE role = 'admin')`
)

// accountRow receives accountColumns.
type accountRow struct {
	Account
	created, mutedUntil, bannedUntil, lastLogin int64
}

func (r *accountRow) fields() []any {
	return []any{&r.ID, &r.Name, &r.Key, &r.PasswordHash, &r.Role, &r.created, &r.Banned, &r.BanReason, &r.mutedUntil, &r.bannedUntil, &r.lastLogin}
}

func (r *accountRow) account() Account {
	r.Created = time.Unix(r.created, 0)
	r.MutedUntil, r.BannedUntil, r.LastLogin = optionalTime(r.mutedUntil), optionalTime(r.bannedUntil), optionalTime(r.lastLogin)
	if lapsed := r.bannedUntil > 0 && r.bannedUntil <= time.Now().Unix(); lapsed || !r.Banned {
		r.Banned, r.BanReason, r.BannedUntil = false, "", time.Time{}
	}
	return r.Account
}

func optionalTime(unix int64) time.Time {
	if unix <= 0 {
		return time.Time{}
	}
	return time.Unix(unix, 0)
}

func (s *database) CreateAccount(ctx context.Context, a NewAccount) (id AccountID, err error) {
	err = s.transact(ctx, func(tx *Tx) error {
		if a.FirstAdmin {
			if err := reserveFirstAdmin(tx); err != nil {
				return err
			}
		}
		err := tx.QueryRow(`
			INSERT INTO accounts (name, name_key, password_hash, role, created) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (name_key) DO NOTHING RETURNING id`,
			a.Name, a.Key, a.PasswordHash, a.Role, a.Created.Unix()).Scan(&id)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrExists
		} else if err != nil {
			return err
		}
		if err := takeName(tx, a.Name); err != nil {
			return err
		}
		// This follows the insert, which has waited for any rename that was giving the name up.
		if err := checkNotFormer(tx, a.Key, id); err != nil || a.Character == nil {
			return err
		}
		return addCharacter(tx, id, *a.Character)
	})
	return id, err
}

// reserveFirstAdmin returns ErrAdminExists, or lets no other transaction make the first.
func reserveFirstAdmin(tx *Tx) error {
	if err := tx.takeTurn(firstAdmin); err != nil {
		return err
	}
	var taken bool
	err := tx.QueryRow(adminExists).Scan(&taken)
	if err == nil && taken {
		return ErrAdminExists
	}
	return err
}

func (s *database) Account(ctx context.Context, key string) (Account, error) {
	if !searchable(key) {
		return Account{}, ErrNotFound
	}
	row, err := one(ctx, s, (*accountRow).fields, `SELECT `+accountColumns+` FROM accounts WHERE name_key = $1`, key)
	return row.account(), err
}

func (s *database) AllAccounts(ctx context.Context) ([]Account, error) {
	return s.accounts(ctx, `ORDER BY name_key`)
}

func (s *database) AccountsByID(ctx context.Context, ids []AccountID) ([]Account, error) {
	return s.accounts(ctx, `WHERE id `+s.amongFirst, idList(ids))
}

func (s *database) accounts(ctx context.Context, clause string, args ...any) (accounts []Account, err error) {
	rows, err := list(ctx, s, (*accountRow).fields, `SELECT `+accountColumns+` FROM accounts `+clause, args...)
	for _, row := range rows {
		accounts = append(accounts, row.account())
	}
	return accounts, err
}

func (s *database) SetRole(ctx context.Context, id AccountID, role protocol.Role) error {
	return s.change(ctx, ErrNotFound, `UPDATE accounts SET role = $2 WHERE id = $1`, id, role)
}

func (s *database) SetPassword(ctx context.Context, id AccountID, hash string) error {
	return s.changeAndLogOut(ctx, id, `UPDATE accounts SET password_hash = $2 WHERE id = $1`, id, hash)
}

func (s *database) ReplacePassword(ctx context.Context, account Account, hash string) error {
	return s.changeAndLogOut(ctx, account.ID, `UPDATE accounts SET password_hash = $2 WHERE id = $1 AND password_hash = $3`,
		account.ID, hash, account.PasswordHash)
}

// changeAndLogOut updates an account and ends its tokens. The update comes
// first: it waits for an AddToken that is under way, whose token then goes too.
func (s *database) changeAndLogOut(ctx context.Context, id AccountID, update string, args ...any) error {
	return s.transact(ctx, func(tx *Tx) error {
		if err := tx.change(ErrNotFound, update, args...); err != nil {
			return err
		}
		return endLogins(tx, id)
	})
}

// endLogins ends every way into an account but its password.
func endLogins(tx *Tx, id AccountID) error {
	if err := tx.change(nil, `DELETE FROM password_resets WHERE account = $1`, id); err != nil {
		return err
	}
	return tx.change(nil, `DELETE FROM tokens WHERE account = $1`, id)
}

func (s *database) HasAdmin(ctx context.Context) (bool, error) {
	return one(ctx, s, column[bool], adminExists)
}

func (s *database) MakeFirstAdmin(ctx context.Context, id AccountID) error {
	return s.transact(ctx, func(tx *Tx) error {
		if err := reserveFirstAdmin(tx); err != nil {
			return err
		}
		return tx.change(ErrNotFound, `UPDATE accounts SET role = 'admin' WHERE id = $1`, id)
	})
}
