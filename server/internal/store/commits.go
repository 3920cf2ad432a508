package store

import (
	"context"
	"database/sql"
	"errors"
)

func (s *sqlite) WriteCommits(ctx context.Context, commits []Commit) ([]Outcome, error) {
	outcomes := make([]Outcome, len(commits))
	err := s.transact(ctx, func(tx *sql.Tx) (err error) {
		for i := 0; i < len(commits) && err == nil; i++ {
			outcomes[i], err = writeCommit(ctx, tx, commits[i])
		}
		return err
	})
	return outcomes, err
}

// writeCommit checks the claims first, which is safe because tx holds the write lock.
func writeCommit(ctx context.Context, tx *sql.Tx, commit Commit) (Outcome, error) {
	outcome := Stored
	for _, w := range commit {
		var held, written bool
		err := tx.QueryRowContext(ctx, `SELECT owner = ? AND epoch = ?, written_epoch = ? AND revision >= ? FROM characters WHERE account = ?`,
			w.Owner, w.Epoch, w.Epoch, w.Revision, w.Account).Scan(&held, &written)
		switch {
		case err != nil && !errors.Is(err, sql.ErrNoRows):
			return Superseded, err
		case written:
			// Its answer was lost. Its letters may have arrived since, and must not be sent again.
			return Stored, nil
		case !held:
			outcome = Superseded
		}
	}
	if outcome == Stored {
		if err := moveBelongings(ctx, tx, commit); errors.Is(err, ErrExists) {
			outcome = Doubled
		} else if err != nil {
			return Superseded, err
		}
	}
	for _, w := range commit {
		var err error
		if outcome == Stored {
			_, err = tx.ExecContext(ctx, `UPDATE characters SET revision = ?, document = ?, written_epoch = epoch WHERE account = ?`,
				w.Revision, string(w.Document), w.Account)
		} else {
			_, err = tx.ExecContext(ctx, `UPDATE characters SET epoch = epoch + 1 WHERE account = ? AND owner = ? AND epoch = ?`, w.Account, w.Owner, w.Epoch)
		}
		if err != nil {
			return Superseded, err
		}
	}
	return outcome, nil
}

// moveBelongings brings the tables of pets and letters into line with a commit.
// If one would then exist twice it changes nothing, and returns ErrExists.
func moveBelongings(ctx context.Context, tx *sql.Tx, commit Commit) (err error) {
	changes, moves := make([]petChange, len(commit)), commit.hasLetters()
	for i, w := range commit {
		if changes[i], err = petChangeOf(ctx, tx, w); err != nil {
			return err
		}
		moves = moves || len(changes[i].gone)+len(changes[i].come) > 0
	}
	if !moves {
		return nil
	}
	if _, err := tx.ExecContext(ctx, `SAVEPOINT moving`); err != nil {
		return err
	}
	// Everything leaves its old place before anything takes a new one.
	for i := 0; i < len(commit) && err == nil; i++ {
		err = takeOut(ctx, tx, commit[i], changes[i])
	}
	for i := 0; i < len(commit) && err == nil; i++ {
		err = putIn(ctx, tx, commit[i], changes[i])
	}
	if errors.Is(err, ErrExists) {
		if _, err := tx.ExecContext(ctx, `ROLLBACK TO SAVEPOINT moving`); err != nil {
			return err
		}
	} else if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `RELEASE SAVEPOINT moving`); err != nil {
		return err
	}
	return err
}

func takeOut(ctx context.Context, tx *sql.Tx, w Write, pets petChange) error {
	for _, pet := range pets.gone {
		if _, err := tx.ExecContext(ctx, `DELETE FROM pets WHERE id = ?`, pet); err != nil {
			return err
		}
	}
	for _, id := range w.Received {
		if err := removeLetter(ctx, tx, id, w.Account); err != nil {
			return err
		}
	}
	return nil
}

func putIn(ctx context.Context, tx *sql.Tx, w Write, pets petChange) error {
	for _, pet := range pets.come {
		if err := addPet(ctx, tx, pet, w.Account); err != nil {
			return err
		}
	}
	for _, letter := range w.Sent {
		if err := addLetter(ctx, tx, letter); err != nil {
			return err
		}
	}
	return nil
}
