package store

import (
	"context"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/wildbond/wildbond/shared/protocol"
)

// Directory is the part of a Store by which admins find and look after accounts.
type Directory interface {
	// FindAccounts lists them by key.
	FindAccounts(ctx context.Context, query AccountQuery) ([]Account, error)
	// NoteLogins sets the last log-in of some accounts.
	NoteLogins(ctx context.Context, ids []AccountID, at time.Time) error
	// ChangeRole is SetRole, but returns ErrLastAdmin if no admin who may log in would be left.
	ChangeRole(ctx context.Context, id AccountID, role protocol.Role) error
	// SpendForm returns ErrExists for a form that has been spent, and not refunded.
	SpendForm(ctx context.Context, id string) error
	RefundForm(ctx context.Context, id string) error
}

// AccountQuery chooses accounts. A zero field chooses all.
type AccountQuery struct {
	// Prefix starts their keys, and After is the key of the last row of the page before.
	Prefix, After string
	// Among chooses none if it is empty and not nil.
	Among                []AccountID
	Banned, Muted, Staff bool
	Limit                int
}

func (s *database) FindAccounts(ctx context.Context, q AccountQuery) ([]Account, error) {
	if !searchable(q.Prefix) || !searchable(q.After) {
		return nil, nil
	}
	// Only the conditions that are asked for are written, in the words of their indexes.
	where, args := []string{"TRUE"}, []any(nil)
	place := func(arg any) string {
		args = append(args, arg)
		return fmt.Sprint("$", len(args))
	}
	if q.Among != nil {
		place(idList(q.Among))
		where = append(where, "id "+s.amongFirst)
	}
	if q.After != "" && q.After >= q.Prefix {
		where = append(where, "name_key > "+place(q.After))
	} else if q.Prefix != "" {
		where = append(where, "name_key >= "+place(q.Prefix))
	}
	if q.Prefix != "" {
		where = append(where, "name_key < "+place(q.Prefix+string(utf8.MaxRune)))
	}
	if q.Banned {
		where = append(where, bannedAt(place(time.Now().Unix())))
	}
	if q.Muted {
		where = append(where, "muted_until > 0 AND muted_until > "+place(time.Now().Unix()))
	}
	if q.Staff {
		where = append(where, "role <> 'player'")
	}
	clause := "WHERE " + strings.Join(where, " AND ") + " ORDER BY name_key LIMIT " + place(q.Limit)
	return s.accounts(ctx, clause, args...)
}

// searchable is false for text that no key holds, and that PostgreSQL refuses even to look for.
func searchable(key string) bool { return utf8.ValidString(key) && !strings.ContainsRune(key, 0) }

func (s *database) NoteLogins(ctx context.Context, ids []AccountID, at time.Time) error {
	return s.transact(ctx, func(tx *Tx) error {
		if err := tx.lockAccounts(ids...); err != nil {
			return err
		}
		return tx.change(nil, `UPDATE accounts SET last_login = $2 WHERE id `+tx.amongFirst, idList(ids), at.Unix())
	})
}

func (s *database) ChangeRole(ctx context.Context, id AccountID, role protocol.Role) error {
	return s.transact(ctx, func(tx *Tx) error {
		if err := tx.takeTurn(firstAdmin); err != nil {
			return err
		}
		if err := tx.change(ErrNotFound, `UPDATE accounts SET role = $2 WHERE id = $1`, id, role); err != nil {
			return err
		}
		var left bool
		err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM accounts WHERE role = 'admin' AND NOT `+bannedAt("$1")+`)`, time.Now().Unix()).Scan(&left)
		if err == nil && !left {
			return ErrLastAdmin
		}
		return err
	})
}

func (s *database) SpendForm(ctx context.Context, id string) error {
	return s.change(ctx, ErrExists, `INSERT INTO spent_forms (id) VALUES ($1) ON CONFLICT (id) DO NOTHING`, id)
}

func (s *database) RefundForm(ctx context.Context, id string) error {
	return s.change(ctx, nil, `DELETE FROM spent_forms WHERE id = $1`, id)
}
