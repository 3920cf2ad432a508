package backup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/transfer"
	"github.com/wildbond/wildbond/server/internal/workshop"
)

// CreateFromPostgres is Create for a world in PostgreSQL. The backup is of the same format.
// A cluster's edition and draft take the place of the folder's.
func CreateFromPostgres(ctx context.Context, data datadir.Dir, db *store.Postgres, file string) (notes []string, err error) {
	alone, err := transfer.ServedAlone(ctx, db)
	if err != nil {
		return nil, err
	}
	var shared edition.Files
	notes, err = create(ctx, data, file, func(database string) (edition.Files, error) {
		err := db.Export(ctx, database, func(tx *store.Tx) error {
			e, err := edition.ReadIn(tx)
			if err == nil && e.Revision > 0 && !alone {
				shared = e.Files
			}
			return err
		})
		return shared, err
	})
	if err != nil || shared == nil {
		return notes, err
	}
	unpushed, _ := transfer.Unpushed(ctx, db, data) // the backup is whole without the note
	for _, name := range unpushed {
		notes = append(notes, fmt.Sprintf("%q has an edit in %s that was never pushed, and the backup holds the cluster's content", name, data))
	}
	return notes, nil
}

// restoredEdition returns nil for a folder that no node could start on, so that the first to try says why.
func restoredEdition(folder datadir.Dir) edition.Files {
	if workshop.Recover(folder) != nil {
		return nil
	}
	files, _ := edition.ReadWholeFolder(folder, folder.Snapshot())
	return files
}

// RestoreToPostgres is Restore, but the backup's database goes into PostgreSQL, and its content is also
// the cluster's edition. It refuses while any node runs.
// A world that is there already is refused, or with force first backed up.
func RestoreToPostgres(ctx context.Context, data datadir.Dir, db *store.Postgres, file string, force bool) (Outcome, error) {
	if err := db.RequireIdle(ctx); err != nil {
		return Outcome{}, fmt.Errorf("%s: %w", db, err)
	}
	held, err := holdsWorld(ctx, db)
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
		committing, shared := false, restoredEdition(datadir.Dir(s.staging))
		err = db.Import(ctx, source, held, func(tx *store.Tx) error {
			if err := edition.Replace(tx, shared); err != nil {
				return err
			}
			err := s.do()
			committing = err == nil
			return err
		})
		switch {
		case err == nil:
			// Without a mark the folder is compared with the last push, which this is.
			if world, err := db.World(ctx); err == nil {
				_ = edition.WriteMark(data, world, shared)
			}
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

// holdsWorld counts content too, which can be pushed before there is any account.
func holdsWorld(ctx context.Context, db *store.Postgres) (bool, error) {
	if held, err := db.HasAccounts(ctx); held || err != nil {
		return held, err
	}
	e, err := edition.Read(ctx, db, nil)
	return err == nil && len(e.Files.Published()) > 0, err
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
