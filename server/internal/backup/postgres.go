package backup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

// CreateFromPostgres is Create for a world in PostgreSQL. The backup is of the same format.
func CreateFromPostgres(ctx context.Context, data datadir.Dir, db *store.Postgres, file string) (notes []string, err error) {
	return create(ctx, data, file, func(database string) error {
		return db.Export(ctx, database, func(*store.Tx) error { return nil })
	})
}

// RestoreToPostgres is Restore, but the backup's database goes into PostgreSQL. It refuses while
// any node runs. A world that is there already is refused, or with force first backed up.
func RestoreToPostgres(ctx context.Context, data datadir.Dir, db *store.Postgres, file string, force bool) (Outcome, error) {
	if err := db.RequireIdle(ctx); err != nil {
		return Outcome{}, fmt.Errorf("%s: %w", db, err)
	}
	held, err := db.HasAccounts(ctx)
	if err != nil {
		return Outcome{}, fmt.Errorf("%s: %w", db, err)
	} else if held && !force {
		return Outcome{}, fmt.Errorf("%s: %w; add --force to back that up and replace it, or choose another with --database", db, store.ErrNotEmpty)
	}
	var replaced string
	outcome, err := restore(ctx, data, file, force, func(s *swap) (err error) {
		if held {
			if replaced, err = keepReplaced(ctx, data, db); err != nil {
				return fmt.Errorf("%s was not restored, because what it would replace could not be backed up: %w", file, err)
			}
		}
		// Under another name it stays behind, and nobody starts a second world on it by mistake.
		source := filepath.Join(s.staging, "source.db")
		if err := os.Rename(filepath.Join(s.staging, databaseName), source); err != nil {
			return err
		}
		committing := false
		err = db.Import(ctx, source, held, func(*store.Tx) error {
			err := s.do()
			committing = err == nil
			return err
		})
		switch {
		case err == nil:
			return nil
		case committing:
			return fmt.Errorf("%s did not say whether it has taken the backup, so restore it again with --force: %w", db, err)
		default:
			return fmt.Errorf("%s was not restored into %s, and nothing has changed: %w", file, db, err)
		}
	})
	outcome.Replaced = replaced
	return outcome, err
}

func keepReplaced(ctx context.Context, data datadir.Dir, db *store.Postgres) (file string, err error) {
	empty, err := os.CreateTemp(string(data), replacedPrefix()+"*.zip")
	if err != nil {
		return "", err
	}
	if err = empty.Close(); err == nil {
		_, err = CreateFromPostgres(ctx, data, db, empty.Name())
	}
	if err != nil {
		return "", errors.Join(err, os.Remove(empty.Name()))
	}
	return empty.Name(), nil
}
