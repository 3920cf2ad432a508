package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// Names is the part of a Store that renames accounts. A name stays its account's
// after a rename, so whatever still says it can never come to mean somebody else.
type Names interface {
	// Rename returns ErrExists if another account has or had the key, and ErrNotFound
	// if the name has changed since account was read.
	Rename(ctx context.Context, account Account, name, key string) error
	// FormerName can return ErrNotFound.
	FormerName(ctx context.Context, key string) (FormerName, error)
	// FormerNamesAmong lists those that have one of some keys.
	FormerNamesAmong(ctx context.Context, keys []string) ([]FormerName, error)
	// FormerNamesOf lists an account's, oldest first.
	FormerNamesOf(ctx context.Context, id AccountID) ([]FormerName, error)
	// FormerNamesAfter lists those with a higher ID, oldest first.
	FormerNamesAfter(ctx context.Context, id int64) ([]FormerName, error)
}

// FormerName is a name that an account has given up.
type FormerName struct {
	// ID rises in the order of the renames.
	ID   int64
	Name string
	Now  Person
}

const formerNames = `SELECT f.id, f.name, a.id, a.name FROM former_names f JOIN accounts a ON a.id = f.account `

func (f *FormerName) fields() []any { return []any{&f.ID, &f.Name, &f.Now.ID, &f.Now.Name} }

func (s *database) FormerName(ctx context.Context, key string) (FormerName, error) {
	if !searchable(key) {
		return FormerName{}, ErrNotFound
	}
	return one(ctx, s, (*FormerName).fields, formerNames+`WHERE f.name_key = $1`, key)
}

func (s *database) FormerNamesAmong(ctx context.Context, keys []string) ([]FormerName, error) {
	places, args := "NULL", []any(nil)
	for _, key := range keys {
		if searchable(key) {
			args = append(args, key)
			places += fmt.Sprint(", $", len(args))
		}
	}
	return list(ctx, s, (*FormerName).fields, formerNames+`WHERE f.name_key IN (`+places+`) ORDER BY f.id`, args...)
}

func (s *database) FormerNamesOf(ctx context.Context, id AccountID) ([]FormerName, error) {
	return list(ctx, s, (*FormerName).fields, formerNames+`WHERE f.account = $1 ORDER BY f.id`, id)
}

func (s *database) FormerNamesAfter(ctx context.Context, id int64) ([]FormerName, error) {
	return list(ctx, s, (*FormerName).fields, formerNames+`WHERE f.id > $1 ORDER BY f.id`, id)
}

func (s *database) Rename(ctx context.Context, a Account, name, key string) error {
	return s.transact(ctx, func(tx *Tx) error {
		// Taking turns makes the ids commit in order, so a reader who follows them misses none.
		if err := tx.takeTurn(renaming); err != nil {
			return err
		}
		var taken bool
		if err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM accounts WHERE name_key = $1 AND id <> $2)`, key, a.ID).Scan(&taken); err != nil {
			return err
		} else if taken {
			return ErrExists
		}
		if err := checkNotFormer(tx, key, a.ID); err != nil {
			return err
		}
		if err := tx.change(ErrNotFound, `UPDATE accounts SET name = $3, name_key = $4 WHERE id = $1 AND name = $2`, a.ID, a.Name, name, key); err != nil {
			return err
		}
		if err := takeName(tx, name); err != nil {
			return err
		}
		if _, err := tx.Exec(`DELETE FROM former_names WHERE name_key IN ($1, $2)`, a.Key, key); err != nil {
			return err
		}
		return tx.change(nil, `INSERT INTO former_names (name, name_key, account) VALUES ($1, $2, $3)`, a.Name, a.Key, a.ID)
	})
}

// checkNotFormer returns ErrExists if any account but one has had a key.
func checkNotFormer(tx *Tx, key string, except AccountID) error {
	var holder AccountID
	err := tx.QueryRow(`SELECT account FROM former_names WHERE name_key = $1 AND account <> $2`, key, except).Scan(&holder)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err == nil {
		return ErrExists
	}
	return err
}
