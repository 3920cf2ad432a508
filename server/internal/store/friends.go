package store

import (
	"context"
	"database/sql"
	"fmt"
)

// TooManyFriendsError refuses a friendship for which one side has no room.
type TooManyFriendsError struct{ Account AccountID }

func (e *TooManyFriendsError) Error() string {
	return fmt.Sprintf("account %d has too many friends", e.Account)
}

// Friends is the part of a Store that holds friendships. Each holds for both sides or for neither.
type Friends interface {
	// FriendsOf lists them by key.
	FriendsOf(ctx context.Context, id AccountID) ([]Person, error)
	// Befriend can return ErrExists, or a *TooManyFriendsError if a side has limit friends already.
	Befriend(ctx context.Context, a, b AccountID, limit int) error
	// Unfriend can return ErrNotFound.
	Unfriend(ctx context.Context, a, b AccountID) error
}

func (s *sqlite) FriendsOf(ctx context.Context, id AccountID) (friends []Person, err error) {
	rows, err := s.db.QueryContext(ctx, `SELECT a.id, a.name FROM friends f JOIN accounts a ON a.id = f.friend WHERE f.account = ? ORDER BY a.name_key`, id)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var friend Person
		if err := rows.Scan(&friend.ID, &friend.Name); err != nil {
			return nil, err
		}
		friends = append(friends, friend)
	}
	return friends, rows.Err()
}

func (s *sqlite) Befriend(ctx context.Context, a, b AccountID, limit int) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		a, b := min(a, b), max(a, b)
		// Where writers run side by side, this locks both accounts until their friends are counted.
		for _, id := range []AccountID{a, b} {
			if _, err := tx.ExecContext(ctx, `UPDATE accounts SET created = created WHERE id = ?`, id); err != nil {
				return err
			}
		}
		result, err := tx.ExecContext(ctx, `INSERT INTO friends (account, friend) VALUES (?, ?), (?, ?) ON CONFLICT DO NOTHING`, a, b, b, a)
		if err := changed(result, err, ErrExists); err != nil {
			return err
		}
		for _, id := range []AccountID{a, b} {
			var count int
			if err := tx.QueryRowContext(ctx, `SELECT count(*) FROM friends WHERE account = ?`, id).Scan(&count); err != nil {
				return err
			}
			if count > limit {
				return &TooManyFriendsError{id}
			}
		}
		return nil
	})
}

func (s *sqlite) Unfriend(ctx context.Context, a, b AccountID) error {
	result, err := s.db.ExecContext(ctx, `DELETE FROM friends WHERE account = ? AND friend = ? OR account = ? AND friend = ?`, a, b, b, a)
	return changed(result, err, ErrNotFound)
}
