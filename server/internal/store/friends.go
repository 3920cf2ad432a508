package store

import (
	"context"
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

func (s *database) FriendsOf(ctx context.Context, id AccountID) ([]Person, error) {
	return list(ctx, s, func(p *Person) []any { return []any{&p.ID, &p.Name} },
		`SELECT a.id, a.name FROM friends f JOIN accounts a ON a.id = f.friend WHERE f.account = $1 ORDER BY a.name_key`, id)
}

func (s *database) Befriend(ctx context.Context, a, b AccountID, limit int) error {
	return s.transact(ctx, func(tx *Tx) error {
		if err := tx.lockAccounts(a, b); err != nil {
			return err
		}
		if err := tx.change(ErrExists, `INSERT INTO friends (account, friend) VALUES ($1, $2), ($2, $1) ON CONFLICT DO NOTHING`, a, b); err != nil {
			return err
		}
		for _, id := range []AccountID{min(a, b), max(a, b)} {
			var count int
			if err := tx.QueryRow(`SELECT count(*) FROM friends WHERE account = $1`, id).Scan(&count); err != nil {
				return err
			}
			if count > limit {
				return &TooManyFriendsError{id}
			}
		}
		return nil
	})
}

func (s *database) Unfriend(ctx context.Context, a, b AccountID) error {
	return s.transact(ctx, func(tx *Tx) error {
		// Otherwise a Befriend could find one of the two rows there, and add the other.
		if err := tx.lockAccounts(a, b); err != nil {
			return err
		}
		return tx.change(ErrNotFound, `DELETE FROM friends WHERE account = $1 AND friend = $2 OR account = $2 AND friend = $1`, a, b)
	})
}
